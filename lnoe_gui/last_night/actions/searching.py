"""Search and Pick Up."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from lnoe_gui.board.board import Site
from lnoe_gui.engine.decision import Flow, Option
from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.last_night.actions.items import Found, draw_hero_card, gain_card, take_from_deck
from lnoe_gui.last_night.actions.responses import Offers, choose, window
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.causes import Cause
from lnoe_gui.last_night.model.derived import place_rules
from lnoe_gui.last_night.model.events import DISCARD
from lnoe_gui.last_night.model.hooks import (
    Acting,
    ClosedSites,
    PicksUpFromDeck,
    SearchBarred,
    Searching,
    SearchMade,
)
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Source
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure, World
from lnoe_gui.last_night.model.table import Table

FROM_THE_DECK = "deck"
"""The mode of a Pick Up that takes no discard."""


def why_no_search(t: Table, hero: Figure) -> Refusal | None:
    site = t.building_at(hero.zone)
    if site is None:
        return Refusal(Cause.OUTDOORS)
    if not site.searchable:
        return Refusal(Cause.UNSEARCHABLE, (site.phrase,))
    return why_search_is_barred(t, hero, site)


def why_search_is_barred(t: Table, hero: Figure, site: Site) -> Refusal | None:
    if any(closed == site.id for _, closed in t.gather(ClosedSites(hero))):
        return Refusal(Cause.SEARCH_TAKEN_OVER, (site.phrase,), effects=t.effects_on(site))
    return t.objection(SearchBarred(hero))


def search_options(t: Table, hero: Figure, site: Site) -> list[Option]:
    deck, cards = t.world.decks[HEROES], t.derived.pick_ups[site.id]
    piles = [(t.world.discards[HEROES], "", "")]
    if cards and t.granting(PicksUpFromDeck()):
        piles.append((deck, FROM_THE_DECK, " from the deck"))
    options = [Option("search", Do.SEARCH, "Search", figure=hero.id, site=site.id)] if deck else []
    return options + [
        Option(
            f"pick-up:{card}:{mode}" if mode else f"pick-up:{card}",
            Do.PICK_UP,
            f"Pick Up {t.rules[card].title}{where}",
            figure=hero.id,
            site=site.id,
            pick=card,
            mode=mode,
        )
        for pile, mode, where in piles
        for card in cards
        if card in pile
    ]


def ready_pick_ups(t: Table, view: World) -> list[list[str]]:
    """By site, what its Pick Up could take, for all that everybody can see in a view of the game.

    Each is a card, or else the rule of a place that has a Pick Up of its own.
    """
    held = (item.card for figure in view.figures.values() for item in figure.items)
    known = (card for seat in view.seats for card in seat.known)
    unseen = t.derived.copies[HEROES] - Counter([*view.discards[HEROES], *view.gone, *held, *known])
    # Any card that nobody has seen may be in the deck. The true one would give the hands away.
    guess = replace(view, decks=view.decks | {HEROES: list(unseen)})
    as_guessed, as_seen = (
        Table(t.derived, replace(t.state, world=world), lambda _event: None)
        for world in (guess, view)
    )
    anybody, ready = Figure(0, HEROES, "", 0, 0), []
    for site in t.board.sites:
        acting = Acting(anybody, site)
        cards = [option.pick for option in search_options(as_guessed, anybody, site) if option.pick]
        rules = [
            rule.id
            for rule in place_rules(site)
            if rule.replaces_search
            and list(rule.offers[Acting](as_seen, Source(rule, site=site), acting))
        ]
        ready.append([*dict.fromkeys(cards), *rules])
    return ready


def search(t: Table, hero: Figure, option: Option) -> Flow[None]:
    assert option.site is not None
    t.emit(ev.Searched(hero.id, option.site, pick_up=bool(option.pick)))
    found: list[Found] = []
    if option.mode == FROM_THE_DECK:
        take_from_deck(t, hero, option.pick, t.granting(PicksUpFromDeck()), shown=True)
    elif option.pick:
        gain_card(t, hero, option.pick, DISCARD)
    else:
        searching = Searching(hero)
        prompt = f"{t.name(hero)} is about to draw a card. Respond?"
        yield from window(t, searching, t.seats_of(ZOMBIES), prompt, hero)
        if hero.on_board and not searching.closed:
            found = yield from draw_hero_card(t, hero)
    yield from after_a_search(t, hero, found)


def after_a_search(t: Table, hero: Figure, found: Sequence[Found] = ()) -> Flow[None]:
    made = SearchMade(hero, bool(found), list(found))
    yield from t.happen(made)
    prompt = f"{t.name(hero)} has Searched. Anything more?"
    is_secret = any(spot.is_hidden for _, spot in found)
    yield from window(t, made, [hero.seat], prompt, hero, secret=is_secret)


def site_to_search(t: Table, hero: Figure) -> Site:
    """For a Hero who is on a token's site: the building, or else the open ground there."""
    return t.building_at(hero.zone) or t.board.sites[t.board.zones[hero.zone].sites[0]]


def search_for_free(t: Table, hero: Figure) -> Flow[None]:
    """Draw, or use anything that takes the place of a Search. A Hero barred from one just draws."""
    site = site_to_search(t, hero)
    if why_search_is_barred(t, hero, site):
        yield from draw_hero_card(t, hero)
        return
    offers = Offers(t, hero.seat, Acting(hero, site))
    options = search_options(t, hero, site)
    options += [option for option in offers.options if t.rules[option.card].replaces_search]
    if options:
        prompt = f"{t.name(hero)} has a free Search of {site.phrase}."
        option: Option = yield from choose(
            hero.seat, Ask.FREE_SEARCH, prompt, [(o, o) for o in options], hero
        )
        yield from offers.perform(option) if offers.moment_of(option) else search(t, hero, option)
