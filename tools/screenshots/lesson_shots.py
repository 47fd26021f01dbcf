"""The lessons and puzzles, and a pupil who takes them with the mouse by following the arrow."""

import time
from collections.abc import Callable

import pygame

from lnoe_gui.storage.progress import record_progress
from lnoe_gui.teaching.lessons.format import shipped_lessons
from lnoe_gui.teaching.lessons.runner import Phase
from lnoe_gui.ui import routes
from lnoe_gui.ui.last_night.teaching.lesson_table import LessonTable
from tools.last_night.puppet import LastNightPuppet
from tools.screenshots.studio import Sitter, shot

_MOST_CLICKS = 80


def settled(person: LastNightPuppet) -> LessonTable:
    """The lesson's table, once it is waiting for the player."""

    def is_waiting() -> bool:
        table = person.app.scene
        assert isinstance(table, LessonTable)
        if not table.painter.board.backdrop.is_ready:
            # Frames drawn now would only take time from the painter.
            time.sleep(0.05)
        return table.is_waiting

    person.wait_until(is_waiting)
    person.frame(pygame.Event(pygame.WINDOWEXPOSED))
    assert isinstance(person.app.scene, LessonTable)
    return person.app.scene


def follow(person: LastNightPuppet) -> None:
    """One click at a settled table: on the arrow's mark, or else on the button that leads on."""
    table = person.table
    assert isinstance(table, LessonTable)
    if table.arrow:
        person.click(person._reachable(table.arrow))
    else:
        person.click(("lesson", table.guide.page.controls[0].label))


def follow_until(person: LastNightPuppet, is_there: Callable[[LessonTable], object]) -> LessonTable:
    for _ in range(_MOST_CLICKS):
        if is_there(table := settled(person)):
            return table
        follow(person)
    raise LookupError("the lesson never got there")


def _open(person: Sitter, name: str, index: int, kind: str = "lesson") -> LessonTable:
    """A negative index counts back from the end, where the challenge is."""
    routes.to_lesson(person.app, shipped_lessons(kind)[name])
    runner = person.table.guide.runner
    runner.go_to(index % runner.length)
    settled(person)
    person.let_the_paint_dry()
    return settled(person)


@shot
def lessons(person: Sitter) -> None:
    for name in ("moving", "search", "fights"):
        record_progress(name)
    routes.to_lessons(person.app)
    person.frame()


@shot
def puzzles(person: Sitter) -> None:
    for name in ("into-the-trees", "running-start", "herding"):
        record_progress(name)
    routes.to_lessons(person.app, shipped_lessons("puzzle")["herding"])
    person.frame()


@shot
def puzzle(person: Sitter) -> None:
    _open(person, "through-her-cards", 0, "puzzle")


@shot
def lesson_move(person: Sitter) -> None:
    _open(person, "moving", 2)
    follow(person)
    settled(person)


@shot
def lesson_fight(person: Sitter) -> None:
    _open(person, "fights", 2)


@shot
def lesson_failed(person: Sitter) -> None:
    table = _open(person, "moving", -1)
    person.click(person._reachable(("zone", table.play.game.board.zone_named("C4"))))
    settled(person)


@shot
def lesson_menu(person: Sitter) -> None:
    _open(person, "moving", 0)
    person.press_button("Menu")


@shot
def first_game_offer(person: Sitter) -> None:
    _open(person, "zombies", -1)
    follow_until(person, lambda table: table.guide.page.phase == Phase.WON)
    follow(person)
