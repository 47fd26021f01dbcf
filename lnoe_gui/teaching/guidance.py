"""What a game's help and its coach say, from `assets/content/guidance`."""

from collections.abc import Iterable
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
    taught: dict[str, list[str]]
    """By lesson, the ids of the tips that it makes needless."""

    def taught_in(self, lessons: Iterable[str]) -> set[str]:
        return {tip for lesson in lessons for tip in self.taught.get(lesson, ())}


@cache
def guidance_of(game_id: str) -> Guidance:
    return convert(read_toml(ASSETS / "content" / "guidance" / f"{game_id}.toml"), Guidance)
