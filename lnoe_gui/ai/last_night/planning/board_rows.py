"""A board as the sketch's tables. It is the board as laid out: fallen walls still stand."""

from collections.abc import Iterable

from lnoe_gui.ai.last_night.planning.card_rows import LONGEST_SHOT
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch.night import BoardRows
from lnoe_gui.board.board import Board
from lnoe_gui.board.sight import Sight


def pile(entries: Iterable[int]) -> list[int]:
    listed = list(entries)
    return [len(listed), *listed]


def place_of(board: Board, site: int) -> int:
    return len(board.zones) + site


def board_rows(board: Board) -> BoardRows:
    zones = range(len(board.zones))
    walks = _to_places(board, zip(*board.walk_distance, strict=True))
    ranges = _to_places(board, board.zombie_distance)
    buildings = [site for site in board.sites if site.kind == "building"]
    shelters = [place_of(board, site.id) for site in buildings if site.searchable]
    rows = []
    for zone in board.zones:
        inside = [place for place in shelters if not walks[place][zone.id]]
        to_shelter = min((walks[place][zone.id] for place in shelters), default=0)
        room = sum(steps <= 2 for steps in walks[zone.id])
        rows.append([inside[0] if inside else 0, int(zone.forest), to_shelter, room])
    return BoardRows(
        rows,
        [pile(sorted(steps)) for steps in board.hero_steps],
        [pile(sorted(steps)) for steps in board.zombie_steps],
        [pile(_pressed(ranges[zone])) for zone in zones],
        [*([1, zone] for zone in zones), *(pile(site.zones) for site in board.sites)],
        walks,
        ranges,
        [_sight_from(board, zone) for zone in zones],
        pile(place_of(board, site.id) for site in buildings),
    )


def _pressed(ranges: list[int]) -> Iterable[int]:
    for zone, away in enumerate(ranges):
        if away <= 2:
            yield from (at.ZONES + zone, 1 << 6 * away)


def _to_places(board: Board, to_zones: Iterable[Iterable[int]]) -> list[list[int]]:
    rows = [[min(steps, at.FAR) for steps in row] for row in to_zones]
    sites = (zip(*map(rows.__getitem__, site.zones), strict=True) for site in board.sites)
    return rows + [list(map(min, columns)) for columns in sites]


def _sight_from(board: Board, zone: int) -> list[int]:
    """Not by `Board.sees`, which would keep megabytes of answers that are wanted once."""
    ranges = [at.FAR] * len(board.zones)
    for target, away in enumerate(board.distance[zone]):
        if away <= LONGEST_SHOT and not Sight(board, zone, target, adjacent=away == 1).blocker():
            ranges[target] = away
    return ranges
