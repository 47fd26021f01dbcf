"""Laying out a new game: decks, Heroes and the first zombies."""

from lnoe_gui.last_night.catalogue import deck_list
from lnoe_gui.last_night.entering import draw_starting_cards, enter_at_the_start
from lnoe_gui.last_night.hooks import SettingUp
from lnoe_gui.last_night.setup import Setup
from lnoe_gui.last_night.spawning import place_on_pits
from lnoe_gui.last_night.state import SIDES, ZOMBIES, Side, State, World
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
    entrants = []
    for index, sheet in enumerate(t.setup.heroes):
        entrants.append((yield from enter_at_the_start(t, sheet, t.setup.seat_of_hero(index))))
    for hero, is_lost in entrants:
        yield from draw_starting_cards(t, hero, is_lost)
    yield from t.happen(SettingUp())
    for seat in t.seats_of(ZOMBIES):
        told = f"The {t.world.seats[seat].name} start with {{}}".format
        faces = t.roll(ZOMBIES, "spawn", told, count=2 // t.setup.zombie_seats)
        yield from place_on_pits(t, seat, sum(faces), optional=False)
    begin_turn(t, ZOMBIES)
