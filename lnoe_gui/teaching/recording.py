"""A game wound back and forth. It looks like a game to a table, but takes no answers."""

from abc import abstractmethod
from typing import Any

from lnoe_gui.engine.controller import AnyGame, Controller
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

    def new_game(self, turn: int, seed: int) -> AnyGame:
        """From the start of a turn. The replay has shown what came next, so chance starts anew."""
        *earlier, last = (each.chapter for each in self.timeline.turns[: turn + 1])
        game = self._with_fresh_chance(last.checkpoint, seed)
        game.restore_history(list(self.history[: last.events]), earlier)
        return game
