"""Heroes coming into the game, at its start or in place of the dead."""

from lnoe_gui.board.board import Site
from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.content import RANDOM_START, HeroSheet
from lnoe_gui.last_night.hooks import ClosedSites, Entering, StartingCards, StartsInMiddle
from lnoe_gui.last_night.items import draw_hero_card, enforce_limits
from lnoe_gui.last_night.random_building import random_building
from lnoe_gui.last_night.responses import choose, choose_zone
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.state import ACTED, HEROES, Figure
from lnoe_gui.last_night.table import Table
from lnoe_gui.table.decision import Flow, Option

ARRIVAL = "arrival"
"""The rule that the roll for a Hero's building is made for."""


def enter_at_the_start(t: Table, sheet: HeroSheet, seat: int) -> Flow[tuple[Figure, bool]]:
    """The Hero, and whether its own start is missing from the board, which earns it a card."""
    together = t.granting(StartsInMiddle())
    site = None if together else t.board.site_named(sheet.start)
    if sheet.start == RANDOM_START and not together:
        site = yield from random_building(t, RULES[ARRIVAL], seat)
    hero = yield from _place(t, sheet, seat, site)
    return hero, site is None and not together


def replace_hero(t: Table, dead: Figure) -> Flow[None]:
    """The dead Hero's seat draws an unused one, who does nothing until the next Hero Turn."""
    seen = {figure.kind for figure in t.world.figures.values()}
    unused = [sheet for sheet in t.setup.reserve if sheet.id not in seen]
    if not unused:
        return
    sheet = unused[t.state.dice.below(len(unused))]
    t.emit(ev.HeroDrawn(sheet.id, dead.seat))
    choices = [
        (Option("enter:building", "enter", "In a random building"), True),
        (Option("enter:middle", "enter", "In the middle, with a card"), False),
    ]
    site = None
    if (yield from choose(dead.seat, "enter", f"{sheet.name} joins the fight. Where?", choices)):
        shut = [closed for _, closed in t.gather(ClosedSites(dead))]
        site = yield from random_building(t, RULES[ARRIVAL], dead.seat, lambda s: s.id not in shut)
    hero = yield from _place(t, sheet, dead.seat, site, dead.id)
    t.mark(hero, ACTED)
    yield from draw_starting_cards(t, hero, site is None)


def draw_starting_cards(t: Table, hero: Figure, has_bonus: bool) -> Flow[None]:
    for _ in range(has_bonus + t.total(StartingCards(hero))):
        yield from draw_hero_card(t, hero, starting=True)
    yield from enforce_limits(t, hero)


def _place(
    t: Table, sheet: HeroSheet, seat: int, site: Site | None, replaces: int | None = None
) -> Flow[Figure]:
    """With no site, in the middle; or anywhere in a building that stands there."""
    site = site or t.building_at(t.board.middle)
    zone = t.board.middle
    if site:
        prompt = f"Choose where {sheet.short_name} starts in {site.phrase}."
        zone = yield from choose_zone(t, seat, "start", prompt, site.zones)
    figure = t.new_id()
    t.emit(ev.Placed(figure, HEROES, sheet.id, seat, zone, sheet.health, replaces=replaces))
    hero = t.world.figures[figure]
    yield from t.happen(Entering(hero))
    return hero
