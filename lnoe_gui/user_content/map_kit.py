"""The game's tilesets and their pictures, as they are copied into a player's maps folder.

With copies there, Tiled still finds them when the game is moved or upgraded.
"""

import os
import re
from collections.abc import Callable
from pathlib import Path

from lnoe_gui.paths import ASSETS, MAPS

Kit = dict[Path, Callable[[], bytes]]
"""Where each copy goes, and how to get its bytes."""

_BOARD_ART = ASSETS / "art" / "board"
_SOURCE = re.compile(r'(?<=<image source=")[^"]+')


def shipped_tilesets() -> list[Path]:
    return sorted((MAPS / "tilesets").rglob("*.tsx"))


def map_kit(folder: Path) -> Kit:
    project = MAPS / "lnoe.tiled-project"
    kit: Kit = {folder / project.name: project.read_bytes}
    for path in shipped_tilesets():
        kit |= tileset_kit(path, folder)
    return kit


def tileset_kit(path: Path, folder: Path) -> Kit:
    target, text, kit = folder / path.relative_to(MAPS), path.read_text("utf-8"), Kit()
    for source in set(_SOURCE.findall(text)):
        picture = Path(os.path.abspath(path.parent / source))
        kept = folder / "tilesets" / "pictures" / picture.relative_to(_BOARD_ART)
        kit[kept] = picture.read_bytes
        moved = Path(os.path.relpath(kept, target.parent)).as_posix()
        text = text.replace(f'"{source}"', f'"{moved}"')
    return kit | {target: text.encode}
