"""Sending Heroes to places and posting zombies at them: the parts that objectives are made of."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from lnoe_gui.board.board import UNREACHABLE
from lnoe_gui.last_night.fixtures import names_card
from lnoe_gui.last_night.hero_movement import Ground
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.state import Figure
from lnoe_gui.last_night.table import Table

Place = tuple[int, ...]
"""Any one of these zones will do."""
_FAR = 40


class Errand(NamedTuple):
    place: Place
    near_enough: float = 0.0
    """In turns of walking. The Hero gains nothing by coming closer yet."""
    afterwards: float = 0.0
    """The turns that the objective will still take once the Hero is there."""
    importance: float = 1.0
    name: str = "the objective"


Errands = dict[int, Errand]
"""By Hero."""


class Post(NamedTuple):
    place: Place
    guards: int
    pull: float
    """What each step towards it is worth to a guard."""


@cache
def turns_to_walk(steps: int) -> float:
    if steps <= 0:
        return 0.0
    if steps > _FAR:
        return turns_to_walk(_FAR)
    return 1 + sum(turns_to_walk(steps - roll) for roll in range(1, 7)) / 6


def steps_to(t: Table, zone: int, place: Place) -> int:
    walks = t.board.walk_distance[zone]
    return min(walks[there] for there in place)


def places_of(t: Table, *tokens: str) -> list[Place]:
    """Where these tokens lie, leaving out any that are carried."""
    lying = (token for token in t.world.tokens if token.rule in tokens and token.holder is None)
    return [
        t.board.sites[token.site].zones if token.site is not None else (token.zone or 0,)
        for token in lying
    ]


def bearers(t: Table, token: str) -> list[Figure]:
    holders = {piece.holder for piece in t.world.tokens if piece.rule == token}
    return [figure for figure in (*t.heroes, *t.zombies) if figure.id in holders]


def carriers(t: Table, sort: str) -> list[Figure]:
    """The Heroes with an item of this title or keyword."""
    return [h for h in t.heroes if any(names_card(sort, RULES[item.card]) for item in h.items)]


def nearest(t: Table, heroes: Iterable[Figure], place: Place, count: int = 1) -> list[Figure]:
    return sorted(heroes, key=lambda hero: steps_to(t, hero.zone, place))[:count]


def spread(
    t: Table, heroes: Sequence[Figure], places: Sequence[Place], afterwards: float
) -> Errands:
    """A place each, the shortest walks first. Zombies in a place make it seem further off."""
    if not heroes:
        return {}
    shut = {zone for site in Ground(t, heroes[0]).closed for zone in t.board.sites[site].zones}
    lairs = [zombie.zone for zombie in t.zombies]
    walks = sorted(
        (steps + 2 * min(map(lairs.count, place)), hero.id, place)
        for place in places
        for hero in heroes
        if (steps := steps_to(t, hero.zone, place)) != UNREACHABLE
        and not (steps and shut.issuperset(place))
    )
    errands: Errands = {}
    for _, hero_id, place in walks:
        if hero_id not in errands and all(errand.place != place for errand in errands.values()):
            errands[hero_id] = Errand(place, afterwards=afterwards)
    return errands


def rally(t: Table, place: Place, needed: Sequence[Figure], delay: float = 0.0) -> Errands:
    """Everybody to one place, but none long before the last of those who are needed there."""
    last = max((turns_to_walk(steps_to(t, hero.zone, place)) for hero in needed), default=0.0)
    wait = last + delay - 2
    return {hero.id: Errand(place, wait if wait >= 1 else 0.0) for hero in t.heroes}
