"""The passing things that an event puts on stage: dice, banners, flying cards, sparks."""

from dataclasses import dataclass, field
from typing import Literal

from pygame import Vector2

from lnoe_gui.last_night.model.events import Outcome, Rolled, Spot
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Bout, Figure, Side
from lnoe_gui.last_night.telling.escape import Escape
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.pacing import DrawnAhead
from lnoe_gui.ui.play.props import Prop

TUMBLE_SECONDS = 0.29
LAST_STAND_SECONDS = 0.8
"""For which the dice tumble when a Hero's life is at stake."""
CHEST = Vector2(0, -0.5)
"""From where a figure stands."""
FADE_SECONDS = 0.35
FLIP_SECONDS = 0.8
"""Until a token that is being turned shows its face."""
INKS: dict[Side, Colour] = {HEROES: theme.GOLD, ZOMBIES: theme.ROT}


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
class Fireball(Prop):
    place: Vector2


@dataclass
class Getaway(Prop):
    escape: Escape


@dataclass
class Tracer(Prop):
    start: Vector2
    end: Vector2
    colour: Colour


@dataclass
class Swing(Prop):
    """A weapon in its Hero's hands, brought down on a zombie or, if it `is_aimed`, fired."""

    picture: str
    start: Vector2
    end: Vector2
    is_aimed: bool = False


@dataclass
class Light(Prop):
    """The board takes on a shade, but for a pool of light around a place."""

    place: Vector2
    shade: Colour
    before: Colour = theme.WHITE

    @property
    def colour(self) -> Colour:
        lit = theme.mix(self.before, self.shade, min(1, self.elapsed / FADE_SECONDS))
        return theme.mix(theme.WHITE, lit, min(1, (self.duration - self.elapsed) / FADE_SECONDS))


@dataclass
class Sting(Prop):
    """The edges of the picture flash red."""


@dataclass
class Shake(Prop):
    strength: float
    """In design pixels."""


@dataclass
class Scene(Prop):
    """A big moment: the letterbox, and a large picture beside its place, if it has any."""

    kind: Literal["death", "figures", "face", "blast", "token", "horizon"]
    place: Vector2 | None
    pictures: tuple[str, ...]
    colour: Colour
    title: str = ""
    detail: str = ""
    numeral: str = ""
    """On a token's face, if that has no picture."""
    follows_another: bool = False
    being_drawn: DrawnAhead | None = None


@dataclass
class FlyingCard(Prop):
    card: str
    side: Side
    source: Spot
    target: Spot


@dataclass
class DiceThrow(Prop):
    roll: Rolled
    portrait: str
    """Of whoever threw them."""


@dataclass
class Banner(Prop):
    """Words in the caption lane. It may have only a title, or only a detail."""

    title: str
    colour: Colour
    detail: str = ""


@dataclass
class Notice(Prop):
    """Too much to read in passing, so it is docked."""

    title: str
    side: Side
    detail: str


@dataclass
class HeldCard(Prop):
    """A docked card, with the time that it takes to read."""

    card: str
    caption: str
    cancelled: bool = False
    target: int | None = None
    """The figure that it is played on."""


@dataclass
class StagedFight:
    bout: Bout
    fighters: tuple[Figure, Figure]
    """The view's own Hero and zombie, so their wounds keep up."""
    changes: list[tuple[str, str]] = field(default_factory=list)
    """Each rule that has changed the dice, and how."""
    used: list[str] = field(default_factory=list)
    """The items and abilities that have been used in it."""
    is_last_stand: bool = False
    """It began with the Hero one wound from death."""
    rolling: tuple[int, ...] = ()
    tumble: float = TUMBLE_SECONDS
    """How long its dice take to land."""
    since_change: float = 1000
    outcome: Outcome | None = None
    verdict: str = ""
    spared: bool = False
    """The loser's wound has been prevented."""
    is_done: bool = False
    """Play has gone on, and it is docked only to be read."""

    @property
    def is_rolling(self) -> bool:
        return bool(self.rolling) and self.since_change < self.tumble

    @property
    def rules(self) -> list[str]:
        """Every weapon, card and ability that has had a part in it."""
        bout = self.bout
        rules = [self.fighters[1].weapon, *(die.rule for die in bout.dice), bout.wins_ties]
        rules += [bout.lethal, *(rule for rule, _ in self.changes), *self.used]
        return list(dict.fromkeys(filter(None, rules)))
