"""Heroes coming into the game, at its start or in place of the dead."""

from lnoe_gui.board.board import Site
from lnoe_gui.engine.decision import Flow, Option
from lnoe_gui.last_night.actions.items import (
    draw_hero_card,
    enforce_limits,
    gain_card,
    take_from_deck,
)
from lnoe_gui.last_night.actions.random_building import random_building
from lnoe_gui.last_night.actions.responses import choose, choose_zone
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import names_card
from lnoe_gui.last_night.model.content import RANDOM_START, HeroSheet
from lnoe_gui.last_night.model.events import DECK, DISCARD
from lnoe_gui.last_night.model.hooks import (
    ArrivesAtRandom,
    ClosedSites,
    Entering,
    Irreplaceable,
    StartingCards,
    StartsAtRandom,
    StartsInMiddle,
)
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import ACTED, HEROES, Figure, Upgrade
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.last_night.setup.setup import Veteran

ARRIVAL = "arrival"
"""The rule that the roll for a Hero's building is made for."""


def enter_at_the_start(t: Table, sheet: HeroSheet, seat: int) -> Flow[tuple[Figure, bool]]:
    """The Hero, and whether its own start is missing from the board, which earns it a card."""
    together = t.granting(StartsInMiddle())
    site = None if together else t.board.site_named(sheet.start)
    if not together and (sheet.start == RANDOM_START or t.granting(StartsAtRandom())):
        site = yield from random_building(t, t.rules[ARRIVAL], seat)
    hero = _place(t, sheet, seat, (yield from _choose_start(t, sheet, seat, site)))
    if veteran := t.setup.veteran(sheet.id):
        _unpack(t, hero, veteran)
    else:
        yield from _equip(t, hero)
    return hero, site is None and not together


def _equip(t: Table, hero: Figure) -> Flow[None]:
    for card in t.sheet(hero).items:
        take_starting_item(t, hero, card, ARRIVAL)
    yield from t.happen(Entering(hero))


def take_starting_item(t: Table, hero: Figure, name: str, rule: str) -> None:
    """An item with this title or keyword: from the deck, or failing that from the discards."""

    def first_in(pile: list[str]) -> str:
        cards = (t.rules[card] for card in sorted(set(pile)))
        return next((c.id for c in cards if c.kind == "item" and names_card(name, c)), "")

    if card := first_in(t.world.decks[HEROES]):
        take_from_deck(t, hero, card, rule)
    elif card := first_in(t.world.discards[HEROES]):
        gain_card(t, hero, card, DISCARD, rule)


def _unpack(t: Table, hero: Figure, veteran: Veteran) -> None:
    for card, spent in veteran.items:
        gain_card(t, hero, card, DECK, ARRIVAL)
        for _use in range(spent):
            t.emit(ev.UseSpent(hero.id, hero.items[-1].id))
    for card, is_boosted in veteran.upgrades:
        t.emit(ev.UpgradeGained(Upgrade(card, hero.id, is_boosted)))
    if veteran.experience:
        t.change_experience(hero.id, veteran.experience)


def draw_unused_hero(t: Table, seat: int) -> HeroSheet | None:
    seen = {*t.setup.risen, *(figure.kind for figure in t.world.figures.values())}
    unused = [sheet for sheet in t.setup.reserve if sheet.id not in seen]
    if not unused:
        return None
    sheet = unused[t.state.dice.below(len(unused))]
    t.emit(ev.HeroDrawn(sheet.id, seat))
    return sheet


def replace_hero(t: Table, dead: Figure) -> Flow[None]:
    """The dead Hero's seat draws an unused one."""
    sheet = None if t.granting(Irreplaceable(dead)) else draw_unused_hero(t, dead.seat)
    if sheet is None:
        return
    choices = [(Option("enter:building", Do.ENTER, "In a random building"), True)]
    if not t.granting(ArrivesAtRandom()):
        choices.append(
            (Option("enter:middle", Do.ENTER, "In the middle, with a card", mode="middle"), False)
        )
    site = None
    if (yield from choose(dead.seat, Ask.ENTER, f"{sheet.name} joins the fight. Where?", choices)):
        shut = [closed for _, closed in t.gather(ClosedSites(dead))]
        site = yield from random_building(
            t, t.rules[ARRIVAL], dead.seat, lambda s: s.id not in shut
        )
    zone = yield from _choose_start(t, sheet, dead.seat, site)
    hero = _place(t, sheet, dead.seat, zone, dead.id)
    yield from arrive(t, hero, has_bonus=site is None)


def join(t: Table, sheet: HeroSheet, finder: Figure) -> Figure:
    """Put a Hero who has been found beside its finder. `arrive` must follow."""
    return _place(t, sheet, finder.seat, finder.zone)


def arrive(t: Table, hero: Figure, *, has_bonus: bool) -> Flow[None]:
    """A Hero who enters in mid-game gets its cards, and does nothing until the next Hero Turn."""
    yield from _equip(t, hero)
    t.mark(hero, ACTED)
    yield from draw_starting_cards(t, hero, has_bonus)


def draw_starting_cards(t: Table, hero: Figure, has_bonus: bool) -> Flow[None]:
    for _ in range(has_bonus + t.total(StartingCards(hero))):
        yield from draw_hero_card(t, hero, starting=True)
    yield from enforce_limits(t, hero)


def _choose_start(t: Table, sheet: HeroSheet, seat: int, site: Site | None) -> Flow[int]:
    """With no site, in the middle; or anywhere in a building that stands there."""
    site = site or t.building_at(t.board.middle)
    if site is None:
        return t.board.middle
    prompt = f"Choose where {sheet.short_name} starts in {site.phrase}."
    return (yield from choose_zone(t, seat, Ask.START, prompt, site.zones, routine=True))


def _place(t: Table, sheet: HeroSheet, seat: int, zone: int, replaces: int | None = None) -> Figure:
    figure, veteran = t.new_id(), t.setup.veteran(sheet.id)
    wounds = veteran.wounds if veteran else 0
    t.emit(ev.Placed(figure, HEROES, sheet.id, seat, zone, sheet.health, "", replaces, wounds))
    return t.world.figures[figure]
