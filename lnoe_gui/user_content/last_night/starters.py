"""The starters of a map, a scenario, a Hero, a card and an ability."""

import json
import os
from functools import partial
from pathlib import Path

from lnoe_gui.board.grid import shape_cells
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.definitions.vocabulary.checks import is_reserved
from lnoe_gui.last_night.model.catalogue import shipped_rules
from lnoe_gui.paths import MAPS
from lnoe_gui.tiled.document import load, whole_number
from lnoe_gui.user_content.last_night.sheets import LONGEST, is_a_zombies
from lnoe_gui.user_content.map_kit import map_kit, shipped_tilesets
from lnoe_gui.user_content.starters import Starter, commented_out, filled, shipped_text, write_new

_FLOORS = {"barn-boards": ((3, 1), (5, 2)), "concrete": ((1, 4), (2, 5))}
"""The first and last cell of each of the starter's buildings."""
_WORDS = ("title", "text")


def _sheet(kind: str, new_id: str, title: str) -> str:
    if kind == "hero" and is_a_zombies(new_id):
        raise InputError(f"'{new_id}' is the id of a kind of zombie. Choose another name.")
    if ours := shipped_text(kind, new_id):
        return commented_out(ours.splitlines())
    short = title if len(title) <= LONGEST["short_name"] else title.split()[0]
    return filled(f"{kind}.toml", id=new_id, title=title, short=short[: LONGEST["short_name"]])


def _campaign(new_id: str, title: str) -> str:
    return shipped_text("campaign", new_id) or filled("campaign.toml", title=title)


def _card(starter: str, new_id: str, title: str) -> str:
    ours = shipped_rules().get(new_id)
    if is_reserved(new_id):
        raise InputError(f"The rules already use the id '{new_id}'. Choose another name.")
    if ours is None:
        return filled(starter, id=new_id, title=title)
    if text := shipped_text("card", new_id):
        return commented_out(text.splitlines())
    lines = [f"{key} = {json.dumps(getattr(ours, key), ensure_ascii=False)}" for key in _WORDS]
    if copies := ", ".join(f"{deck} = {count}" for deck, count in ours.copies.items()):
        lines.append(f"copies = {{ {copies} }}")
    return commented_out(lines)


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
CARD_STARTER = Starter("card", LONGEST["title"], partial(_card, "card.toml"))
ABILITY_STARTER = Starter("card", LONGEST["title"], partial(_card, "ability.toml"))
CAMPAIGN_STARTER = Starter("campaign", LONGEST["title"], _campaign)
