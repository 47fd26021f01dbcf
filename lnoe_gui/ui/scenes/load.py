"""The saved games: named ones and autosaves, each in a list of their own."""

from functools import partial

from pygame import Rect

from lnoe_gui.errors import InputError
from lnoe_gui.games import GAMES, MAIN_GAME
from lnoe_gui.keys import Part
from lnoe_gui.storage.saves import SaveInfo, delete_save, list_saves, load_match
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.entrance import ENTRANCE
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.marks import signed
from lnoe_gui.ui.kit.widgets import (
    button,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    selector,
)
from lnoe_gui.ui.scene import Dialog

_PAGE = 6
_NO_NAMED_SAVES = "No named saves yet. To keep a moment of a game, take “Save as…” in its menu."
_NO_AUTOSAVES = "No autosaves yet. A game saves itself as soon as it starts."
_NOT_SAVING = "Nothing is here, and games cannot be saved just now."


def _story(info: SaveInfo) -> str:
    """What is being played, and how far it has got."""
    title = info.scenario
    if info.game != MAIN_GAME:
        title = f"{GAMES[info.game].title} · {title}"
    return f"{title} · {f'the {info.winner.capitalize()} won' if info.winner else info.progress}"


class LoadScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.saves.flush()
        self._all = list_saves()
        self._shows_autosaves = all(info.is_autosave for info in self._all)
        self._first = 0
        self._deleting: SaveInfo | None = None

    @property
    def _saves(self) -> list[SaveInfo]:
        return [info for info in self._all if info.is_autosave == self._shows_autosaves]

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Load a game", 1560, 976)
        tabs = cut_left(cut_top(room, canvas.px(52), canvas.px(16)), canvas.px(560))
        lists = [("Named saves", False), ("Autosaves", True)]
        selector(canvas, tabs, "saves", lists, self._shows_autosaves, self._show)
        footer = cut_bottom(room, canvas.px(56), canvas.px(14))
        if not self._saves:
            words = _NO_AUTOSAVES if self._shows_autosaves else _NO_NAMED_SAVES
            words = _NOT_SAVING if self.app.saves.failure else words
            canvas.label(words, room, theme.LARGE, theme.GREY, "italic", "centre")
        for info in self._saves[self._first : self._first + _PAGE]:
            self._draw_save(canvas, cut_top(room, canvas.px(104), canvas.px(10)), info)
        button(canvas, cut_right(footer, canvas.px(170)), "Back", self.app.pop)
        if len(self._saves) > _PAGE:
            for label, step in (("Newer", -_PAGE), ("Older", _PAGE)):
                place = cut_left(footer, canvas.px(150), canvas.px(12))
                button(canvas, place, label, partial(self._turn_page, step))
            last = min(self._first + _PAGE, len(self._saves))
            canvas.label(
                f"{self._first + 1}–{last} of {len(self._saves)}", footer, colour=theme.GREY
            )

    def _draw_save(self, canvas: Canvas, row: Rect, info: SaveInfo) -> None:
        delete = cut_right(row, canvas.px(150), canvas.px(10)).inflate(0, -canvas.px(48))
        watch = cut_right(row, canvas.px(150), canvas.px(10)).inflate(0, -canvas.px(48))
        judge = cut_right(row, canvas.px(150), canvas.px(10)).inflate(0, -canvas.px(48))
        load = partial(routes.to_saved_table, self.app, partial(load_match, info.path))
        is_pointed = canvas.spot((Part.SAVE, info.path.name), row.copy(), action=load)
        canvas.panel(row, lit=is_pointed)
        row.inflate_ip(-canvas.px(36), -canvas.px(26))
        count = max(4, len(info.heroes))
        faces = columns(cut_right(row, 4 * row.height, canvas.px(14)), count, canvas.px(5))
        for hero, face in zip(info.heroes, faces, strict=False):
            portrait = f"{ENTRANCE.of(info.game).portraits}/{hero}"
            canvas.tile(portrait, face, 6)
        name = "Autosave" if info.is_autosave else info.name
        name = "  ".join((name, *map(signed, info.people)))
        name = text.shortened(name, "bold", canvas.type_px(26), row.width)
        canvas.label(name, cut_top(row, row.height // 2), 26, face="bold")
        about = info.problem or f"{_story(info)} · {info.saved_at.astimezone():%d %b %Y, %H:%M}"
        about = text.shortened(about, "body", canvas.type_px(theme.SMALL), row.width)
        canvas.label(about, row, theme.SMALL, theme.ROSE if info.problem else theme.GREY)
        if not info.problem:
            key = Part.REPLAY, info.path.name
            button(canvas, watch, "Replay", partial(self._replay, info), key=key)
        if info.winner:
            review = partial(self._replay, info, reviews=True)
            button(canvas, judge, "Review", review, key=(Part.REVIEW, info.path.name))
        is_armed = info == self._deleting
        label, key = "Really?" if is_armed else "Delete", (Part.DELETE, info.path.name)
        button(
            canvas,
            delete,
            label,
            partial(self._delete, info),
            "danger" if is_armed else "plain",
            key=key,
        )

    def _replay(self, info: SaveInfo, *, reviews: bool = False) -> None:
        try:
            routes.open_replay(self.app, load_match(info.path), reviews=reviews)
        except InputError as error:
            self.app.notify(str(error))

    def _delete(self, info: SaveInfo) -> None:
        """It takes two clicks."""
        if info != self._deleting:
            self._deleting = info
            return
        try:
            delete_save(info)
        except InputError as error:
            self.app.notify(str(error))
        self._all = list_saves()
        self._turn_page(0)

    def _show(self, autosaves: bool) -> None:
        self._shows_autosaves, self._first, self._deleting = autosaves, 0, None

    def _turn_page(self, step: int) -> None:
        self._first = min(max(self._first + step, 0), max(0, len(self._saves) - _PAGE))

    def scroll(self, position: tuple[int, int], notches: int) -> None:
        self._turn_page(-notches)
