"""A game's part in the command line. Every start reads it, so it imports no rules."""

from collections.abc import Mapping
from typing import NamedTuple

from lnoe_gui.games import GamePart

ABOUT_LEVEL = "random, easy, normal or hard (default: {left_out})"


class Flag(NamedTuple):
    """One of set-up, which `play` and `simulate` share. Its value is an id."""

    name: str
    about: str
    metavar: str = "ID"
    repeats: bool = False


class Flags(NamedTuple):
    setup: tuple[Flag, ...]
    seats: str
    """What --players may be."""
    advice: str
    """For somebody who has given another game's flag."""
    switches: Mapping[str, str] = {}
    """Those that only `play` has, with their help."""
    phrases: tuple[Flag, ...] = ()
    """Those that only `play` has, and whose value may be typed as several words."""
    starters: tuple[str, ...] = ()
    """What `new` can write."""


FLAGS = GamePart[Flags]("cli.{}.flags:FLAGS")
