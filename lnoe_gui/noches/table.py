"""What the rules work with: the state, and the only way to change it."""

from collections.abc import Callable, Iterable
from typing import NoReturn

from lnoe_gui.engine.controller import GameOver
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.scoring import best_seats, scores
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import HUMANS, Held, Side, State, Step
from lnoe_gui.noches.view import apply


class Table:
    def __init__(self, setup: Setup, state: State, record: Callable[[Event], None]) -> None:
        self.setup = setup
        self.state = state
        self.world = state.world
        self._record = record

    def emit(self, event: Event) -> None:
        apply(self.world, event)
        self._record(event)

    def face(self, held: Held) -> Card:
        return self.setup.card[held.card]

    def begin(self, step: Step, waiting: Iterable[int] = ()) -> None:
        self.emit(ev.StepBegan(step, tuple(waiting)))

    def next_seat(self, then: Step, waiting: Iterable[int] = ()) -> None:
        """Pass this step on, or begin the next if everybody alive has had it."""
        world = self.world
        if left := [seat for seat in world.waiting[1:] if world.teams[seat].alive]:
            self.begin(world.step, left)
        else:
            self.begin(then, waiting)

    def pick_from(self, pile: list[str]) -> str:
        """The card that a draw turns over. The event that shows it takes it from the pile."""
        for card in self.state.next_cards:
            if card in pile:
                self.state.next_cards.remove(card)
                return card
        return pile[self.state.dice.below(len(pile))]

    def pass_the_lead(self) -> None:
        others = [seat for seat in self.world.living if seat != self.world.leader]
        if others:
            self.emit(ev.LeaderPassed(others[0]))

    def replace_dead_leader(self) -> None:
        if not self.world.teams[self.world.leader].alive:
            self.pass_the_lead()

    def end_game(self, winner: Side) -> NoReturn:
        heroes = best_seats(scores(self.setup, self.world)) if winner == HUMANS else ()
        self.emit(ev.GameEnded(winner, heroes, tuple(team.mission for team in self.world.teams)))
        raise GameOver
