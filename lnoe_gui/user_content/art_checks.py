"""Whether a player's maps and pictures can be drawn. What has passed is not decoded again."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from pathlib import Path

from lnoe_gui.errors import InputError
from lnoe_gui.games import GAMES
from lnoe_gui.lenient_toml import as_id, known_name
from lnoe_gui.paths import ASSETS
from lnoe_gui.storage.files import Stamp, stamp_of
from lnoe_gui.user_content.faults import fault_in
from lnoe_gui.user_content.folders import id_of, pictures_of
from lnoe_gui.user_content.holdings import HOLDINGS
from lnoe_gui.user_content.progress import turn_to

_passed: dict[Path, tuple[Hashable, dict[Path, Stamp | None]]] = {}
"""By map: the stamps of its Tiled files, and of each of its own pictures."""


def why_not_drawn(path: Path, parts_stamp: Hashable = None) -> str | None:
    """What is wrong with a map's art."""
    turn_to(path.name)
    try:
        pictures = _pictures_on(path, (stamp_of(path), parts_stamp))
    except InputError as error:
        return str(error)
    return next(filter(None, map(why_not_shown, pictures)), None)


def why_not_shown(picture: Path) -> str | None:
    try:
        _decode(picture, stamp_of(picture))
    except InputError as error:
        return str(error)
    return None


def _pictures_on(path: Path, stamps: Hashable) -> list[Path]:
    """A changed picture has its map read again, as its size decides how it is cut and drawn."""
    from lnoe_gui.tiled.art import read_art

    then, pictures = _passed.get(path, (None, {}))
    if then != stamps or any(stamp_of(file) != stamp for file, stamp in pictures.items()):
        sources = {stamp.picture.path for stamp in read_art(path).stamps}
        own = (Path(source) for source in sorted(sources) if not source.startswith(str(ASSETS)))
        pictures = {file: stamp_of(file) for file in own}
        _passed[path] = stamps, pictures
    return list(pictures)


@lru_cache(maxsize=8192)
def _decode(picture: Path, _stamp: Hashable) -> None:
    from lnoe_gui.tiled.picture_files import load_picture

    turn_to(picture.name)
    load_picture(picture)


def faults_of_pictures(game: str) -> Iterator[str]:
    known = HOLDINGS.of(game)().titles
    for kind in GAMES[game].pictured:
        for path in (path for path in pictures_of(kind) if (kind, id_of(path)) in known):
            if fault := why_not_shown(path):
                yield fault_in(kind, path, fault)


def shipped_picture(name: str) -> str:
    """One that a player's file names, under assets/art."""
    art = ASSETS / "art"
    names = [path.relative_to(art).with_suffix("").as_posix() for path in art.rglob("*.webp")]
    folder = as_id(name).partition("-")[0]
    alike = [each for each in names if each.startswith(folder)]
    return known_name("picture", "picture", name, alike or ["cards/back-hero"])
