"""Lets the coach follow a game of Last Night on Earth as the screen shows it."""

from collections.abc import Iterator

from lnoe_gui.last_night.model.events import Event
from lnoe_gui.teaching.coach import Coach, Tip
from lnoe_gui.teaching.last_night.coach_decisions import tips_for_decision
from lnoe_gui.teaching.last_night.coach_events import tips_for_event
from lnoe_gui.teaching.last_night.coach_tips import TIPS
from lnoe_gui.ui.last_night.play.hot_seat import HotSeat
from lnoe_gui.ui.last_night.play.play import Play


class CoachWatch:
    def __init__(self, coach: Coach, play: Play) -> None:
        self._coach = coach
        self._play = play

    def see(self, event: Event) -> None:
        view = self._play.stage.view
        if view.winner:
            self._coach.move_on()
        else:
            tips = tips_for_event(event, view, self._play.game.derived) if view.round else ()
            self._coach.see((view.round, view.side), tips)

    def update(self) -> None:
        play = self._play
        peeking = play.seating.peeking if isinstance(play.seating, HotSeat) else None
        self._coach.ask((play.game.number, peeking) if play.is_waiting else None, self._tips())

    def _tips(self) -> Iterator[Tip]:
        play, seating = self._play, self._play.seating
        if isinstance(seating, HotSeat) and seating.shares_screen:
            if seating.is_waiting:
                yield TIPS["calling-wait"].after("The table has paused, in case anybody has a card")
            elif seating.peeking:
                yield TIPS["standing-orders"].after(f"The {seating.peeking.title()}' cards are up")
        if play.picker:
            yield from tips_for_decision(play.picker.decision, play.game.table)
