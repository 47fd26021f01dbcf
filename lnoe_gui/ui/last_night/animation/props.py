"""The passing things that an event puts on stage: dice, banners, flying cards, sparks."""

from dataclasses import dataclass, field

from pygame import Vector2

from lnoe_gui.last_night.model.events import Outcome, Rolled, Spot
from lnoe_gui.last_night.model.state import Bout, Side
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.play.props import Prop

TUMBLE_SECONDS = 0.5


@dataclass
class Floater(Prop):
    """Words or a token that rise from a place on the board."""

    place: Vector2
    colour: Colour
    text: str = ""
    picture: str = ""


@dataclass
class Burst(Prop):
    """A flash of light that throws out specks."""

    place: Vector2
    colour: Colour
    radius: float = 0.7


@dataclass
class Tracer(Prop):
    start: Vector2
    end: Vector2
    colour: Colour


@dataclass
class FlyingCard(Prop):
    card: str
    side: Side
    source: Spot
    target: Spot


@dataclass
class DiceThrow(Prop):
    roll: Rolled
    place: Vector2 | None


@dataclass
class Banner(Prop):
    title: str
    side: Side
    detail: str = ""


@dataclass
class HeldCard(Prop):
    """A card held up to be read. A played one stays up while it can be answered."""

    card: str
    caption: str
    cancelled: bool = False
    target: int | None = None
    """The figure that it is played on."""


@dataclass
class StagedFight:
    bout: Bout
    hero_picture: str
    zombie_picture: str
    place: Vector2
    changes: list[tuple[str, str]] = field(default_factory=list)
    """Each rule that has changed the dice, and how."""
    rolling: tuple[int, ...] = ()
    since_change: float = TUMBLE_SECONDS
    outcome: Outcome | None = None
    verdict: str = ""
