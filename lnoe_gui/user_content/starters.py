"""Working files to start from. Nothing that is already there is written over."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from string import Template
from typing import NamedTuple

from lnoe_gui.errors import InputError, reason
from lnoe_gui.lenient_toml import as_id, plain_text, quoted
from lnoe_gui.paths import ASSETS
from lnoe_gui.user_content.folders import FOLDERS, files_of, folder_of, id_of

_CONTENT = ASSETS / "content"
_OVERRIDE = (
    "# The game's own file is copied below. Take the # off a line to replace its value.\n"
    "# Delete this file to have the game's values back.\n\n"
)
DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")
"""Windows keeps these names for itself."""


class Starter(NamedTuple):
    kind: str
    longest: int
    """Of its name."""
    text: Callable[[str, str], str]
    """From the new id and title. With the id of something that ships, it is for changing that."""
    suffix: str = ".toml"
    furnish: Callable[[Path], None] = lambda folder: None
    """Writes whatever else the file needs."""


def write_starter(starter: Starter, name: str) -> Path:
    new_id, longest = as_id(name), starter.longest
    if not 0 < len(new_id) <= longest or re.search(r"[/\\]", name) or DEVICES.fullmatch(new_id):
        raise InputError(
            f"{quoted(name)} cannot be a name. Give 1 to {longest} letters, digits and spaces."
        )
    title = new_id.replace("-", " ").title() if name == name.lower() else plain_text(name)
    text = starter.text(new_id, re.sub(r'["<>&]', "", title)[:longest])
    for other in (each for each in files_of(starter.kind) if id_of(each) == new_id):
        raise InputError(f"{other} is already there. Edit it, or choose another name.")
    path = folder_of(starter.kind) / f"{new_id}{starter.suffix}"
    try:
        starter.furnish(path.parent)
        write_new(path, text.encode())
    except OSError as error:
        raise InputError(f"Cannot write {path}: {reason(error)}.") from error
    return path


def write_new(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise


def filled(starter: str, **values: str) -> str:
    return Template((_CONTENT / "starters" / starter).read_text("utf-8")).substitute(values)


def commented_out(lines: Iterable[str]) -> str:
    """A starter for changing something that ships."""
    return _OVERRIDE + "".join(f"# {line}\n" for line in lines)


def shipped_text(kind: str, shipped_id: str) -> str | None:
    ours = _CONTENT / FOLDERS[kind] / f"{shipped_id}.toml"
    return ours.read_text("utf-8") if ours.is_file() else None
