"""The lessons and puzzles that are installed: those that ship, and the player's own."""

from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from lnoe_gui.errors import InputError
from lnoe_gui.lenient_toml import merged, read_table
from lnoe_gui.teaching.lessons.format import (
    KINDS,
    LAST_COURSE,
    Lesson,
    lesson_from,
    shipped_folder,
    shipped_lessons,
)
from lnoe_gui.user_content.art_checks import shipped_picture
from lnoe_gui.user_content.faults import read_each
from lnoe_gui.user_content.folders import FOLDERS, Listing, files_of, id_of, listing
from lnoe_gui.user_content.starters import Starter, filled

LONGEST = {"title": 40, "summary": 100}
"""The characters that fit in the list."""
_PICTURE = "cards/back-hero"


class _Shelf(NamedTuple):
    by_kind: dict[str, dict[str, Lesson]]
    faults: list[str]


def installed_lessons(kind: str = "lesson") -> dict[str, Lesson]:
    """Or puzzles. In the order in which they are taken, with the player's own last."""
    return _shelf().by_kind[kind]


def lesson_faults() -> list[str]:
    return _shelf().faults


def is_own(lesson: Lesson) -> bool:
    return lesson.id not in shipped_lessons(lesson.kind)


def course_of(lesson: Lesson) -> list[Lesson]:
    """It and those that it is taken with."""
    alike = installed_lessons(lesson.kind).values()
    if is_own(lesson):
        return list(filter(is_own, alike))
    return [each for each in alike if each.course == lesson.course and not is_own(each)]


def lesson_after(lesson: Lesson) -> Lesson | None:
    return next((each for each in course_of(lesson) if each.order > lesson.order), None)


def read_own_lesson(path: Path) -> Lesson:
    """With a shipped id it gives only what it changes, and keeps that lesson's place."""
    table = read_table(path)
    # A new puzzle of ours must not swallow a lesson that a player wrote under the same name.
    puzzles = {} if "part" in table else shipped_lessons("puzzle")
    ours = (puzzles | shipped_lessons()).get(id_of(path))
    fields = merged(msgspec.to_builtins(ours) if ours else {"order": 1, "picture": _PICTURE}, table)
    lesson = lesson_from(fields | {"id": id_of(path)}, path)
    for key, longest in LONGEST.items():
        if (length := len(getattr(lesson, key))) > longest:
            raise InputError(f"{path.name}: '{key}' has {length} characters, and {longest} fit.")
    if ours and lesson.game != ours.game:
        raise InputError(f"{path.name}: 'course' must be '{ours.course}'. Or rename the file.")
    try:
        picture = lesson.picture and shipped_picture(lesson.picture)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error
    if ours:
        return replace(lesson, picture=picture, course=ours.course, order=ours.order)
    return replace(lesson, picture=picture, course=LAST_COURSE[lesson.game])


def _starter_text(kind: str, new_id: str, title: str) -> str:
    # Whichever was asked for, a file with a shipped lesson's id changes that lesson.
    for shipped in ("lesson", kind):
        if new_id in shipped_lessons(shipped):
            return (shipped_folder(shipped) / f"{new_id}.toml").read_text("utf-8")
    return filled(f"{kind}.toml", title=title)


LESSON_STARTER = Starter("lesson", LONGEST["title"], partial(_starter_text, "lesson"))
PUZZLE_STARTER = LESSON_STARTER._replace(text=partial(_starter_text, "puzzle"))


def _shelf() -> _Shelf:
    return _read(listing(*FOLDERS)) if files_of("lesson") else _shelved([], [])


@lru_cache(maxsize=1)
def _read(_files: Listing) -> _Shelf:
    faults: list[str] = []
    return _shelved([lesson for _, lesson in read_each("lesson", _rehearsed, faults)], faults)


def _shelved(written: list[Lesson], faults: list[str]) -> _Shelf:
    by_kind = {kind: dict(shipped_lessons(kind)) for kind in KINDS}
    added = dict.fromkeys(KINDS, 0)
    for lesson in sorted(written, key=lambda each: each.order):
        added[lesson.kind] += is_own(lesson)
        order = added[lesson.kind] if is_own(lesson) else lesson.order
        by_kind[lesson.kind][lesson.id] = replace(lesson, order=order)
    return _Shelf(by_kind, faults)


def _rehearsed(path: Path) -> Lesson:
    from lnoe_gui.teaching.lessons.check import rehearse

    lesson = read_own_lesson(path)
    rehearse(lesson)
    return lesson
