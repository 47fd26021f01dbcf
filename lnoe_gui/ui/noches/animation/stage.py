"""Plays a game's events one after another. Its view is never ahead of what has been shown."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TypeVar

from lnoe_gui.keys import Key
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.narration import describe
from lnoe_gui.noches.state import World
from lnoe_gui.noches.view import apply, seen_by
from lnoe_gui.ui.noches.animation.choreography import Act, act_for, lead_in
from lnoe_gui.ui.noches.animation.props import Flight, Prop

PropT = TypeVar("PropT", bound=Prop)
_PART_OF_A_FEEDING = (ev.Fed, ev.BloodChanged, ev.Lost, ev.Equipped, ev.Died)


@dataclass(frozen=True)
class Entry:
    """A line of the log."""

    text: str
    event: Event


class Stage:
    def __init__(self, game: Game, seats: Collection[int], *, from_start: bool = False) -> None:
        """`seats` are those whose missions the view holds."""
        self.game = game
        self.seats = seats
        self.version = 0
        """Rises whenever the view changes."""
        self.cues: list[str] = []
        self.watch: Callable[[Event], object] = lambda event: None
        """Told of each event as it is shown."""
        self.skipping = False
        if from_start:
            self._start_at(game.first_view(seats), 0)
        else:
            self.catch_up()

    def catch_up(self) -> None:
        """Show the game as it stands, after a load or an undo."""
        self._start_at(self.game.view(self.seats), len(self.game.events))

    def _start_at(self, view: World, shown: int) -> None:
        self.view, self.shown = view, shown
        self.log: list[Entry] = []
        self.rolls: dict[int, ev.FleeRolled | ev.Attacked] = {}
        """Each seat's last roll in this fight."""
        self.is_feeding = False
        self.fed: set[int] = set()
        """The seats that have eaten at this feeding."""
        self.props: list[Prop] = []
        self._wait, self._is_led_in = 0.0, False
        self.version += 1
        for event in self.game.events[:shown]:
            self._record(seen_by(event, ()))

    @property
    def is_busy(self) -> bool:
        return self._wait > 0 or self.shown < len(self.game.events)

    @property
    def arriving(self) -> frozenset[Key]:
        return frozenset(flight.end for flight in self.props_of(Flight))

    def props_of(self, kind: type[PropT]) -> list[PropT]:
        return [prop for prop in self.props if isinstance(prop, kind)]

    def update(self, seconds: float, speed: float) -> None:
        instant = self.skipping or not speed
        self._pass_time(seconds * speed)
        while self.shown < len(self.game.events) and (instant or self._wait <= 0):
            self._show_next()
        if instant:
            self.hurry()
            del self.cues[:-1]

    def hurry(self) -> None:
        """Finish the event that is being shown."""
        self._wait, self.props = 0, []

    def _pass_time(self, seconds: float) -> None:
        self._wait = max(0, self._wait - seconds)
        for prop in self.props:
            prop.elapsed += seconds
        self.props = [prop for prop in self.props if prop.elapsed < prop.duration]

    def _show_next(self) -> None:
        event = self.game.events[self.shown]
        public = seen_by(event, ())
        if not self._is_led_in and (first := lead_in(public)):
            self._is_led_in = True
            self._perform(first)
            return
        self._perform(act_for(public, self.game.setup, self.view))
        apply(self.view, seen_by(event, self.seats))
        self.shown, self.version, self._is_led_in = self.shown + 1, self.version + 1, False
        self._record(public)
        self.watch(public)

    def _perform(self, act: Act) -> None:
        self._wait = act.wait
        self.props += act.props
        if act.cue:
            self.cues.append(act.cue)

    def _record(self, event: Event) -> None:
        if not isinstance(event, _PART_OF_A_FEEDING):
            self.is_feeding = isinstance(event, ev.FeedingBegan)
            self.fed = set()
        if isinstance(event, ev.Fed):
            self.fed.add(event.seat)
        if isinstance(event, ev.VampireAppeared):
            self.rolls = {}
        elif isinstance(event, ev.FleeRolled | ev.Attacked):
            self.rolls[event.seat] = event
        if text := describe(self.game.setup, event):
            self.log.append(Entry(text, event))
