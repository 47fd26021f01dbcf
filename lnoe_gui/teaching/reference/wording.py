"""Words as the search takes them, whatever their case, accents, punctuation or endings."""

import re
import unicodedata
from functools import cache

from msgspec import Struct, convert

from lnoe_gui.paths import ASSETS
from lnoe_gui.reading import read_toml

_SHORTEST_STEM = 3


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    fillers: str
    synonyms: dict[str, str]


@cache
def _wording() -> Wording:
    return convert(read_toml(ASSETS / "content" / "reference" / "wording.toml"), Wording)


@cache
def _fillers() -> frozenset[str]:
    return frozenset(_wording().fillers.split())


@cache
def synonyms() -> dict[str, str]:
    """By the stem of a player's word, the stem of the reference's."""
    listed = _wording().synonyms.items()
    return {stem(theirs): stem(ours) for ours, words in listed for theirs in words.split()}


def words_of(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    return re.findall(r"[^\W_]+", bare)


def is_filler(word: str) -> bool:
    return word in _fillers()


def telling(words: list[str]) -> list[str]:
    """Without those that only make a question of it, unless there are no others."""
    return [word for word in words if not is_filler(word)] or words


def key_of(words: list[str]) -> str:
    """Each word after a space, so that `in` finds a `stem` at the beginnings of words."""
    return "".join(f" {word}" for word in words)


def stem(word: str) -> str:
    short = re.sub(r"(ing|ed|e?s|e)$", "", word)
    return f" {short if len(short) >= _SHORTEST_STEM else word}"
