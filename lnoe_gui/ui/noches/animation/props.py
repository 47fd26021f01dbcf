"""Things that are on the table only while an event is being shown."""

from dataclasses import dataclass
from typing import Literal

from lnoe_gui.keys import Key
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.play.props import Prop


@dataclass
class Flight(Prop):
    """A card on its way. Its place at the end stays empty until it lands."""

    card: str
    start: Key
    end: Key
    turns_over: bool = False


@dataclass
class Token(Prop):
    """An icon on its way."""

    icon: str
    start: Key
    end: Key


@dataclass
class Floater(Prop):
    words: str
    colour: Colour
    place: Key
    icon: str = ""


@dataclass
class Showing(Prop):
    """A card held up to be read."""

    card: str
    caption: str


@dataclass
class Banner(Prop):
    """News in place of the Central Line's heading, which stays while play goes on."""

    words: str


@dataclass
class Tableau(Prop):
    """A scene for a great moment, in place of the middle of the table."""

    kind: Literal["slaying", "death", "feeding", "last-night", "sunrise", "overrun"]
    title: str
    words: str
    cast: tuple[tuple[str, str], ...] = ()
    """The cards in it, each with what is written under it."""


@dataclass
class Tumble(Prop):
    seat: int


@dataclass
class Slash(Prop):
    place: Key
    colour: Colour


@dataclass
class Glide(Prop):
    """The calendar's token, from this day to the view's."""

    start: int
