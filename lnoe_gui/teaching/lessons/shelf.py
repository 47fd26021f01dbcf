"""The lessons that are installed: those that ship, and the player's own."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from lnoe_gui.errors import InputError
from lnoe_gui.games import GAMES, MAIN_GAME
from lnoe_gui.lenient_toml import as_id, known_name, merged, read_table
from lnoe_gui.paths import ASSETS
from lnoe_gui.teaching.lessons.format import Lesson, lesson_from, lessons_of, shipped_lessons
from lnoe_gui.user_content.faults import read_each
from lnoe_gui.user_content.folders import FOLDERS, Listing, files_of, id_of, listing
from lnoe_gui.user_content.starters import Starter, filled, shipped_text

LONGEST = {"title": 40, "summary": 100}
"""The characters that fit in the list."""
_COURSE_OF = {game: list(entry.courses)[-1] for game, entry in GAMES.items()}
"""A course says which game a lesson is of. The player's own are listed apart from it."""
_PICTURE = "cards/back-hero"


class _Shelf(NamedTuple):
    lessons: dict[str, Lesson]
    faults: list[str]


def installed_lessons() -> dict[str, Lesson]:
    """In the order in which they are taken, with the player's own last."""
    return _shelf().lessons


def lesson_faults() -> list[str]:
    return _shelf().faults


def own_lessons() -> list[Lesson]:
    return [lesson for name, lesson in installed_lessons().items() if name not in shipped_lessons()]


def course_of(lesson: Lesson) -> list[Lesson]:
    """It and those that it is taken with. Ours are as they ship."""
    return lessons_of(lesson.course) if lesson.id in shipped_lessons() else own_lessons()


def lesson_after(lesson: Lesson) -> Lesson | None:
    later = (each.id for each in course_of(lesson) if each.order > lesson.order)
    return installed_lessons().get(next(later, ""))


def read_own_lesson(path: Path) -> Lesson:
    """With a shipped id it gives only what it changes, and keeps that lesson's place."""
    table, ours = read_table(path), shipped_lessons().get(id_of(path))
    blank = {"course": _COURSE_OF[MAIN_GAME], "order": 1, "picture": _PICTURE}
    fields = merged(msgspec.to_builtins(ours) if ours else blank, table)
    lesson = lesson_from(fields | {"id": id_of(path)}, path)
    for key, longest in LONGEST.items():
        if (length := len(getattr(lesson, key))) > longest:
            raise InputError(f"{path.name}: '{key}' has {length} characters, and {longest} fit.")
    if ours and lesson.game != ours.game:
        raise InputError(f"{path.name}: 'course' must be '{ours.course}'. Or rename the file.")
    try:
        picture = lesson.picture and _picture(lesson.picture)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error
    if ours:
        return replace(lesson, picture=picture, course=ours.course, order=ours.order)
    return replace(lesson, picture=picture, course=_COURSE_OF[lesson.game])


def _starter_text(new_id: str, title: str) -> str:
    return shipped_text("lesson", new_id) or filled("lesson.toml", id=new_id, title=title)


LESSON_STARTER = Starter("lesson", LONGEST["title"], _starter_text)


def _picture(name: str) -> str:
    art = ASSETS / "art"
    names = [path.relative_to(art).with_suffix("").as_posix() for path in art.rglob("*.webp")]
    folder = as_id(name).partition("-")[0]
    alike = [each for each in names if each.startswith(folder)]
    return known_name("picture", "picture", name, alike or [_PICTURE])


def _shelf() -> _Shelf:
    return _read(listing(*FOLDERS)) if files_of("lesson") else _Shelf(shipped_lessons(), [])


@lru_cache(maxsize=1)
def _read(_files: Listing) -> _Shelf:
    faults: list[str] = []
    own, ours = dict(read_each("lesson", _rehearsed, faults)), shipped_lessons()
    lessons = {name: own.get(name, lesson) for name, lesson in ours.items()}
    added = sorted((own[name] for name in own if name not in ours), key=lambda each: each.order)
    lessons |= {each.id: replace(each, order=order) for order, each in enumerate(added, 1)}
    return _Shelf(lessons, faults)


def _rehearsed(path: Path) -> Lesson:
    from lnoe_gui.teaching.lessons.check import rehearse

    lesson = read_own_lesson(path)
    rehearse(lesson)
    return lesson
