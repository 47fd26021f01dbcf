"""Moves a game along: asks the computer, waits for people, and saves."""

from typing import TYPE_CHECKING

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.engine.decision import PASS, Decision, Option
from lnoe_gui.noches.game import Game
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.ui.noches.play.undo_stop import UndoStop

if TYPE_CHECKING:
    from lnoe_gui.ui.app import App


class Driver:
    def __init__(self, app: "App", match: Match[Game]) -> None:
        self.match = match
        self.game = match.game
        self.people = [seat for seat, player in enumerate(match.players) if player == PERSON]
        self.asking: Decision | None = None
        """The decision that is on the screen, waiting for a person."""
        self._app = app
        self._undo_stop = UndoStop(self.game.setup, self.people)
        self._unsaved = True

    def update(self, *, shown: bool) -> None:
        """The computer never plays ahead of the screen. It is quick enough for this thread."""
        decision = self.game.decision
        if decision is None:
            self.save()
        elif shown and decision.seat not in self.people:
            player = player_for(self.match.players[decision.seat])
            self.answer(decision.option(player.choose(turn_for(self.game))))
        elif shown and not self.asking:
            self.asking = decision
            self.save()

    def answer(self, option: Option, *, automatic: bool = False) -> None:
        """`automatic` marks the later parts of one click."""
        self.asking = None
        # If the rules fail on this answer, the last good autosave must not be replaced.
        self._unsaved = False
        decision, seen = self.game.decision, len(self.game.events)
        self.game.answer(option.id, automatic=automatic)
        self._unsaved = True
        assert decision is not None
        self._undo_stop.note(decision.seat, self.game.events[seen:], passed=option.kind == PASS)

    def why_not_undo(self) -> str | None:
        refusal = self.game.why_not_undo(self.people)
        return self._undo_stop.reason if refusal and self.game.decision else refusal

    def undo(self) -> None:
        self.game.undo(self.people)
        self.asking, self._unsaved = None, True

    def save(self) -> None:
        if self._unsaved:
            self._unsaved = False
            self._app.saves.autosave(self.match)
