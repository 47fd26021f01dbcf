"""Where the Heroes should put a door of their own."""

from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.ai.last_night.zombies.horde import refuge_worth
from lnoe_gui.board.doorways import walls_between

_LONGEST = 8


def door_worths(s: Situation) -> dict[int, dict[int, float]]:
    """By the zone inside, then the zone beyond: the steps saved, in buildings that matter."""
    board = s.t.board
    uses = {site.id: refuge_worth(s, site) for site in board.sites if site.kind == "building"}
    worths: dict[int, dict[int, float]] = {}
    for zone, beyond in walls_between(board):
        site = board.zones[zone].building
        if site is not None and beyond not in board.hero_steps[zone]:
            saved = min(_LONGEST, board.walk_distance[zone][beyond]) - 1
            worths.setdefault(zone, {})[beyond] = saved * (1 + uses[site])
    return worths
