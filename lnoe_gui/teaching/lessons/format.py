"""What a lesson's file holds, and reading one. Nothing here knows a game."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.games import GAMES, MAIN_GAME
from lnoe_gui.lenient_toml import Table, as_id, convert, read_table
from lnoe_gui.paths import ASSETS

MOST_SENTENCES = 2
MOST_LETTERS = 190
"""What the panel holds in the smallest window."""
KINDS = ("lesson", "puzzle")
_SENTENCE_END = re.compile(r"[.?!]['\"’”]?(?:\s+(?=[A-Z0-9])|$)")

Position = dict[str, Any]
"""The game's own description of a table. Its `Subject` reads it."""
Difficulty = Literal["easy", "medium", "hard"]


class Course(Struct, frozen=True):
    title: str
    game: str


COURSES = {
    course: Course(title, game)
    for game, entry in GAMES.items()
    for course, title in entry.courses.items()
}
LAST_COURSE = {game: list(entry.courses)[-1] for game, entry in GAMES.items()}
"""Puzzles and the player's own lessons are listed apart, so their course only names their game."""


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Step(_Table, frozen=True):
    """With neither `do` nor `attempt`, it is only read."""

    say: str
    look: tuple[str, ...] = ()
    script: tuple[str, ...] = ()
    """Answers that the lesson gives first, for any seat, each as soon as it is offered."""
    until: tuple[str, ...] = ()
    """The game runs on until these facts hold, and only then is the step shown."""
    do: tuple[str, ...] = ()
    """The answers that the player may give."""
    goal: tuple[str, ...] = ()
    """The player goes on answering until these facts hold. Without them, one answer will do."""
    attempt: str = ""
    """A thing to click, to see the rules refuse it."""
    point: str = ""
    """A thing to point at, in place of the first answer of `do`."""
    wrong: str = ""


class Part(_Table, frozen=True):
    step: Annotated[tuple[Step, ...], Meta(min_length=1)]
    position: Position = field(default_factory=dict)


class Failure(_Table, frozen=True):
    when: Annotated[tuple[str, ...], Meta(min_length=1)]
    say: str


class Challenge(_Table, frozen=True):
    say: str
    hint: str
    success: str
    goal: Annotated[tuple[str, ...], Meta(min_length=1)]
    solution: Annotated[tuple[str, ...], Meta(min_length=1)]
    fail: Annotated[tuple[Failure, ...], Meta(min_length=1)]
    look: tuple[str, ...] = ()
    script: tuple[str, ...] = ()
    """The other seats' answers, each given as soon as it is offered."""
    position: Position = field(default_factory=dict)


class Lesson(_Table, frozen=True, omit_defaults=True):
    """With no `part`, it is a puzzle."""

    id: str
    title: str
    summary: str
    order: int
    challenge: Challenge
    part: Annotated[tuple[Part, ...], Meta(min_length=1)] = ()
    course: str = LAST_COURSE[MAIN_GAME]
    difficulty: Difficulty = "medium"
    """Of a puzzle."""
    picture: str = ""
    """Under assets/art, for the list."""
    reference: str = ""
    """The page of the reference that has these rules."""
    position: Position = field(default_factory=dict)
    """What every position of the lesson has, unless it says otherwise."""

    @property
    def game(self) -> str:
        return COURSES[self.course].game

    @property
    def is_puzzle(self) -> bool:
        return not self.part

    @property
    def kind(self) -> str:
        return "puzzle" if self.is_puzzle else "lesson"


def read_lesson(path: Path) -> Lesson:
    """It checks the form and the wording. `rehearse` checks that the lesson can be played."""
    return lesson_from({**read_table(path), "id": path.stem}, path)


def lesson_from(fields: Table, path: Path) -> Lesson:
    try:
        lesson = convert(fields, Lesson)
        lesson = replace(lesson, course=as_id(lesson.course))
        _check(lesson)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error
    return lesson


def shipped_folder(kind: str) -> Path:
    return ASSETS / "content" / f"{kind}s"


def shipped_lessons(kind: str = "lesson") -> dict[str, Lesson]:
    """Or puzzles. In the order in which they are taken."""
    return _shipped(kind)


@cache
def _shipped(kind: str) -> dict[str, Lesson]:
    lessons = map(read_lesson, shipped_folder(kind).glob("*.toml"))
    courses = list(COURSES)
    in_order = sorted(lessons, key=lambda lesson: (courses.index(lesson.course), lesson.order))
    return {lesson.id: lesson for lesson in in_order}


def lessons_of(course: str) -> list[Lesson]:
    return [lesson for lesson in shipped_lessons().values() if lesson.course == course]


def _check(lesson: Lesson) -> None:
    if lesson.course not in COURSES:
        hint = suggestion(lesson.course, COURSES)
        raise InputError(f"there is no course '{lesson.course}'. {hint}")
    _check_words(f"the {lesson.kind}", title=lesson.title, summary=lesson.summary)
    for part_number, part in enumerate(lesson.part, 1):
        for number, step in enumerate(part.step, 1):
            where = f"part {part_number}, step {number}"
            _check_words(where, say=step.say, **({"wrong": step.wrong} if step.wrong else {}))
            if step.do and step.attempt:
                raise InputError(f"in {where}, give 'do' or 'attempt', not both.")
            if (step.goal or step.point) and not step.do:
                raise InputError(f"in {where}, 'goal' and 'point' need a 'do'.")
    challenge = lesson.challenge
    _check_words("the challenge", say=challenge.say, hint=challenge.hint, success=challenge.success)
    for number, failure in enumerate(challenge.fail, 1):
        _check_words(f"challenge, fail {number}", say=failure.say)


def _check_words(where: str, **texts: str) -> None:
    for key, words in texts.items():
        if not words.strip() or not words.isprintable():
            raise InputError(f"in {where}, '{key}' must be one line of text.")
        if len(words) > MOST_LETTERS:
            fault = f"has {len(words)} characters, and {MOST_LETTERS} fit"
            raise InputError(f"in {where}, '{key}' {fault}.")
        if len(_SENTENCE_END.findall(words)) > MOST_SENTENCES:
            raise InputError(f"in {where}, '{key}' has more than two sentences.")
