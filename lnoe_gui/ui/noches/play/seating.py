"""Who answers in Noches de Sangre. Each seat is a side of its own."""

from collections.abc import Sequence

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.engine.decision import PASS, Decision, Option
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.kinds import Do
from lnoe_gui.ui.play.seating import BaseSeating


class Seating(BaseSeating[int]):
    game: Game
    _undo_stop = "You have made no move since sitting down, so there is nothing to undo."
    _mover: int | None = None
    """The person whose last move nothing has fixed yet."""

    def side_of(self, seat: int) -> int:
        return seat

    def reply(self, asked: Decision, *, on_show: bool) -> Option | Decision | None:
        """The computer never plays ahead of the screen. It is quick enough for this thread."""
        if not on_show:
            return None
        if asked.seat in self.people:
            return self._only_answer(asked) or asked
        return asked.option(player_for(self.match.players[asked.seat]).choose(turn_for(self.game)))

    def _only_answer(self, asked: Decision) -> Option | None:
        """Moving objects is no answer: the game stops for that whenever it could matter."""
        answers = [option for option in asked.options if option.kind != Do.REARRANGE]
        return answers[0] if len(answers) == 1 else None

    def is_automatic(self, decision: Decision) -> bool:
        return decision.seat in self.people

    def answered(self, asked: Decision, option: Option, news: Sequence[Event]) -> None:
        """The rules decide whether a move can be undone. This remembers what fixed it."""
        if self._mover not in (None, asked.seat) and option.kind != PASS:
            self._fix(f"{self.game.setup.name(asked.seat)} has chosen", "a rival's plan")
        if asked.seat in self.people and not self._only_answer(asked):
            self._mover = asked.seat
        barrier = next(filter(None, (event.undo_barrier for event in news)), None)
        if barrier and self._mover is not None:
            self._fix(barrier, "what was hidden")

    def _fix(self, cause: str, secret: str) -> None:
        self._undo_stop = f"{cause} since that move, so it stands: you would now know {secret}."
        self._mover = None

    def word_undo_stop(self, reason: str) -> str:
        return self._undo_stop
