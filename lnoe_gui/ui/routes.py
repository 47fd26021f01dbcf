"""The ways back to the title, and on to a table or a lesson of either game.

Those scenes lead to all the others, so importing them here, late, avoids a circle. It also
keeps the tables' code out of the time to the first frame.
"""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

from lnoe_gui.errors import InputError
from lnoe_gui.storage.match import AnyMatch, is_last_night, is_noches
from lnoe_gui.storage.saves import LAST_NIGHT

if TYPE_CHECKING:
    from lnoe_gui.teaching.lessons.format import Lesson
    from lnoe_gui.ui.app import App
    from lnoe_gui.ui.scene import Scene


def to_title(app: "App") -> None:
    from lnoe_gui.ui.scenes.title import TitleScene

    app.leave_game(lambda: app.switch_to(TitleScene(app)))


def to_table(app: "App", match: AnyMatch) -> None:
    app.leave_game(lambda: carry_on(app, match))


def carry_on(app: "App", match: AnyMatch) -> None:
    """To a table without a question, for a match that takes over from the one being played."""
    if is_last_night(match):
        from lnoe_gui.ui.last_night.table_scene import TableScene

        _sit_at(app, TableScene(app, match))
    elif is_noches(match):
        from lnoe_gui.ui.noches.entry import table_for

        _sit_at(app, table_for(app, match))
    app.playing = match


def to_noches_set_up(app: "App") -> None:
    """It lies over the title, so that Back leads there."""
    from lnoe_gui.ui.noches.entry import set_up

    to_title(app)
    set_up(app)


def to_lessons(app: "App") -> None:
    """The list lies over the title, so that Back leads there."""
    from lnoe_gui.teaching.lessons.shelf import installed_lessons
    from lnoe_gui.ui.teaching.lesson_list import LessonList

    try:
        installed_lessons()
    except InputError as error:
        app.notify(str(error))
    else:
        to_title(app)
        app.push(LessonList(app))


def to_lesson(app: "App", lesson: "Lesson | None" = None) -> None:
    """The first of all, if none is given. If it cannot be set out, say why and stay."""
    from lnoe_gui.teaching.lessons.shelf import installed_lessons
    from lnoe_gui.ui.teaching.lesson_guide import Guide

    try:
        lesson = lesson or next(iter(installed_lessons().values()))
        guide = Guide(app, lesson)
    except InputError as error:
        app.notify(str(error))
        return
    if lesson.game == LAST_NIGHT:
        from lnoe_gui.ui.last_night.teaching.lesson_table import LessonTable

        _sit_at(app, LessonTable(app, guide))
    else:
        from lnoe_gui.ui.noches.entry import lesson_table_for

        _sit_at(app, lesson_table_for(app, guide))


def _sit_at(app: "App", table: "Scene") -> None:
    app.switch_to(table)
    # Free the last table now. What is left lasts all game, and scanning it would cost a frame.
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def to_saved_table(app: "App", load: Callable[[], AnyMatch]) -> None:
    """If the save cannot be read, say why and stay."""

    def open_it() -> None:
        app.saves.flush()
        try:
            match = load()
        except InputError as error:
            app.notify(str(error))
        else:
            carry_on(app, match)

    app.leave_game(open_it)
