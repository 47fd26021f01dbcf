"""Laying out a new game: decks, Heroes and the first zombies."""

from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.catalogue import deck_list
from lnoe_gui.last_night.content import HeroSheet
from lnoe_gui.last_night.hooks import Entering
from lnoe_gui.last_night.items import draw_hero_card
from lnoe_gui.last_night.responses import choose_zone
from lnoe_gui.last_night.setup import Setup
from lnoe_gui.last_night.spawning import place_on_pits
from lnoe_gui.last_night.state import HEROES, SIDES, ZOMBIES, Figure, Side, State, World
from lnoe_gui.last_night.table import Table
from lnoe_gui.last_night.turns import begin_turn
from lnoe_gui.table.decision import Flow
from lnoe_gui.table.dice import Dice


def first_state(setup: Setup) -> State:
    dice = Dice.seeded(setup.seed)
    decks = {side: list(deck_list(side, setup.scenario.decks)) for side in SIDES}
    for deck in decks.values():
        dice.shuffle(deck)
    discards: dict[Side, list[str]] = {side: [] for side in SIDES}
    return State(World(setup.seats(), decks, discards, sun=setup.scenario.turns), dice)


def opening(t: Table) -> Flow[None]:
    # Starting gear leaves the deck before anybody draws from it.
    strangers: list[Figure] = []
    for index, sheet in enumerate(t.setup.heroes):
        hero = yield from _enter(t, sheet, t.setup.seat_of_hero(index))
        if t.board.site_named(sheet.start) is None:
            strangers.append(hero)
    for hero in strangers:
        yield from draw_hero_card(t, hero)
    for seat in t.seats_of(ZOMBIES):
        told = f"The {t.world.seats[seat].name} start with {{}}".format
        faces = t.roll(ZOMBIES, "spawn", told, count=2 // t.setup.zombie_seats)
        yield from place_on_pits(t, seat, sum(faces), optional=False)
    begin_turn(t, ZOMBIES)


def _enter(t: Table, sheet: HeroSheet, seat: int) -> Flow[Figure]:
    site = t.board.site_named(sheet.start)
    zone = t.board.middle
    if site:
        prompt = f"Choose where {sheet.short_name} starts in {site.phrase}."
        zone = yield from choose_zone(t, seat, "start", prompt, site.zones)
    figure = t.new_id()
    t.emit(ev.Placed(figure, HEROES, sheet.id, seat, zone, sheet.health))
    hero = t.world.figures[figure]
    yield from t.happen(Entering(hero))
    return hero
