"""Lets the coach follow a game of Last Night on Earth as the screen shows it."""

from lnoe_gui.engine.decision import Decision
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.teaching.coach import Coach
from lnoe_gui.teaching.last_night.coach_cues import (
    outdated_tips,
    tips_for_decision,
    tips_for_event,
    tips_for_the_table,
)
from lnoe_gui.teaching.last_night.coach_tips import TIPS
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.play.hot_seat import HotSeat


class CoachWatch:
    def __init__(self, coach: Coach, stage: Stage) -> None:
        self._coach = coach
        self._stage = stage
        self._decision: int | None = None

    def see(self, event: Event) -> None:
        stage = self._stage
        if self._coach.is_on and stage.view.round:
            self._coach.offer(tips_for_event(event, stage.view, stage.game.derived))

    def at_one_screen(self, seating: HotSeat) -> None:
        if seating.is_waiting:
            self._coach.offer([TIPS["calling-wait"]], urgent=True)
        elif seating.peeking:
            self._coach.offer([TIPS["standing-orders"]], urgent=True)

    def update(self, asked: Decision | None) -> None:
        game, coach = self._stage.game, self._coach
        if not coach.is_on:
            self._decision = None
        elif asked and self._decision != game.number:
            self._decision = game.number
            coach.withdraw(outdated_tips(game.table.world))
            coach.offer(tips_for_decision(asked, game.table), urgent=True)
            coach.offer(tips_for_the_table(game.table))
