"""The ways back to the title, and on to set-up, a table, a lesson, a replay or the reference."""

import gc
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from lnoe_gui.errors import InputError
from lnoe_gui.games import GAMES, MAIN_GAME
from lnoe_gui.storage.group import load_group, remember_table
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.ui.app import App
from lnoe_gui.ui.entrance import ENTRANCE, MAIN_ENTRANCE
from lnoe_gui.ui.kit import pictures
from lnoe_gui.ui.scene import Scene
from lnoe_gui.ui.scene_names import scene_called
from lnoe_gui.ui.teaching.companions import COMPANION
from lnoe_gui.user_content.folders import FOLDERS, files_of, id_of, pictures_of
from lnoe_gui.user_content.holdings import all_holdings
from lnoe_gui.user_content.progress import turn_to

if TYPE_CHECKING:
    from lnoe_gui.teaching.lessons.format import Lesson


def to_title(app: App) -> None:
    app.leave_game(lambda: app.switch_to(scene_called("title")(app)))


def to_table(app: App, match: AnyMatch) -> None:
    app.leave_game(lambda: carry_on(app, match))


def carry_on(app: App, match: AnyMatch) -> None:
    """To a table without a question, for a match that takes over from the one being played."""
    if match.sitters:
        group, warning = load_group()
        match.sitters = group.up_to_date(match.sitters)
        if warning := warning or remember_table(match):
            app.notify(warning)
    _sit_at(app, ENTRANCE.of(match.game.game_id).table(app, match))
    app.playing = match


def load_own_pictures() -> None:
    """For a chore, as a player's picture may be a whole photograph."""
    for game, entry in GAMES.items():
        for kind in entry.pictured:
            for path in pictures_of(kind):
                turn_to(path.name)
                pictures.original(ENTRANCE.of(game).picture_of(kind, id_of(path)))


def _read_for_play() -> None:
    all_holdings()
    load_own_pictures()


def after_reading(
    app: App, go_on: Callable[[], object], read: Callable[[], object] = _read_for_play
) -> None:
    """At once if the player has no files. Otherwise, when a chore has read those that changed."""
    if any(map(files_of, FOLDERS)):
        app.waiting.wait_for(read, lambda _: go_on())
    else:
        go_on()


def to_set_up(app: App, game: str, scenario: str = "") -> None:
    """Only the main game has scenarios."""
    main, entrance = MAIN_ENTRANCE.of(MAIN_GAME), ENTRANCE.of(game)
    set_up = partial(main.set_up, app, scenario) if scenario else partial(entrance.set_up, app)
    after_reading(app, lambda: app.push(set_up()))


def _installed_lessons() -> "dict[str, Lesson]":
    from lnoe_gui.teaching.lessons.shelf import installed_lessons

    return installed_lessons()


def to_lessons(app: App, at: "Lesson | None" = None) -> None:
    """The list lies over the title, so that Back leads there. It opens `at` this lesson's page."""

    def go_on() -> None:
        try:
            _installed_lessons()
        except InputError as error:
            app.notify(str(error))
        else:
            to_title(app)
            app.open("lessons", at)

    after_reading(app, go_on, _installed_lessons)


def to_lesson(app: App, lesson: "Lesson | None" = None) -> None:
    """The first of all, if none is given. If it cannot be set out, say why and stay."""

    def go_on() -> None:
        try:
            chosen = lesson or next(iter(_installed_lessons().values()))
            table = ENTRANCE.of(chosen.game).lesson_table(app, chosen)
        except InputError as error:
            app.notify(str(error))
        else:
            _sit_at(app, table)

    after_reading(app, go_on, _installed_lessons)


def open_reference(app: App, page: str = "", game: str = MAIN_GAME, or_else: str = "") -> None:
    """Over whatever is showing, at a page if the book has it, or else at another or the first."""

    def go_on() -> None:
        is_there = not or_else or page in COMPANION.of(game).book()
        app.open("reference", game, page if is_there else or_else)

    after_reading(app, go_on, lambda: [COMPANION.of(each).book() for each in GAMES])


def open_replay(app: App, match: AnyMatch, *, reviews: bool = False) -> None:
    """Over whatever is showing. The match is only read."""
    try:
        app.push(COMPANION.of(match.game.game_id).replay(app, match, reviews=reviews))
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
