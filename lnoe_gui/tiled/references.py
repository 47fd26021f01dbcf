"""The other files that maps name: tilesets, templates and pictures, and what those name."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from lnoe_gui.tiled.document import MapError, parse, read
from lnoe_gui.tiled.flatten import resolve

Part = Literal["tileset", "template", "picture"]

SUFFIXES: dict[Part, tuple[str, ...]] = {
    "tileset": (".tsx", ".tsj", ".xml", ".json"),
    "template": (".tx", ".tj", ".xml", ".json"),
    "picture": (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp"),
}
_NAMED_BY: dict[Part, tuple[str, str]] = {
    "tileset": ("tileset", "source"),
    "template": ("object", "template"),
    "picture": ("image", "source"),
}


class Reference(NamedTuple):
    user: Path
    part: Part
    source: str
    """As it is written."""
    path: Path


def references(
    maps: Iterable[Path],
    data_of: Callable[[Path, str], bytes] = read,
    follows: Callable[[Reference], bool] = lambda _reference: True,
) -> Iterator[Reference]:
    """Each is given before its file is opened. A file that cannot be read names nothing."""
    waiting, seen = [(path, "map") for path in maps], set[tuple[Path, str]]()
    for user, tag in waiting:
        with suppress(MapError):
            root = parse(data_of(user, tag), tag)
            for part, (name, key) in _NAMED_BY.items():
                for source in filter(None, dict.fromkeys(e.get(key) for e in root.iter(name))):
                    found = Reference(user, part, source, Path(resolve(source, user.parent)))
                    yield found
                    if part != "picture" and (found.path, part) not in seen and follows(found):
                        seen.add((found.path, part))
                        waiting.append((found.path, part))
