"""A game of Noches de Sangre: the rules controller for this game."""

from collections.abc import Callable, Collection

from msgspec import msgpack

from lnoe_gui.engine.controller import Controller
from lnoe_gui.engine.decision import Attempt, Flow
from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.games import NOCHES
from lnoe_gui.noches import fighting, searching
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.opening import choose_mission, first_state, redeal
from lnoe_gui.noches.refusals import why_not
from lnoe_gui.noches.revolt import revolt
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Side, State, Step, World
from lnoe_gui.noches.table import Table
from lnoe_gui.noches.view import view_of

encode_state = msgpack.Encoder().encode
decode_state = msgpack.Decoder(State).decode

_STEPS: dict[Step, Callable[[Table], Flow[None] | None]] = {
    "missions": choose_mission,
    "reveal": searching.reveal,
    "search": searching.search,
    "revolt": revolt,
    "dusk": searching.dusk,
    "vampire": fighting.appear,
    "flee": fighting.flee,
    "attack": fighting.attack,
    "frenzy": fighting.frenzy,
    "outcome": fighting.outcome,
    "night": fighting.night,
}


class Game(Controller[Event]):
    """A new game, or one that goes on from a state taken between two steps."""

    game_id = NOCHES
    setup: Setup

    def __init__(self, setup: Setup, state: State | None = None, *, recording: bool = True) -> None:
        self.setup = setup
        self._first = encode_state(state or first_state(setup))
        super().__init__(self._first, recording=recording)

    @property
    def winner(self) -> Side | None:
        return self.table.world.winner

    @property
    def heroes(self) -> tuple[int, ...]:
        """The seat that won on points, or all that share the win. None if the vampires won."""
        return tuple(self.table.world.heroes)

    def are_partners(self, seat: int, other: int) -> bool:
        return seat == other

    def view(self, seats: Collection[int]) -> World:
        """The table as these seats see it."""
        return view_of(self.table.world, seats)

    def first_view(self, seats: Collection[int]) -> World:
        """The table before the first of `events`."""
        from_start = self.chapters and self.chapters[0].events == 0
        first = self.chapters[0].checkpoint if from_start else self._first
        return view_of(decode_state(first).world, seats)

    def why_not(self, attempt: Attempt) -> Refusal | None:
        """Why the pending decision does not offer what was tried; None if it does."""
        return why_not(self.setup, self.table.world, self.pending(), attempt)

    def _load(self, checkpoint: bytes) -> None:
        self.table = Table(self.setup, decode_state(checkpoint), self._emit)

    def _checkpoint(self) -> bytes:
        return encode_state(self.table.state)

    def _step(self) -> Flow[None]:
        yield from _STEPS[self.table.world.step](self.table) or ()

    def _redeal(self, seat: int, seed: int) -> None:
        redeal(self.setup, self.table.state, seat, seed)

    def _turn_is_starting(self) -> bool:
        world = self.table.world
        if world.step == "missions":
            return len(world.waiting) == len(world.teams)
        return world.step == "reveal" and world.winner is None

    def _has_ended(self) -> bool:
        return self.winner is not None
