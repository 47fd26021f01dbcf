"""Finding pages by any of their names or words, whatever the case, accents or punctuation."""

import re
import unicodedata
from dataclasses import dataclass
from difflib import get_close_matches

from lnoe_gui.teaching.reference.markup import plain_lines
from lnoe_gui.teaching.reference.pages import Book, Page

_FILLERS = frozenset(
    ("a", "an", "the", "of", "to", "in", "on", "is", "do", "does", "can", "i", "how", "what")
)
_SHORTEST_STEM = 3
_LIKENESS = 0.75


def words_of(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    return re.findall(r"[^\W_]+", bare)


def _key(text: str) -> str:
    """Each word after a space, so that `in` finds the beginnings of words."""
    return "".join(f" {word}" for word in words_of(text))


def _stem(word: str) -> str:
    stem = re.sub(r"(ing|ed|e?s|e)$", "", word)
    return f" {stem if len(stem) >= _SHORTEST_STEM else word}"


@dataclass(frozen=True)
class Hit:
    page: Page
    why: str
    """The other name or the sentence that matched; else what kind of page it is."""


class _Entry:
    def __init__(self, page: Page) -> None:
        self.page = page
        about = page.kind or page.chapter
        self._names = [(_key(page.title), about)]
        self._names += [(_key(alias), f"Also called {alias}") for alias in page.aliases]
        self._names += [(_key(tag), about) for tag in page.tags]
        lines = plain_lines(page.text)
        sentences = [part for line in lines for part in re.split(r"(?<=\.) (?=[A-Z])", line)]
        house = [f"House design: {page.house}"] if page.house else []
        self._sentences = [(_key(words), words) for words in (about, *sentences, *house)]
        self.everything = "".join(key for key, _ in (*self._names, *self._sentences))

    def rank(self, phrases: set[str], stems: list[str]) -> tuple[tuple[int, int], str]:
        """Lower is better: a whole name, then the words of one, then the text."""
        ranks = []
        for place, (name, why) in enumerate(self._names):
            if phrases & {name, name.removeprefix(" the")}:
                ranks.append(((0, min(place, 1)), why))
            elif all(stem in name for stem in stems):
                ranks.append(((1 + bool(place), name.count(" ")), why))
        if ranks:
            return min(ranks, key=lambda rank: rank[0])
        key, why = max(self._sentences, key=lambda s: sum(stem in s[0] for stem in stems))
        is_named = any(stem in self._names[0][0] for stem in stems)
        is_together = all(stem in key for stem in stems)
        return (5 - is_named - is_together, -sum(map(self.everything.count, stems))), why


class Index:
    def __init__(self, book: Book) -> None:
        self._entries = [_Entry(page) for page in book]
        self._everything = "".join(entry.everything for entry in self._entries)
        self._vocabulary = sorted(set(self._everything.split()))

    def search(self, query: str) -> list[Hit]:
        """The pages that have every word, or a word that begins so, best first."""
        words = [self._corrected(word) for word in words_of(query)]
        if not words:
            return []
        telling = [word for word in words if word not in _FILLERS] or words
        stems = [_stem(word) for word in telling]
        phrases = {_key(" ".join(words)), _key(" ".join(telling))}
        ranked = [
            (*entry.rank(phrases, stems), entry.page)
            for entry in self._entries
            if all(stem in entry.everything for stem in stems)
        ]
        return [Hit(page, why) for _, why, page in sorted(ranked, key=lambda found: found[0])]

    def _corrected(self, word: str) -> str:
        """A word that no page has is taken for a slip."""
        if _stem(word) in self._everything:
            return word
        return next(iter(get_close_matches(word, self._vocabulary, 1, _LIKENESS)), word)
