"""Lets the coach follow a game of Last Night on Earth as the screen shows it."""

from typing import TYPE_CHECKING

from lnoe_gui.last_night.model.view import apply, seen_by
from lnoe_gui.teaching.coach import Coach
from lnoe_gui.teaching.last_night.coach_cues import (
    outdated_tips,
    tips_for_decision,
    tips_for_event,
    tips_for_the_table,
)
from lnoe_gui.teaching.last_night.coach_tips import TIPS

if TYPE_CHECKING:
    from lnoe_gui.ui.last_night.play.play import Play


class CoachWatch:
    def __init__(self, coach: Coach, play: "Play") -> None:
        self._coach = coach
        self._play = play
        self._decision: int | None = None
        self.catch_up()
        if play.is_live and not play.is_lesson:
            coach.offer([TIPS["winning"]], urgent=True)

    def catch_up(self) -> None:
        """Start from the game as it stands, as after an undo."""
        game = self._play.game
        # The stage can show many events in a frame, and a cue needs the table just after each.
        self._view, self._read = game.view(()), len(game.events)

    def update(self) -> None:
        play, game, coach = self._play, self._play.game, self._coach
        for event in game.events[self._read : play.stage.shown]:
            self._read += 1
            public = seen_by(event, ())
            apply(self._view, public)
            if coach.is_on and self._view.round:
                coach.offer(tips_for_event(public, self._view, game.fixtures))
        if not coach.is_on:
            self._decision = None
        elif play.picker and self._decision != game.number:
            self._decision, decision = game.number, play.picker.decision
            coach.withdraw(outdated_tips(game.table.world))
            coach.offer(tips_for_decision(decision, game.table), urgent=True)
            coach.offer(tips_for_the_table(game.table))
