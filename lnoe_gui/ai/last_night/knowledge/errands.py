"""Sending Heroes to places and posting zombies at them: the parts that objectives are made of."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lnoe_gui.ai.last_night.estimates.routes import FAR, Place, routes_of, turns_to_walk
from lnoe_gui.last_night.model.catalogue import names_card
from lnoe_gui.last_night.model.hooks import PicksUpFromDeck
from lnoe_gui.last_night.model.state import HEROES, Figure
from lnoe_gui.last_night.model.table import Table

_CLOSE_BY = 1.2
"""In turns of walking: two steps."""


class Errand(NamedTuple):
    place: Place
    near_enough: float = 0.0
    """In turns of walking. The Hero gains nothing by coming closer yet."""
    afterwards: float = 0.0
    """The turns that the objective will still take once the Hero is there."""
    importance: float = 1.0
    name: str = "the objective"
    is_work: bool = False
    """The Hero has something to do there that the others are waiting for."""
    in_passing: bool = False
    """The Hero need not stop there."""


Errands = dict[int, Errand]
"""By Hero."""


class Post(NamedTuple):
    place: Place
    guards: int
    pull: float
    """What each step towards it is worth to a guard."""
    danger: float = 0.0
    """From 0 to 1, how near the Heroes are to winning there. More guards come as it grows."""


def steps_to(t: Table, hero: Figure, place: Place) -> int:
    return routes_of(t, hero).to(place)[hero.zone]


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
    return [h for h in t.heroes if any(names_card(sort, t.rules[item.card]) for item in h.items)]


def nearest(t: Table, heroes: Iterable[Figure], place: Place, count: int = 1) -> list[Figure]:
    return sorted(heroes, key=lambda hero: steps_to(t, hero, place))[:count]


def spread(
    t: Table, heroes: Sequence[Figure], places: Sequence[Place], afterwards: float, name: str
) -> Errands:
    """A place each, the shortest walks first. Zombies in a place make it seem further off."""
    lairs = [zombie.zone for zombie in t.zombies]
    walks = sorted(
        (steps and steps + 2 * min(map(lairs.count, place)), hero.id, place)
        for hero in heroes
        for routes in [routes_of(t, hero)]
        for place in places
        if (steps := routes.to(place)[hero.zone]) < FAR
    )
    errands: Errands = {}
    for _, hero_id, place in walks:
        if hero_id not in errands and all(errand.place != place for errand in errands.values()):
            errands[hero_id] = Errand(place, afterwards=afterwards, name=name)
    return errands


def stock(t: Table) -> set[str]:
    """The items that a Pick Up can take. Items are never hidden, so both sides can tell."""
    deck = t.world.decks[HEROES] if t.granting(PicksUpFromDeck()) else ()
    return {*t.world.discards[HEROES], *(card for card in deck if t.rules[card].kind == "item")}


def fetch(t: Table, heroes: Sequence[Figure], sort: str, count: int) -> Errands:
    """Send the nearest to a Pick Up that is sure to give a card of this title or keyword."""
    cards = {card for card in stock(t) if names_card(sort, t.rules[card])}
    sites = [site for site in t.board.sites if not cards.isdisjoint(t.derived.pick_ups[site.id])]
    place = tuple(zone for site in sites for zone in site.zones)
    able = [hero for hero in heroes if place and steps_to(t, hero, place) < FAR]
    errand = Errand(place, afterwards=4, name=f"a sure Pick Up of {sort}")
    return {hero.id: errand for hero in nearest(t, able, place, min(2, count))}


def rally(
    t: Table, place: Place, needed: Sequence[Figure], delay: float, name: str, *, is_early: bool
) -> Errands:
    """These Heroes to one place, but none long before the last."""
    last = max((turns_to_walk(steps_to(t, hero, place)) for hero in needed), default=0.0)
    wait = last + delay - 2
    # Whoever waits on the spot draws the zombies to it.
    near_enough = max(wait, _CLOSE_BY) if wait >= 1 or is_early else 0.0
    return {hero.id: Errand(place, near_enough, name=name) for hero in needed}
