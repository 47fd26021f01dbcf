"""A game wound back and forth. It looks like a game to a table, but takes no answers."""

from abc import abstractmethod
from typing import Any

from lnoe_gui.engine.controller import AnyGame, Chapter, Controller
from lnoe_gui.teaching.timeline import Timeline


class BaseRecording(Controller[Any]):
    """It comes before a game's own class among the bases of that game's recording."""

    history: tuple[Any, ...]
    timeline: Timeline

    @abstractmethod
    def _apply(self, event: Any) -> None: ...

    @abstractmethod
    def _with_fresh_chance(self, checkpoint: bytes, seed: int) -> AnyGame: ...

    def wind_to(self, position: int) -> None:
        turn = self.timeline.turns[self.timeline.turn_at(position)]
        self._load(turn.chapter.checkpoint)
        self.decision, self.events = None, list(self.history[: turn.start])
        self.run_to(position)

    def run_to(self, position: int) -> None:
        for event in self.history[len(self.events) : position]:
            self._apply(event)
            self.events.append(event)

    def new_game(self, start: Chapter, seed: int) -> AnyGame:
        """From a checkpoint. The replay has shown what came next, so chance starts anew."""
        earlier = [turn.chapter for turn in self.timeline.turns if turn.start < start.events]
        game = self._with_fresh_chance(start.checkpoint, seed)
        game.restore_history(list(self.history[: start.events]), earlier)
        return game
