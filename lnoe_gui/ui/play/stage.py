"""Plays a game's events one after another. Its view is never ahead of what has been shown."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from pygame import Vector2

from lnoe_gui.engine.controller import Controller
from lnoe_gui.ui.play.props import Prop

PropT = TypeVar("PropT", bound=Prop)
_FOR_EVER = 1000


class BaseStage(ABC):
    def __init__(self, game: Controller[Any]) -> None:
        self.game = game
        self.version = 0
        """Rises whenever the view changes."""
        self.cues: list[tuple[str, Vector2 | None]] = []
        """Sounds for the scene to play, and where they come from."""
        self.watch: Callable[[Any], object] = lambda event: None
        """Told what everybody sees of each event, just after the view has taken it in."""
        self.skipping = False

    @abstractmethod
    def catch_up(self) -> None:
        """Show the game as it stands, after a load or an undo."""

    @abstractmethod
    def _act_out(self, event: Any) -> Iterator[float]:
        """Show an event in beats, and yield how long each lasts. The last calls `_count`."""

    def _start_after(self, shown: int) -> None:
        self.shown = shown
        self.props: list[Prop] = []
        self._wait = 0.0
        self._beats = self._all_beats()
        self.version += 1

    def _all_beats(self) -> Iterator[float]:
        while True:
            yield from self._act_out(self.game.events[self.shown])

    def _count(self, public: object) -> None:
        """The view has taken in the event."""
        self.shown += 1
        self.version += 1
        self.watch(public)

    @property
    def unshown(self) -> int:
        return len(self.game.events) - self.shown

    @property
    def is_busy(self) -> bool:
        return self._wait > 0 or self.unshown > 0

    def props_of(self, kind: type[PropT]) -> list[PropT]:
        return [prop for prop in self.props if isinstance(prop, kind)]

    def update(self, seconds: float, speed: float) -> None:
        """A speed of 0 is Instant."""
        instant = self.skipping or not speed
        self._pass_time(seconds * speed)
        while self.unshown > 0 and (instant or self._wait <= 0):
            self._wait = next(self._beats)
        if instant:
            self.hurry()
            del self.cues[:-1]

    def hurry(self) -> None:
        """Finish the beat that is being shown."""
        self._pass_time(_FOR_EVER)

    def finish(self) -> None:
        """Make way at once for a replay's next step."""
        self.update(0, speed=0)

    def _pass_time(self, seconds: float) -> None:
        self._wait = max(0, self._wait - seconds)
        for prop in self.props:
            prop.elapsed += seconds
        self.props = [prop for prop in self.props if prop.elapsed < prop.duration]
