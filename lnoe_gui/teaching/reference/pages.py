"""Pages, and the book that orders them and links them together."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from lnoe_gui.errors import InputError
from lnoe_gui.reading import read_toml
from lnoe_gui.teaching.reference.markup import MARKED, link, links_in


class Page(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    chapter: str
    text: str
    """In the markup of `markup`."""
    kind: str = ""
    """A line under the title, such as "Hero card · Item"."""
    picture: str = ""
    """Its name under assets/art."""
    card: str = ""
    """A card to show whole, which the game's illustrator draws."""
    diagrams: tuple[str, ...] = ()
    """Also drawn by the illustrator."""
    aliases: tuple[str, ...] = ()
    """Other names for it. They are shown, and searched."""
    tags: tuple[str, ...] = ()
    """Other words that a search finds it by."""
    terms: tuple[str, ...] = ()
    """Words that, in this letter case, become a link here when another page first uses them."""
    house: str = ""
    """What in it is this project's own design."""
    see: tuple[str, ...] = ()


class Book:
    """Chapters, and the pages in each, keep the order in which they are given."""

    def __init__(self, pages: Iterable[Page]) -> None:
        self._pages: dict[str, Page] = {}
        self.chapters: dict[str, list[Page]] = {}
        for page in pages:
            if self._pages.setdefault(page.id, page) is not page:
                raise InputError(f"Two pages of the reference are called '{page.id}'.")
            self.chapters.setdefault(page.chapter, []).append(page)
        self._terms = {term: p.id for p in reversed(self._pages.values()) for term in p.terms}
        terms = "|".join(map(re.escape, sorted(self._terms, key=len, reverse=True))) or "(?!)"
        self._linkable = re.compile(rf"{MARKED.pattern}|^## .*|(?<![\w-])({terms})(?![\w-])", re.M)

    def __contains__(self, page_id: object) -> bool:
        return page_id in self._pages

    def __iter__(self) -> Iterator[Page]:
        return (page for pages in self.chapters.values() for page in pages)

    def __getitem__(self, page_id: str) -> Page:
        return self._pages[page_id]

    def linked(self, page_id: str) -> Page:
        """A page as it is read: with other pages' terms made links, and its "See also"."""
        page = self[page_id]
        reached = {page.id, *links_in(page.text)}

        def make_link(found: re.Match[str]) -> str:
            target = self._terms.get(found[0])
            if target is None or target in reached or found[0] in page.title:
                return found[0]
            reached.add(target)
            return link(found[0], target)

        text = self._linkable.sub(make_link, page.text)
        others = [self[other] for other in dict.fromkeys(page.see) if other in self]
        if also := [link(other.title, other.id) for other in others if other.id not in reached]:
            text += f"\n## See also\n{' · '.join(also)}"
        return replace(page, text=text)


def read_pages(path: Path) -> list[Page]:
    """A file is one chapter: its name as `chapter`, then a table for each page, by id."""
    tables = read_toml(path)
    chapter = tables.pop("chapter", path.stem)
    pages = []
    for page_id, fields in tables.items():
        try:
            given = msgspec.convert(fields, dict[str, object])
            pages.append(msgspec.convert({"id": page_id, "chapter": chapter, **given}, Page))
        except msgspec.ValidationError as error:
            raise InputError(f"{path.name}, page '{page_id}': {error}.") from error
    return pages
