"""Plurals, lists and percentages, as every part of the program words them."""

import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache


@lru_cache
def counted(count: int, noun: str, plural: str = "") -> str:
    """Such as "1 die" or "1,200 games"."""
    return f"{count:,} {noun if abs(count) == 1 else plural or f'{noun}s'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """Such as "A, B and C"."""
    words = list(words)
    return f" {last} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def some_of(words: Sequence[str], most: int = 5) -> str:
    """Such as "A, B and 7 more"."""
    return listed(
        (*words[: most - 1], f"{len(words) - most + 1:,} more") if words[most:] else words
    )


def commas(things: Iterable[object]) -> str:
    return ", ".join(map(str, things))


def sentence(text: str) -> str:
    """With a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def mid_sentence(text: str) -> str:
    """With a small first letter, and the rest as it is."""
    return text[:1].lower() + text[1:]


def tidy_name(name: str) -> str:
    """A typed name as it is shown: one line of printable text."""
    words = "".join(char for char in name if char.isprintable() or char.isspace()).split()
    return unicodedata.normalize("NFC", " ".join(words))


def with_the(name: str) -> str:
    """A place's name as it reads in a sentence: "the Church", "The Plant"."""
    return name if name.lower().startswith("the ") else f"the {name}"


def headed(title: str, words: str) -> str:
    """With a colon between them, unless the title has a closing mark of its own."""
    return f"{title} {words}" if title.endswith(("!", "…", "...")) else f"{title}: {words}"


def percent(chance: Fraction) -> str:
    """Only the certain is 100%, and only the impossible 0%."""
    rounded = round(chance * 100)
    if 0 < chance < 1 and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"


def a_chance(chance: float) -> str:
    """Such as "a 50% chance" or "an 83% chance"."""
    share = f"{chance:.0%}"
    return f"{'an' if share.startswith(('8', '11', '18')) else 'a'} {share} chance"
