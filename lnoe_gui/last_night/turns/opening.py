"""Laying out a new game: decks, Heroes and the first zombies."""

from lnoe_gui.engine.decision import Flow
from lnoe_gui.engine.dice import Dice
from lnoe_gui.last_night.actions.entering import draw_starting_cards, enter_at_the_start
from lnoe_gui.last_night.actions.items import enforce_limits
from lnoe_gui.last_night.actions.spawning import place_on_pits
from lnoe_gui.last_night.actions.spending import spawn_with
from lnoe_gui.last_night.model.hooks import SettingUp, Spending
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES, Side, State, World
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.last_night.setup.setup import Setup
from lnoe_gui.last_night.turns.handover import begin_turn


def first_state(setup: Setup) -> State:
    dice = Dice.seeded(setup.seed)
    decks = {side: list(setup.deck(side)) for side in SIDES}
    # What the survivors of earlier nights are carrying elsewhere cannot be found again.
    cast = {sheet.id for sheet in setup.heroes}
    gone = [card for v in setup.veterans if v.hero not in cast for card, _ in v.items]
    for card in gone:
        decks[HEROES].remove(card)
    for deck in decks.values():
        dice.shuffle(deck)
    discards: dict[Side, list[str]] = {side: [] for side in SIDES}
    return State(World(setup.seats(), decks, discards, sun=setup.scenario.turns, gone=gone), dice)


def opening(t: Table) -> Flow[None]:
    # Starting gear leaves the deck before anybody draws from it.
    entrants = []
    for index, sheet in enumerate(t.setup.heroes):
        entrants.append((yield from enter_at_the_start(t, sheet, t.setup.seat_of_hero(index))))
    for hero, is_lost in entrants:
        if t.setup.veteran(hero.kind) and not t.setup.journey:
            # A night can be won while its Hero is still over the limit.
            yield from enforce_limits(t, hero)
        else:
            yield from draw_starting_cards(t, hero, is_lost)
    yield from t.happen(SettingUp())
    for seat in t.seats_of(ZOMBIES):
        told = f"The {t.world.seats[seat].name} start with {{}}".format
        faces = t.roll(ZOMBIES, "spawn", told, count=2 // t.setup.zombie_share)
        yield from spawn_with(t, Spending(seat, sum(faces), "start"))
    yield from place_on_pits(t, 0, 0, optional=False, special=t.setup.risen)
    begin_turn(t, ZOMBIES)
