"""The ways back to the title, and on to a table, a lesson, a replay or the reference."""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

from lnoe_gui.errors import InputError
from lnoe_gui.games import MAIN_GAME
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.ui.app import App
from lnoe_gui.ui.entrance import ENTRANCE
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.scene_names import scene_called
from lnoe_gui.ui.teaching.companions import COMPANION

if TYPE_CHECKING:
    from lnoe_gui.teaching.lessons.format import Lesson


def to_title(app: App) -> None:
    app.leave_game(lambda: app.switch_to(scene_called("title")(app)))


def to_table(app: App, match: AnyMatch) -> None:
    app.leave_game(lambda: carry_on(app, match))


def carry_on(app: App, match: AnyMatch) -> None:
    """To a table without a question, for a match that takes over from the one being played."""
    _sit_at(app, ENTRANCE.of(match.game.game_id).table(app, match))
    app.playing = match


def to_lessons(app: App) -> None:
    """The list lies over the title, so that Back leads there."""
    from lnoe_gui.teaching.lessons.shelf import installed_lessons

    try:
        installed_lessons()
    except InputError as error:
        app.notify(str(error))
    else:
        to_title(app)
        app.open("lessons")


def to_lesson(app: App, lesson: "Lesson | None" = None) -> None:
    """The first of all, if none is given. If it cannot be set out, say why and stay."""
    from lnoe_gui.teaching.lessons.shelf import installed_lessons

    try:
        lesson = lesson or next(iter(installed_lessons().values()))
        table = ENTRANCE.of(lesson.game).lesson_table(app, lesson)
    except InputError as error:
        app.notify(str(error))
    else:
        _sit_at(app, table)


def open_reference(app: App, page: str = "", game: str = MAIN_GAME) -> None:
    """Over whatever is showing, at a page or at the first."""
    app.open("reference", game, page)


def open_replay(app: App, match: AnyMatch) -> None:
    """Over whatever is showing. The match is only read."""
    try:
        app.push(COMPANION.of(match.game.game_id).replay(app, match))
    except InputError as error:
        app.notify(str(error))


def _sit_at(app: App, table: Scene) -> None:
    app.switch_to(table)
    # Free the last table now. What is left lasts all game, and scanning it would cost a frame.
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def to_saved_table(app: App, load: Callable[[], AnyMatch]) -> None:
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
