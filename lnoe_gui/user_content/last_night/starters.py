"""Working files to start from. Nothing that is already there is written over."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from string import Template

from lnoe_gui.board.grid import shape_cells
from lnoe_gui.errors import InputError, reason
from lnoe_gui.lenient_toml import as_id, plain_text, quoted
from lnoe_gui.paths import ASSETS, MAPS
from lnoe_gui.tiled.document import load, whole_number
from lnoe_gui.user_content.folders import FOLDERS, files_of, folder_of, id_of
from lnoe_gui.user_content.last_night.sheets import LONGEST, is_a_zombies

_CONTENT = ASSETS / "content"
_BOARD_ART = ASSETS / "art" / "board"
_SOURCE = re.compile(r'(?<=<image source=")[^"]+')
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")
"""Windows keeps these names for itself."""
_FLOORS = {"barn-boards": ((3, 1), (5, 2)), "concrete": ((1, 4), (2, 5))}
"""The first and last cell of each of the starter's buildings."""
_OVERRIDE = (
    "# The game's own file is copied below. Take the # off a line to replace its value.\n"
    "# Delete this file to have the game's values back.\n\n"
)


def write_starter(kind: str, name: str) -> Path:
    """With the id of something that ships, the starter is one for changing it."""
    new_id = as_id(name)
    longest = LONGEST["name" if kind == "hero" else "title"]
    if not 0 < len(new_id) <= longest or re.search(r"[/\\]", name) or _DEVICES.fullmatch(new_id):
        raise InputError(
            f"{quoted(name)} cannot be a name. Give 1 to {longest} letters, digits and spaces."
        )
    if kind == "hero" and is_a_zombies(new_id):
        raise InputError(f"'{new_id}' is the id of a kind of zombie. Choose another name.")
    path = folder_of(kind) / f"{new_id}{'.tmx' if kind == 'section' else '.toml'}"
    for other in (each for each in files_of(kind) if id_of(each) == new_id):
        raise InputError(f"{other} is already there. Edit it, or choose another name.")
    title = new_id.replace("-", " ").title() if name == name.lower() else plain_text(name)
    title = re.sub(r'["<>&]', "", title)[:longest]
    text = _map(new_id, title) if kind == "section" else _toml(kind, new_id, title)
    try:
        if kind == "section":
            _copy_tilesets(path.parent)
        _write_new(path, text.encode())
    except OSError as error:
        raise InputError(f"Cannot write {path}: {reason(error)}.") from error
    return path


def _write_new(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise


def _filled(starter: str, **values: str) -> str:
    return Template((_CONTENT / "starters" / starter).read_text("utf-8")).substitute(values)


def _toml(kind: str, new_id: str, title: str) -> str:
    ours = _CONTENT / FOLDERS[kind] / f"{new_id}.toml"
    if not ours.is_file():
        short = title if len(title) <= LONGEST["short_name"] else title.split()[0]
        return _filled(f"{kind}.toml", id=new_id, title=title, short=short[: LONGEST["short_name"]])
    if kind == "lesson":
        return ours.read_text("utf-8")
    return _OVERRIDE + "".join(f"# {line}\n" for line in ours.read_text("utf-8").splitlines())


def _map(new_id: str, title: str) -> str:
    if (ours := MAPS / f"{new_id}.tmx").is_file():
        return ours.read_text("utf-8")
    lines, first_gids, gid = [], {}, 1
    for path in _tilesets():
        lines.append(f' <tileset firstgid="{gid}" source="{path.relative_to(MAPS).as_posix()}"/>')
        first_gids[path.stem] = gid
        tileset = load(path, "tileset")
        ends = (whole_number(tile, "id") + 1 for tile in tileset.findall("tile"))
        gid += max([whole_number(tileset, "tilecount"), *ends])

    def tile(x: int, y: int) -> int:
        floors = (n for n, (a, b) in _FLOORS.items() if a[0] <= x <= b[0] and a[1] <= y <= b[1])
        is_on = (x, y) in shape_cells("corner")
        return (first_gids[next(floors, "grass")] + y % 3 * 3 + x % 3) * is_on

    ground = ",\n".join(",".join(str(tile(x, y)) for x in range(6)) for y in range(6))
    return _filled("map.tmx", title=title, tilesets="\n".join(lines), ground=ground)


def _tilesets() -> list[Path]:
    return sorted((MAPS / "tilesets").rglob("*.tsx"))


def _copy_tilesets(folder: Path) -> None:
    """With their pictures, so that Tiled still finds them when the game is moved or upgraded."""

    def copy(target: Path, read: Callable[[], bytes]) -> None:
        if not os.path.lexists(target):
            _write_new(target, read())

    project = MAPS / "lnoe.tiled-project"
    copy(folder / project.name, project.read_bytes)
    for path in _tilesets():
        target, text = folder / path.relative_to(MAPS), path.read_text("utf-8")
        for source in set(_SOURCE.findall(text)):
            picture = Path(os.path.abspath(path.parent / source))
            kept = folder / "tilesets" / "pictures" / picture.relative_to(_BOARD_ART)
            copy(kept, picture.read_bytes)
            moved = Path(os.path.relpath(kept, target.parent)).as_posix()
            text = text.replace(f'"{source}"', f'"{moved}"')
        copy(target, text.encode)
