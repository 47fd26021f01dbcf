"""What a game's help and its coach say, from `assets/content/guidance`."""

from functools import cache

from msgspec import Struct, convert

from lnoe_gui.paths import ASSETS
from lnoe_gui.reading import read_toml
from lnoe_gui.teaching.coach import Tip


class HelpTopic(Struct, frozen=True):
    picture: str
    heading: str
    words: str
    page: str
    """The page of the reference that says more."""


class Guidance(Struct, frozen=True):
    controls: list[tuple[str, str]]
    help: dict[str, list[HelpTopic]]
    """The tabs of "Quick rules", each with up to six topics."""
    tips: dict[str, Tip]


@cache
def guidance_of(game_id: str) -> Guidance:
    return convert(read_toml(ASSETS / "content" / "guidance" / f"{game_id}.toml"), Guidance)
