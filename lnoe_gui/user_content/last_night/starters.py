"""The starters of a map, a scenario and a Hero."""

import os
from functools import partial
from pathlib import Path

from lnoe_gui.board.grid import shape_cells
from lnoe_gui.errors import InputError
from lnoe_gui.paths import MAPS
from lnoe_gui.tiled.document import load, whole_number
from lnoe_gui.user_content.last_night.sheets import LONGEST, is_a_zombies
from lnoe_gui.user_content.map_kit import map_kit, shipped_tilesets
from lnoe_gui.user_content.starters import Starter, commented_out, filled, shipped_text, write_new

_FLOORS = {"barn-boards": ((3, 1), (5, 2)), "concrete": ((1, 4), (2, 5))}
"""The first and last cell of each of the starter's buildings."""


def _sheet(kind: str, new_id: str, title: str) -> str:
    if kind == "hero" and is_a_zombies(new_id):
        raise InputError(f"'{new_id}' is the id of a kind of zombie. Choose another name.")
    if ours := shipped_text(kind, new_id):
        return commented_out(ours.splitlines())
    short = title if len(title) <= LONGEST["short_name"] else title.split()[0]
    return filled(f"{kind}.toml", id=new_id, title=title, short=short[: LONGEST["short_name"]])


def _map(new_id: str, title: str) -> str:
    if (ours := MAPS / f"{new_id}.tmx").is_file():
        return ours.read_text("utf-8")
    lines, first_gids, gid = [], {}, 1
    for path in shipped_tilesets():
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
    return filled("map.tmx", title=title, tilesets="\n".join(lines), ground=ground)


def _copy_tilesets(folder: Path) -> None:
    for target, read in map_kit(folder).items():
        if not os.path.lexists(target):
            write_new(target, read())


MAP_STARTER = Starter("section", LONGEST["title"], _map, ".tmx", _copy_tilesets)
SCENARIO_STARTER = Starter("scenario", LONGEST["title"], partial(_sheet, "scenario"))
HERO_STARTER = Starter("hero", LONGEST["name"], partial(_sheet, "hero"))
