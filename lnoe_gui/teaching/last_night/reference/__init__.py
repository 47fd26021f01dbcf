"""The reference of Last Night on Earth: written rules, then everything in the catalogue."""

from functools import lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from lnoe_gui.errors import InputError
from lnoe_gui.games import LAST_NIGHT
from lnoe_gui.paths import ASSETS
from lnoe_gui.reading import read_toml
from lnoe_gui.teaching.last_night.reference.catalogue_pages import ratings_table, rule_pages
from lnoe_gui.teaching.last_night.reference.sheet_pages import building_pages, sheet_pages
from lnoe_gui.teaching.reference.controls import controls_page
from lnoe_gui.teaching.reference.pages import Book, Page, read_pages
from lnoe_gui.user_content.last_night.library import Library, installed

FOLDER = ASSETS / "content" / "reference"


class Addition(Struct, frozen=True, forbid_unknown_fields=True):
    """What is written by hand for a page that makes itself."""

    ruling: str = ""
    aliases: tuple[str, ...] = ()
    see: tuple[str, ...] = ()


def additions() -> dict[str, Addition]:
    path = FOLDER / "additions.toml"
    try:
        return msgspec.convert(read_toml(path), dict[str, Addition])
    except msgspec.ValidationError as error:
        raise InputError(f"{path.name}: {error}.") from error


def _with(page: Page, addition: Addition) -> Page:
    return replace(
        page,
        text=f"{page.text}\n## Rulings\n{addition.ruling}" if addition.ruling else page.text,
        aliases=page.aliases + addition.aliases,
        see=addition.see + page.see,
    )


def book() -> Book:
    return book_of(installed())


@lru_cache(maxsize=1)
def book_of(library: Library) -> Book:
    written = [page for path in sorted(FOLDER.glob("pages/*.toml")) for page in read_pages(path)]
    written = [replace(p, text=p.text.replace("{ratings}", ratings_table())) for p in written]
    written.append(controls_page(LAST_NIGHT, written[0].chapter, ("zoom", "move the camera")))
    made, added = (
        [*sheet_pages(library), *rule_pages(library), *building_pages(library)],
        additions(),
    )
    return Book([*written, *(_with(page, added.get(page.id, Addition())) for page in made)])
