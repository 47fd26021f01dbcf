"""Finding pages by a name, or by a question as somebody would type it."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from math import log

from lnoe_gui.teaching.reference.markup import plain_lines
from lnoe_gui.teaching.reference.pages import Book, Page
from lnoe_gui.teaching.reference.wording import is_filler, key_of, stem, synonyms, telling, words_of

_LIKENESS = 0.75
_IN_A_NAME = 2
"""What a word is worth in a title, an alias or a tag. In the text it is worth up to 1."""
_RULES_FIRST = 1.4
"""A question is more often about a rule than about one of the many cards that mention it."""
_NEAR_ENOUGH = 0.5
"""Of the best score, for a page that lacks some of the words."""

Term = tuple[str, ...]
"""The stem of a word that was typed, and of what it may stand for."""


@dataclass(frozen=True)
class Hit:
    page: Page
    why: str
    """The other name or the sentence that matched; else what kind of page it is."""


def _gist(words: list[str]) -> frozenset[str]:
    return frozenset(map(stem, telling(words)))


def _weight_in(key: str, terms: dict[Term, float]) -> float:
    return sum(weight for term, weight in terms.items() if any(each in key for each in term))


class _Entry:
    def __init__(self, page: Page) -> None:
        self.page = page
        about = page.kind or page.chapter
        aliases = ((alias, f"Also called {alias}") for alias in page.aliases)
        names = [(page.title, about), *aliases, *((tag, "") for tag in page.tags)]
        self._names = [(key_of(words_of(n)), _gist(words_of(n)), why) for n, why in names]
        self._all_names = "".join(key for key, *_ in self._names)
        lines = plain_lines(page.text)
        sentences = [part for line in lines for part in re.split(r"(?<=\.) (?=[A-Z])", line)]
        house = [f"House design: {page.house}"] if page.house else []
        self._sentences = [(key_of(words_of(each)), each) for each in (about, *sentences, *house)]
        self.everything = self._all_names + "".join(key for key, _ in self._sentences)

    def has(self, term: Term) -> bool:
        return any(each in self.everything for each in term)

    def named(self, typed: str, gist: frozenset[str]) -> tuple[tuple[int, int], str] | None:
        """Lower is better: a whole name, one in other words, then the beginnings of a name."""
        ranks = []
        for place, (key, its_gist, why) in enumerate(self._names):
            if typed in (key, key.removeprefix(" the")):
                ranks.append(((0, min(place, 1)), why))
            elif gist == its_gist:
                ranks.append(((1, abs(len(key) - len(typed))), why))
            elif why and all(stem(word) in key for word in typed.split()):
                ranks.append(((2 + bool(place), key.count(" ")), why))
        return min(ranks, default=None)

    def score(self, terms: dict[Term, float]) -> tuple[float, str]:
        """And the sentence that has most of the words. Words that stand together count again."""
        found = {term: weight for term, weight in terms.items() if self.has(term)}
        key, sentence = max(self._sentences, key=lambda each: _weight_in(each[0], found))
        score = _weight_in(key, found) + _IN_A_NAME * _weight_in(self._all_names, found)
        for term, weight in found.items():
            times = sum(map(self.everything.count, term))
            score += weight * times / (times + 1)
        score *= sum(found.values()) / sum(terms.values())
        return score * (1 if "/" in self.page.id else _RULES_FIRST), sentence


class Index:
    def __init__(self, book: Book) -> None:
        self._entries = [_Entry(page) for page in book]
        self._everything = "".join(entry.everything for entry in self._entries)
        self._vocabulary = sorted(set(self._everything.split()))

    def search(self, query: str) -> list[Hit]:
        """Best first: the pages that have every word, and the best of those that have some."""
        words = [self._corrected(word) for word in words_of(query)]
        terms, typed, gist = self._terms(words), key_of(words), _gist(words)
        entries = (entry for entry in self._entries if any(map(entry.has, terms)))
        scored = [(*entry.score(terms), entry) for entry in entries]
        least = _NEAR_ENOUGH * max((score for score, *_ in scored), default=0)
        ranked = []
        for score, sentence, entry in scored:
            rank, why = entry.named(typed, gist) or ((4, 0), "")
            if score >= least or all(map(entry.has, terms)):
                ranked.append(((rank, -score), Hit(entry.page, why or sentence)))
        return [hit for _, hit in sorted(ranked, key=lambda each: each[0])]

    def _terms(self, words: list[str]) -> dict[Term, float]:
        """Those that some page has. The fewer have it, the more it weighs."""
        terms: dict[Term, float] = {}
        for typed in map(stem, telling(words)):
            term = (typed, synonyms()[typed]) if typed in synonyms() else (typed,)
            if pages := sum(entry.has(term) for entry in self._entries):
                terms[term] = log(1 + len(self._entries) / pages)
        return terms

    def _corrected(self, word: str) -> str:
        """A word that no page has is taken for a slip."""
        if is_filler(word) or stem(word) in synonyms() or stem(word) in self._everything:
            return word
        return next(iter(get_close_matches(word, self._vocabulary, 1, _LIKENESS)), word)
