"""All that a player has in the data folder, and how the game gets on with each thing."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from lnoe_gui.errors import InputError
from lnoe_gui.teaching.lessons.format import KINDS
from lnoe_gui.teaching.lessons.shelf import installed_lessons, is_own
from lnoe_gui.teaching.user_faults import find_all_faults
from lnoe_gui.user_content.folders import FOLDERS, MAX_FILES, files_of, id_of, in_home
from lnoe_gui.user_content.holdings import Holdings, Name, all_holdings, files_for
from lnoe_gui.user_content.packs.records import added_packs, read_record, record_path
from lnoe_gui.user_content.unused import unused_files

State = Literal["ready", "flawed", "left out", "unused"]
PACK = "pack"


class Belonging(NamedTuple):
    file: str
    """Its path in the data folder."""
    kind: str
    """Empty for a file that is of no kind."""
    id: str
    title: str
    state: State = "ready"
    remarks: tuple[str, ...] = ()
    """Its faults, or why it is not used."""
    parts: tuple[str, ...] = ()
    """The files that a pack brought, or those of the player's that anything else needs."""
    is_a_change: bool = False
    """It has the id of something that ships."""
    story: str = ""
    section: str = ""
    """The map that it is, or is played on."""


def inventory() -> list[Belonging]:
    """Packs first, then the kinds that need the most others, then what is of no kind."""
    holdings, faults = _with_lessons(all_holdings()), find_all_faults()
    things = {thing.file: thing for thing in (*_packs(holdings), *_files(holdings))}
    found: dict[State, tuple[str, ...]] = {"flawed": faults.flawed, "left out": faults.left_out}
    for state, sentences in found.items():
        for fault in sentences:
            named = (file for file in things if fault.startswith(f"{file}: "))
            file = next(named, fault.partition(": ")[0])
            thing = things.get(file, Belonging(file, "", "", file))
            remarks = (*thing.remarks, fault.removeprefix(f"{file}: "))
            things[file] = thing._replace(
                state=state if thing.kind else "left out", remarks=remarks
            )
    for pack in [thing for thing in things.values() if thing.kind == PACK]:
        parts = (things[part] for part in pack.parts if part in things)
        if remarks := tuple(f"In {part.file}: {each}" for part in parts for each in part.remarks):
            things[pack.file] = pack._replace(state="flawed", remarks=remarks)
    for file, why in unused_files(holdings.titles).items():
        things[file] = Belonging(file, "", "", file, "unused", (why,))
    return list(things.values())


def _with_lessons(holdings: Holdings) -> Holdings:
    lessons = [lesson for kind in KINDS for lesson in installed_lessons(kind).values()]
    titles = {("lesson", each.id): each.title for each in sorted(lessons, key=is_own)}
    own = {each.id for each in lessons if is_own(each)}
    shipped = {*holdings.shipped, *(name for name in titles if name[1] not in own)}
    return holdings._replace(titles={**holdings.titles, **titles}, shipped=shipped)


def _packs(holdings: Holdings) -> Iterator[Belonging]:
    for name in added_packs():
        title = holdings.titles.get(("scenario", name), name)
        pack = Belonging(in_home(record_path(name)), PACK, name, title)
        pack = _illustrated(pack, ("scenario", name), holdings)
        try:
            yield pack._replace(parts=tuple(read_record(name).files))
        except InputError as error:
            yield pack._replace(state="left out", remarks=(str(error),))


def _files(holdings: Holdings) -> Iterator[Belonging]:
    for kind in sorted(FOLDERS, key=lambda kind: kind != "scenario"):
        for path in files_of(kind)[:MAX_FILES]:
            name = kind, id_of(path)
            needs = files_for(holdings.with_needs([name])) if holdings.needs.get(name) else ()
            thing = Belonging(
                in_home(path),
                *name,
                holdings.titles.get(name, in_home(path).rpartition("/")[2]),
                parts=tuple(in_home(need) for need in needs if need != path),
                is_a_change=name in holdings.shipped,
            )
            yield _illustrated(thing, name, holdings)


def _illustrated(thing: Belonging, name: Name, holdings: Holdings) -> Belonging:
    maps = (each for kind, each in holdings.with_needs([name]) if kind == "section")
    return thing._replace(story=holdings.stories.get(name, ""), section=next(maps, ""))
