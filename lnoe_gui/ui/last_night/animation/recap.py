"""A stretch of play in a few lines, the worst news first."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Literal, NamedTuple

from lnoe_gui.last_night.model.state import Side
from lnoe_gui.words import counted, some_of

Topic = Literal[
    "died",
    "wounded",
    "killed",
    "news",
    "found",
    "played",
    "healed",
    "rose",
    "moved",
    "walked",
    "searched",
]
_MOST_LINES, _MOST_NEWS, _MOST_NAMES = 4, 2, 4


class Happening(NamedTuple):
    topic: Topic
    subject: str
    """A name; for news, a sentence; and where zombies are counted, what tells one from another."""
    side: Side | None = None
    """Whose doing it is. With none, it belongs in either side's recap."""


def recap_of(happenings: Iterable[Happening], side: Side | None) -> str:
    """Of what one side did, or with none, of everything."""
    told: defaultdict[Topic, Counter[str]] = defaultdict(Counter)
    for happening in happenings:
        if side is None or happening.side in (None, side):
            told[happening.topic][happening.subject] += 1
    for name in told["died"]:
        del told["wounded"][name]

    def named(topic: Topic, words: str) -> str:
        names = [name + f" (×{count})" * (count > 1) for name, count in told[topic].items()]
        return words.format(some_of(names, _MOST_NAMES)) if names else ""

    def tallied(topic: Topic, noun: str, plural: str = "", verb: str = "") -> str:
        return f"{counted(len(told[topic]), noun, plural)} {verb or topic}" if told[topic] else ""

    comings = (
        tallied("rose", "zombie"),
        tallied("moved", "zombie"),
        tallied("walked", "Hero", "Heroes", "moved"),
        tallied("searched", "Hero", "Heroes"),
    )
    lines = (
        named("died", "{} died"),
        named("wounded", "Wounded: {}"),
        tallied("killed", "zombie"),
        *list(told["news"])[-_MOST_NEWS:],
        named("found", "Found: {}"),
        named("played", "Played: {}"),
        named("healed", "Healed: {}"),
        " · ".join(filter(None, comings)),
    )
    return "\n".join([line for line in lines if line][:_MOST_LINES])
