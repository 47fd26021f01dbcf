"""The rules that a map can name for a building or an area, and where Heroes arrive."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.entering import ARRIVAL
from lnoe_gui.last_night.actions.items import draw_hero_card, gain_card
from lnoe_gui.last_night.actions.piles import move_card, shuffle
from lnoe_gui.last_night.actions.responses import card_option, choose
from lnoe_gui.last_night.actions.searching import after_a_search
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.events import DECK, DISCARD
from lnoe_gui.last_night.model.hooks import Acting, SearchMade, ShotBarred
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES, Figure
from lnoe_gui.last_night.model.table import Table

Rule(
    ARRIVAL,
    "A Hero arrives",
    "place",
    "A Hero who enters in mid-game starts in a random building, or in the middle with a card.",
)

cornfield = Rule(
    "cornfield", "Tall Corn", "place", "A shot into or out of it reaches one zone.", house=True
)


@cornfield.modify(ShotBarred)
def _tall_corn(t: Table, source: Source, shot: ShotBarred) -> str | None:
    site = source.site
    assert site is not None
    in_the_corn = shot.start in site.zones or shot.end in site.zones
    if in_the_corn and t.board.distance[shot.start][shot.end] > 1:
        return f"A shot into or out of {site.phrase} reaches only one zone."
    return None


junkyard = Rule(
    "junkyard", "Random discard", "place", "Pick Up: a discarded Hero card, at random.", house=True
)
junkyard.replaces_search = True


@junkyard.offer(Acting)
def _scavenge(t: Table, source: Source, acting: Acting) -> Iterator[Use]:
    site, discards = acting.searching, t.world.discards[HEROES]
    if site is None or site is not source.site or not discards:
        return

    def scavenge() -> Flow[None]:
        t.emit(ev.Searched(acting.hero.id, site.id, pick_up=True, at_random=True))
        card = discards[t.state.dice.below(len(discards))]
        gain_card(t, acting.hero, card, DISCARD, junkyard.id)
        yield from t.happen(SearchMade(acting.hero, drew=False))

    yield Use("Pick Up a random discard", scavenge, site=site.id)


def pick_up_rule(name: str, title: str, text: str) -> Rule:
    return Rule(name, title, "place", f"Pick Up: {text}", replaces_search=True)


def _is_here(source: Source, acting: Acting) -> bool:
    return acting.searching is not None and acting.searching is source.site


def _begin(t: Table, source: Source, hero: Figure, *, at_random: bool = False) -> None:
    assert source.site is not None
    t.emit(ev.Searched(hero.id, source.site.id, pick_up=True, at_random=at_random))


def _site_id(source: Source) -> int | None:
    return source.site.id if source.site else None


supermarket = pick_up_rule(
    "supermarket", "Raid the shelves", "discard the top three Hero cards, then draw two."
)
_SPOILED = 3


@supermarket.offer(Acting)
def _raid(t: Table, source: Source, acting: Acting) -> Iterator[Use]:
    hero, deck = acting.hero, t.world.decks[HEROES]

    def raid() -> Flow[None]:
        _begin(t, source, hero)
        for _ in range(_SPOILED):
            move_card(t, deck[-1], DECK, DISCARD, supermarket.id)
        found = yield from draw_hero_card(t, hero)
        found += yield from draw_hero_card(t, hero)
        yield from after_a_search(t, hero, found)

    if _is_here(source, acting) and len(deck) > _SPOILED:
        yield Use("Pick Up", raid, detail="discard three, draw two", site=_site_id(source))


antiques = pick_up_rule(
    "antique-shop", "Dust it off", "shuffle any two Hero discards back into the deck."
)


@antiques.offer(Acting)
def _rummage(t: Table, source: Source, acting: Acting) -> Iterator[Use]:
    hero, discards = acting.hero, t.world.discards[HEROES]

    def rummage() -> Flow[None]:
        _begin(t, source, hero)
        for left in range(min(2, len(discards)), 0, -1):
            choices = [(card_option(t, Do.RETURN, c, "Return"), c) for c in sorted(set(discards))]
            prompt = f"Choose {left} more to shuffle into the Hero deck."
            card = yield from choose(
                hero.seat, Ask.RETURN_CARD, prompt, choices, amount=left, spread=True
            )
            move_card(t, card, DISCARD, DECK, antiques.id)
        shuffle(t, HEROES)
        yield from after_a_search(t, hero)

    if _is_here(source, acting) and discards:
        yield Use("Pick Up", rummage, detail="return two discards", site=_site_id(source))


library = pick_up_rule(
    "library",
    "Look it up",
    "turn up Hero cards until one is an event. Take that, and shuffle the rest back.",
)


@library.offer(Acting)
def _read_up(t: Table, source: Source, acting: Acting) -> Iterator[Use]:
    hero, deck = acting.hero, t.world.decks[HEROES]

    def read_up() -> Flow[None]:
        _begin(t, source, hero, at_random=True)
        passed = list(takewhile(lambda card: t.rules[card].kind == "item", reversed(deck)))
        if passed:
            titles = ", ".join(t.rules[card].title for card in passed)
            t.note(f"Turned up and shuffled back: {titles}", HEROES, library.id)
        if len(passed) < len(deck):
            gain_card(t, hero, deck[-1 - len(passed)], DECK, library.id, shown=True)
        shuffle(t, HEROES)
        yield from after_a_search(t, hero)

    if _is_here(source, acting) and deck:
        yield Use("Pick Up the first event", read_up, site=_site_id(source))
