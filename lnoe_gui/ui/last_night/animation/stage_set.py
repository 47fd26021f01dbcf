"""What stands on the stage, for the choreography to move."""

from collections.abc import Collection, Iterable
from typing import Protocol

from pygame import Vector2

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.events import CardPlayed, Event
from lnoe_gui.last_night.model.state import Side, World
from lnoe_gui.ui.last_night.animation.figure_motion import Troupe
from lnoe_gui.ui.last_night.animation.narration import Log
from lnoe_gui.ui.last_night.animation.props import HeldCard, StagedFight
from lnoe_gui.ui.play.props import Prop
from lnoe_gui.ui.play.stage import BaseStage


class Aim(Protocol):
    def __call__(self, places: Iterable[Vector2], close: bool = False) -> float:
        """Send the camera to where figures stand. Returns the seconds that it needs."""


class StageSet(BaseStage):
    game: Game

    def __init__(self, game: Game, sides: Collection[Side]) -> None:
        """`sides` are those with a person at the screen."""
        super().__init__(game)
        self.sides = sides
        self.told_sides = sides if len(sides) == 1 else ()
        """Whose secrets the log and the animation may show."""
        self.aim: Aim = lambda places, close=False: 0
        self.last_focus = Vector2()

    def _start_at(self, view: World, shown: int) -> None:
        self._start_after(shown)
        self.view = view
        self.troupe = Troupe(self.game.board, view)
        self.log = Log(self.game.derived, view)
        self.fight: StagedFight | None = None

    def replace_prop(self, prop: Prop) -> None:
        """Put on a prop of which there is one at a time."""
        self.props = [*(old for old in self.props if type(old) is not type(prop)), prop]

    @property
    def open_cards(self) -> list[HeldCard]:
        """The docked cards that can be read now, newest first. The others wait for their place."""
        return self.props_of(HeldCard)[::-1][: 1 if self.fight else 2]

    def dock(self, held: HeldCard) -> None:
        """It takes the place of any copy, which would say the same."""
        copies = [old for old in self.props_of(HeldCard) if old.card == held.card]
        self.props = [*(old for old in self.props if old not in copies), held]

    def keep_up(self, card: str, seconds: float) -> None:
        """Show a card that is still to resolve for this much longer, putting it back if need be."""
        held = next((prop for prop in self.props_of(HeldCard) if prop.card == card), None)
        if held:
            held.duration = max(held.duration, held.elapsed + seconds)
            self.dock(held)
            return
        plays = (e for e in reversed(self.game.events[: self.shown]) if isinstance(e, CardPlayed))
        target = next((play.target for play in plays if play.card == card), None)
        self.dock(HeldCard(seconds, card, "Being played", target=target))

    def upcoming(self) -> list[Event]:
        return self.game.events[self.shown : self.shown + 3]
