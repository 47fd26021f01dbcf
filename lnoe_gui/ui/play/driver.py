"""Moves a game along: takes the answers that need nobody, waits for people, and saves."""

from typing import Any

from lnoe_gui.engine.controller import Answered
from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.storage.autosave import SaveWriter
from lnoe_gui.storage.formats import SAVE_FORMAT
from lnoe_gui.ui.play.seating import BaseSeating

_ANSWERS_PER_FRAME = 4
_EVENTS_AHEAD = 24
"""The computer plays only so far ahead of the screen, so a save is near what was last seen."""


class Driver:
    is_live = True
    """False for a game that is only watched: nothing can be undone, stopped or advised on."""
    bar_height = 0
    """What its own controls take from the foot of the table, in design pixels."""
    is_lesson = False
    """A lesson does its own teaching, so it has no coach and no hints."""
    banner_height = 0
    """Of a lesson's panel, above the board."""

    def __init__(self, seating: BaseSeating[Any], saves: SaveWriter | None = None) -> None:
        """A lesson or a replay has no `saves`: it must not replace the game that Continue opens."""
        self.seating = seating
        self.game = seating.game
        self.asking: Decision | None = None
        """The decision that is on the screen, waiting for a person."""
        self._saves = saves
        # Imported now, so that the first autosave does not hold up a frame.
        SAVE_FORMAT.of(self.game.game_id)
        self._unsaved = True
        self._answered_for: list[int] = []
        """The seat of each of the people's latest choices, which may be the computer's."""

    @property
    def is_current(self) -> bool:
        """False once a lesson has moved on to another position."""
        return True

    def update(self, *, shown: bool, unshown: int) -> None:
        """`shown` says that the screen has caught up; `unshown` counts the events that wait."""
        events = len(self.game.events)
        if unshown > _EVENTS_AHEAD:
            return
        for _ in range(_ANSWERS_PER_FRAME if shown else 1):
            decision = self.game.decision
            if decision is None:
                self.save()
            if decision is None or self.asking:
                return
            on_show = shown and events == len(self.game.events)
            reply = self.seating.reply(decision, on_show=on_show)
            if isinstance(reply, Decision):
                self._ask(reply)
            if not isinstance(reply, Option):
                return
            automatic = self.seating.is_automatic(decision)
            if not automatic:
                self._answered_for.clear()
            self._take(reply, automatic=automatic)

    def objection(self, option: Option) -> str | None:
        """Why a person may not give an answer that the rules allow."""
        return None

    def answer(self, option: Option, *, automatic: bool = False) -> None:
        """A person's answer. `automatic` marks the later parts of one click."""
        if not automatic and self.game.decision:
            self._answered_for.append(self.game.decision.seat)
        self._take(option, automatic=automatic)
        if not automatic:
            self.save()

    def _ask(self, decision: Decision) -> None:
        self.asking = self.seating.put(decision)
        self.save()

    def _take(self, option: Option, *, automatic: bool) -> None:
        game, decision = self.game, self.game.decision
        assert decision is not None
        events, turns = len(game.events), len(game.chapters)
        # If the rules fail on this answer, the last good autosave must not be replaced.
        self.asking, self._unsaved = None, False
        game.answer(option.id, automatic=automatic)
        self._unsaved = True
        self.seating.answered(decision, option, game.events[events:])
        if len(game.chapters) != turns:
            self.save()

    @property
    def _undo_seats(self) -> list[int]:
        return self.seating.people + self._answered_for[-1:]

    def why_not_undo(self) -> str | None:
        reason = self.game.why_not_undo(self._undo_seats)
        return self.seating.word_undo_stop(reason) if reason and self.game.decision else reason

    def undo(self) -> None:
        self.seating.forget()
        self.game.undo(self._undo_seats)
        del self._answered_for[-1:]
        self._unsaved = True
        assert self.game.decision is not None
        self._ask(self.game.decision)

    def rewind(self, kept: int) -> list[Answered]:
        """For a call that has come just late."""
        self.asking, self._unsaved = None, True
        self._answered_for.clear()
        return self.game.rewind(kept)

    def close(self) -> None:
        self.seating.forget()
        self.save()

    def save(self, *, has_changed: bool = False) -> None:
        """`has_changed` tells of a change to the match that no answer has made."""
        if (self._unsaved or has_changed) and self._saves:
            self._unsaved = False
            self._saves.autosave(self.seating.match)
