"""Range and sight for ranged attacks."""

from collections.abc import Iterator

from lnoe_gui.last_night.hooks import ShotBarred, ShotKilled
from lnoe_gui.last_night.responses import window
from lnoe_gui.last_night.rule import Source
from lnoe_gui.last_night.state import ZOMBIES, Figure
from lnoe_gui.last_night.table import Table
from lnoe_gui.table.decision import Flow


def why_no_shot(t: Table, start: int, end: int, reach: int) -> str | None:
    distance = t.board.distance[start][end]
    if distance > reach:
        return f"That is {distance} zones away, and the range is {reach}."
    if blocker := t.board.sight_blocker(start, end):
        return f"The line of sight is cut by {blocker}."
    return t.objection(ShotBarred(start, end))


def targets(t: Table, source: Source) -> Iterator[Figure]:
    """The zombies that a carried weapon can reach."""
    start, reach = source.hero.zone, source.rule.reach
    ranges = t.board.distance[start]
    for zombie in t.zombies:
        if ranges[zombie.zone] <= reach and why_no_shot(t, start, zombie.zone, reach) is None:
            yield zombie


def after_a_kill(t: Table, source: Source) -> Flow[None]:
    prompt = f"{t.name(source.hero)} has killed a zombie with the {source.rule.title}. Respond?"
    moment = ShotKilled(source.hero, source.carried)
    return window(t, moment, t.seats_of(ZOMBIES), prompt, source.hero)
