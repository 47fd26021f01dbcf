"""Checks that a decoded save makes sense, so that damage shows on loading and not in play."""

from collections.abc import Container, Iterable
from functools import cache

from msgspec import Struct

from lnoe_gui.board.board import board_for
from lnoe_gui.board.grid import shape_cells
from lnoe_gui.board.section import Placement
from lnoe_gui.errors import InputError
from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.catalogue import all_rules, rule_ids
from lnoe_gui.last_night.content import check_hero, check_scenario
from lnoe_gui.last_night.rule import Kind
from lnoe_gui.last_night.setup import HERO_COUNT, SEAT_COUNTS, Setup
from lnoe_gui.last_night.state import (
    HEROES,
    OFF_BOARD,
    SIDES,
    ZOMBIES,
    Bout,
    Figure,
    Side,
    State,
    World,
)
from lnoe_gui.last_night.view import apply, view_of
from lnoe_gui.storage.match import PLAYERS
from lnoe_gui.storage.schema import Checkpoint, Save

_FACES = range(1, 7)
_COUNTS = range(1000)
_CELLS = range(64)
_CARD_KINDS: tuple[Kind, ...] = ("item", "event", "immediate")
_STEPS_OF_ONE_HERO = ("hero-move", "exchange", "ranged", "hero-fight")


def check_save(save: Save) -> None:
    """Raises InputError with the first fault, worded to follow "is damaged:"."""
    _check_setup(save.setup)
    players = save.summary.players
    _require(len(players) == save.setup.players, "it does not have one player for each seat")
    _known("player", players, PLAYERS)
    checkpoints = [*save.turns, save.latest]
    counts = [0, *(checkpoint.events for checkpoint in checkpoints), len(save.events)]
    _require(counts == sorted(counts), "its turns and its events do not line up")
    checker = _Checker(save.setup, save.latest.state.last_id)
    for checkpoint in checkpoints:
        checker.check_state(checkpoint.state)
    history = save.events[: save.latest.events]
    for event in set(history):
        checker.check_names(event)
    for checkpoint, end in zip(save.turns, counts[2:], strict=False):
        _check_replay(checkpoint, history[checkpoint.events : end])


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise InputError(fault)


def _known(what: str, values: Iterable[object], known: Container[object]) -> None:
    for value in values:
        if value is not None and value not in known:
            raise InputError(f"{what} {value!r} is not possible here")


def _check_setup(setup: Setup) -> None:
    _known("number of players", [setup.players], SEAT_COUNTS)
    different = {sheet.id for sheet in setup.heroes}
    _require(len(different) == len(setup.heroes) == HERO_COUNT, "it does not have four Heroes")
    for sheet in setup.heroes:
        check_hero(sheet, "in its Heroes")
    check_scenario(setup.scenario, "in its scenario")
    _require(0 < len(setup.placements) <= 32, "its board has too few or too many sections")
    for placement in setup.placements:
        _check_placement(placement)
    board = board_for(setup.placements)
    _require(board.pits, "its board has no spawning pit")
    _require(len(board.zone_at) == board.width * board.height, "its board has a hole")


def _check_placement(placement: Placement) -> None:
    section = placement.section
    _known("section position", placement.origin, _CELLS)
    _known("section number", [placement.number], range(7))
    groups = (*section.large_zones, *(place.cells for place in section.places))
    _require(all(groups), "one of its places has no cells")
    cells = [cell for group in groups for cell in group] + [pit.cell for pit in section.pits]
    _known("cell", cells, set(shape_cells(section.shape)))
    for (x, y), end in (*section.walls, *section.doors, *section.cliffs):
        _known("wall end", [end], ((x + 1, y), (x, y + 1)))
        _known("wall position", (x, y, *end), range(7))


def _check_replay(start: Checkpoint, events: Iterable[ev.Event]) -> None:
    world = view_of(start.state.world, SIDES)
    try:
        for event in events:
            apply(world, event)
    except (LookupError, ValueError) as error:
        raise InputError(f"the events of round {world.round} cannot have happened") from error


@cache
def _cards(side: Side, *kinds: str) -> frozenset[str]:
    rules = all_rules().values()
    return frozenset(rule.id for rule in rules if rule.side == side and rule.kind in kinds)


class _Checker:
    """Knows what each kind of name and number can be in one game."""

    def __init__(self, setup: Setup, last_id: int) -> None:
        board = board_for(setup.placements)
        self._seats = setup.seats()
        self._turns = setup.scenario.turns
        self._sheets = {sheet.id for sheet in setup.heroes}
        self._zones = range(len(board.zones))
        rules, ids = {"", *all_rules()}, range(1, last_id + 1)
        self._values: dict[str, Container[object]] = {
            "card": {card for kind in _CARD_KINDS for card in rule_ids(kind)},
            "kind": {"zombie", *self._sheets},
            "seat": range(setup.players),
            "site": range(len(board.sites)),
            **dict.fromkeys(("wins_ties", "lethal"), rules),
            **dict.fromkeys(("zone", "path"), self._zones),
            **dict.fromkeys(("figure", "target", "by", "active", "hero", "zombie"), ids),
            **dict.fromkeys(("face", "faces"), _FACES),
            **dict.fromkeys(("sun", "round", "health", "wounds", "need", "rolled"), _COUNTS),
        }
        """By field name: events and their parts use the same name for the same thing."""

    def check_names(self, record: Struct) -> None:
        for name in record.__struct_fields__:
            value = getattr(record, name)
            for part in value if isinstance(value, tuple) else (value,):
                if isinstance(part, Struct):
                    self.check_names(part)
                elif name in self._values:
                    _known(name, [part], self._values[name])
        if isinstance(record, Bout):
            _require(len(record.dice) < 100, "a fight has too many dice")

    def check_state(self, state: State) -> None:
        world = state.world
        _known("dice state", [state.dice.state], range(2**64))
        _known("die face", state.dice.script, _FACES)
        _known("count", (world.sun, world.round, *world.killed.values()), _COUNTS)
        _known("id counter", [state.last_id], range(2**31))
        self._check_piles(world)
        ids = [effect.id for effect in world.effects]
        for key, figure in world.figures.items():
            _require(key == figure.id, f"figure {key} is filed under the wrong id")
            self._check_figure(figure)
            ids += [figure.id, *(item.id for item in figure.items)]
        _known("id", ids, range(1, state.last_id + 1))
        _require(len(set(ids)) == len(ids), "two pieces share an id")
        for effect in world.effects:
            self.check_names(effect)
            _known("figure", [effect.figure], world.figures)
        self._check_turn(state)

    def _check_piles(self, world: World) -> None:
        seats = [(seat.side, seat.colour) for seat in world.seats]
        _require(seats == [(s.side, s.colour) for s in self._seats], "its seats are mixed up")
        _require(len(world.decks) == len(world.discards) == len(SIDES), "a deck is missing")
        for side in SIDES:
            _known("card", world.decks[side] + world.discards[side], _cards(side, *_CARD_KINDS))
        _known("card", world.resolving, self._values["card"])
        for seat in world.seats:
            _known("card", seat.hand, _cards(seat.side, "event"))
            _known("card", seat.peek, _cards(seat.side, *_CARD_KINDS))
            held = all(seat.known.count(card) <= seat.hand.count(card) for card in seat.known)
            _require(held, "a hand lacks a card that was seen going into it")

    def _check_figure(self, figure: Figure) -> None:
        is_hero = figure.side == HEROES
        _known("figure", [figure.kind], self._sheets if is_hero else ["zombie"])
        _known("seat", [figure.seat], self._values["seat"])
        _require(self._seats[figure.seat].side == figure.side, "a figure is in the wrong seat")
        if not (is_hero and figure.zone == OFF_BOARD):
            _known("zone", [figure.zone], self._zones)
        _known("health", [figure.health], _COUNTS[1:])
        _known("number of wounds", [figure.wounds], range(figure.health + 1))
        _known("item", (item.card for item in figure.items), _cards(figure.side, "item"))

    def _check_turn(self, state: State) -> None:
        world, progress = state.world, state.progress
        heroes = {figure.id: figure for figure in world.figures.values() if figure.side == HEROES}
        zombie_seats = range(sum(seat.side == ZOMBIES for seat in self._seats))
        _require(
            len({hero.kind for hero in heroes.values()}) == len(heroes), "a Hero appears twice"
        )
        _known("Hero", (world.active, *progress.served.values()), heroes)
        _known("Hero", (hero for hero, _ in progress.fights), heroes)
        _require(not any(zombie in heroes for _, zombie in progress.fights), "Heroes are fighting")
        _known("seat", progress.spawning, zombie_seats)
        _known("seat", [progress.seats_done], range(len(zombie_seats) + 1))
        _known("count", (progress.move_roll, progress.steps_taken), _COUNTS)
        _known("zone", [progress.move_start], range(OFF_BOARD, len(self._zones)))
        if world.winner:
            return
        # In the sun's own step, the round has begun but the marker has yet to move.
        in_time = world.round - (world.step == "sun") <= self._turns
        _require(in_time and (world.sun or world.step == "sun"), "play goes on after sunrise")
        heroes_step = world.step in ("hero-choice", *_STEPS_OF_ONE_HERO)
        _require(
            (world.active is not None) == (world.step in _STEPS_OF_ONE_HERO)
            and (world.side == HEROES) == heroes_step
            and (world.step == "opening") == (not world.figures)
            and world.bout is None,
            "its turn and its step do not agree",
        )
