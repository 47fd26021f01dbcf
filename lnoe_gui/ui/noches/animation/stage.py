"""The stage of Noches de Sangre: the view, the log, and what a fight or a feeding has shown."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from lnoe_gui.keys import Key
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.narration import describe
from lnoe_gui.noches.state import World
from lnoe_gui.noches.view import apply, seen_by
from lnoe_gui.ui.noches.animation.choreography import Act, act_for, lead_in
from lnoe_gui.ui.noches.animation.props import Banner, Flight, Floater
from lnoe_gui.ui.play.stage import BaseStage

_PART_OF_A_FEEDING = (ev.Fed, ev.BloodChanged, ev.Lost, ev.Equipped, ev.Died)


@dataclass(frozen=True)
class Entry:
    """A line of the log."""

    text: str
    event: Event

    @property
    def card(self) -> str:
        """The card that it is about, if any."""
        return str(getattr(self.event, "card", "") or getattr(self.event, "vampire", ""))


class Stage(BaseStage):
    game: Game

    def __init__(self, game: Game, seats: Collection[int], *, from_start: bool = False) -> None:
        """`seats` are those whose missions the view holds."""
        super().__init__(game)
        self.seats = seats
        if from_start:
            self._start_at(game.first_view(seats), 0)
        else:
            self.catch_up()

    def catch_up(self) -> None:
        self._start_at(self.game.view(self.seats), len(self.game.events))

    def _start_at(self, view: World, shown: int) -> None:
        self._start_after(shown)
        self.view = view
        self.log: list[Entry] = []
        self.rolls: dict[int, ev.FleeRolled | ev.Attacked] = {}
        """Each seat's last roll in this fight."""
        self.is_feeding = False
        self.fed: set[int] = set()
        """The seats that have eaten at this feeding."""
        for event in self.game.events[:shown]:
            self._record(seen_by(event, ()))

    @property
    def arriving(self) -> frozenset[Key]:
        return frozenset(flight.end for flight in self.props_of(Flight))

    @property
    def hides_the_table(self) -> bool:
        """Banners and rising words keep off whatever can be chosen."""
        return not all(isinstance(prop, Banner | Floater) for prop in self.props)

    def finish(self) -> None:
        """Words that are still rising may go on."""
        if self.is_busy:
            self.catch_up()

    def _act_out(self, event: Event) -> Iterator[float]:
        public = seen_by(event, ())
        if first := lead_in(public, self.game.setup, self.view):
            yield self._perform(first)
        wait = self._perform(act_for(public, self.game.setup, self.view))
        apply(self.view, seen_by(event, self.seats))
        self._record(public)
        self._count(public)
        yield wait

    def _perform(self, act: Act) -> float:
        self.props += act.props
        if act.cue:
            self.cues.append((act.cue, None))
        return act.wait

    def _record(self, event: Event) -> None:
        if not isinstance(event, _PART_OF_A_FEEDING):
            self.is_feeding = isinstance(event, ev.FeedingBegan)
            self.fed = set()
        if isinstance(event, ev.Fed):
            self.fed.add(event.seat)
        if isinstance(event, ev.DayAdvanced):
            self.props = [prop for prop in self.props if not isinstance(prop, Banner)]
        elif isinstance(event, ev.VampireAppeared):
            self.rolls = {}
        elif isinstance(event, ev.FleeRolled | ev.Attacked):
            self.rolls[event.seat] = event
        if text := describe(self.game.setup, event):
            self.log.append(Entry(text, event))
