"""`lnoe check` for a TOML file: a lesson, a puzzle, or any game's content."""

import re
from pathlib import Path

from lnoe_gui.cli.game_commands import COMMANDS, Content, Facts, Finding
from lnoe_gui.errors import InputError
from lnoe_gui.games import GAMES
from lnoe_gui.reading import read_text
from lnoe_gui.teaching.lessons.check import rehearse
from lnoe_gui.teaching.lessons.format import KINDS, Lesson, shipped_lessons
from lnoe_gui.teaching.lessons.shelf import read_own_lesson
from lnoe_gui.user_content.faults import checked_id
from lnoe_gui.user_content.folders import FOLDERS, id_of
from lnoe_gui.words import counted

_LESSON_KEYS = (
    *Lesson.__struct_fields__,
    "say",
    "look",
    "do",
    "goal",
    "solution",
    "hint",
    "success",
)


def check_content(path: Path) -> Finding:
    return _kind_of(path).check(path)


def _kind_of(path: Path) -> Content:
    main, *others = map(COMMANDS.of, GAMES)
    lesson = Content(_lesson, _LESSON_KEYS, ("lesson",), _shipped_ids)
    contents = [*main.contents, lesson, *(content for game in others for content in game.contents)]
    text = read_text(path)
    for content in contents:
        if content.pattern and re.search(content.pattern, text, re.MULTILINE):
            return content
    checked_id(path)
    for content in contents:
        if any(path.absolute().parent.match(FOLDERS[kind]) for kind in content.kinds):
            return content
    # The keys are only counted, so that a file with a typo still gets its own kind's message.
    keys = set(re.findall(r"^[^\w#\n]*(\w+)", text.lower(), re.MULTILINE))

    def likeness(content: Content) -> float:
        # A file that changes one value of a shipped sheet may have too few keys to tell by.
        return len(keys.intersection(content.keys)) + (id_of(path) in content.shipped()) / 2

    if likeness(best := max(contents, key=likeness)):
        return best
    rest = " or ".join(["a lesson", *(game.contents_named for game in others)])
    raise InputError(
        f"{path.name} is not {main.contents_named}, nor {rest}: it has none of their keys."
    )


def _shipped_ids() -> list[str]:
    return [name for kind in KINDS for name in shipped_lessons(kind)]


def _lesson(path: Path) -> Finding:
    lesson = read_own_lesson(path)
    answers = rehearse(lesson)
    facts: Facts = {"kind": lesson.kind, "id": lesson.id, "title": lesson.title}
    if lesson.is_puzzle:
        words = f"the {lesson.difficulty} puzzle '{lesson.title}'. "
        words += f"Its solution wins in {counted(answers, 'answer')}."
        return facts | {"difficulty": lesson.difficulty, "answers": answers}, words
    steps = sum(len(part.step) for part in lesson.part)
    words = f"the lesson '{lesson.title}', of {counted(steps, 'step')} and a challenge. "
    words += "It plays to its end."
    return facts | {"steps": steps}, words


def require_text(path: Path, **texts: str) -> None:
    for key, text in texts.items():
        if not any(char.isprintable() and not char.isspace() for char in text):
            raise InputError(f"{path.name}: '{key}' cannot be empty.")
