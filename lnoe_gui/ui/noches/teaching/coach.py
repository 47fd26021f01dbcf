"""Lets the coach follow a game of Noches de Sangre as the screen shows it."""

from lnoe_gui.noches.events import Event
from lnoe_gui.teaching.coach import Coach
from lnoe_gui.teaching.noches.coach import tips_for_decision, tips_for_event
from lnoe_gui.ui.noches.play.play import Play


class CoachWatch:
    def __init__(self, coach: Coach, play: Play) -> None:
        self._coach = coach
        self._play = play

    def see(self, event: Event) -> None:
        play, view = self._play, self._play.view
        if view.winner:
            self._coach.move_on()
        else:
            # It changes between a feeding, the turning up of cards, a search and a fight.
            moment = view.day, play.stage.is_feeding, view.step == "search"
            self._coach.see(moment, tips_for_event(event, view, play.setup))

    def update(self) -> None:
        play, picker = self._play, self._play.picker
        tips = tips_for_decision(picker.decision, play.view, play.setup) if picker else ()
        self._coach.ask(play.game.number if picker else None, tips)
