"""What stands on the stage, for the choreography to move."""

from collections.abc import Collection, Iterable, Mapping
from typing import Protocol

from pygame import Vector2

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.state import Side, World
from lnoe_gui.last_night.telling.escape import Escape
from lnoe_gui.storage.person import Person
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.last_night.animation.card_dock import MOST_OPEN, CardDock
from lnoe_gui.ui.last_night.animation.figure_motion import Gesture, Troupe, footing
from lnoe_gui.ui.last_night.animation.narration import Log
from lnoe_gui.ui.last_night.animation.props import (
    CHEST,
    FADE_SECONDS,
    Floater,
    HeldCard,
    Light,
    Scene,
    StagedFight,
)
from lnoe_gui.ui.play.props import Prop
from lnoe_gui.ui.play.stage import BaseStage


class Aim(Protocol):
    def __call__(self, places: Iterable[Vector2], close: bool = False) -> float:
        """Send the camera to where figures stand. Returns the seconds that it needs."""


class StageSet(BaseStage):
    game: Game

    def __init__(self, game: Game, sides: Collection[Side], named: Mapping[int, Person]) -> None:
        """`sides` are those with a person at the screen, and `named` those people, by seat."""
        super().__init__(game)
        self.named = named
        self.sides = sides
        self.told_sides = sides if len(sides) == 1 else ()
        """Whose secrets the log and the animation may show."""
        self.people = [seat for seat in range(game.setup.players) if game.side_of(seat) in sides]
        """The seats whose choices are made at the screen."""
        self.aim: Aim = lambda places, close=False: 0
        self.last_focus = Vector2()

    def _start_at(self, view: World, shown: int) -> None:
        self._start_after(shown)
        self.view = view
        self.troupe = Troupe(self.game.board, view)
        self.log = Log(self.game.derived, view, self.named)
        self.dock = CardDock(view)
        self.fight: StagedFight | None = None
        self.wave: tuple[object, list[Vector2]] = None, []
        """The horde's latest move, and what the camera frames of it, if not the whole."""
        self.escape: Escape | None = None
        """Once it has set off, neither its vehicle nor those aboard stand on the board."""
        self.lingering = 0.0
        """Seconds until the figures have done what they began. Only their like may join in."""

    @property
    def open_cards(self) -> list[HeldCard]:
        """The docked cards that can be read now. The others wait for their place."""
        places = 0 if self.scene else min(self.dock.places, 1 if self.fight else MOST_OPEN)
        return self.dock.cards[:places]

    @property
    def scene(self) -> Scene | None:
        return next(iter(self.props_of(Scene)), None)

    def is_watching(self, side: Side) -> bool:
        """Whether the people at the screen did not choose this, and so need longer to follow it."""
        return all(self.game.side_of(seat) != side for seat in self.people)

    def footing_in(self, zone: int) -> Vector2:
        return footing(self.game.board.zones[zone])

    def at(self, figure: int) -> Vector2:
        """Where it stands. For one that has gone, where the action is."""
        miniature = self.troupe.miniatures.get(figure)
        return (miniature.slot if miniature else self.last_focus).copy()

    def gesture(self, figure: int, gesture: Gesture, seconds: float) -> None:
        miniature = self.troupe.miniatures.get(figure)
        if miniature and not miniature.is_leaving:
            miniature.begin(gesture, seconds)

    def say(self, figure: int, text: str, colour: Colour, picture: str = "") -> None:
        """Over a figure's head, in place of what was said there before."""
        place = self.at(figure) + 2.4 * CHEST
        said = [old for old in self.props_of(Floater) if old.place == place]
        self.props = [prop for prop in self.props if prop not in said]
        self.props.append(Floater(1.2, place, colour, text, picture))

    def replace_prop(self, prop: Prop) -> None:
        """Put on a prop of which there is one at a time."""
        self.props = [*(old for old in self.props if type(old) is not type(prop)), prop]

    def light(self, seconds: float, place: Vector2, shade: Colour) -> None:
        before = next((light.colour for light in self.props_of(Light)), theme.WHITE)
        self.replace_prop(Light(seconds + FADE_SECONDS, place, shade, before))
