"""The page of all that the player has in the data folder."""

import os
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from pygame import Rect, Surface

from lnoe_gui.errors import InputError
from lnoe_gui.games import MAIN_GAME
from lnoe_gui.keys import Part
from lnoe_gui.lenient_toml import plain_text
from lnoe_gui.storage.home import home_dir
from lnoe_gui.teaching.user_inventory import PACK, Belonging, inventory
from lnoe_gui.ui import routes
from lnoe_gui.ui.app import App
from lnoe_gui.ui.chores import Chore
from lnoe_gui.ui.entrance import MAIN_ENTRANCE
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.paging import paged
from lnoe_gui.ui.kit.widgets import (
    Style,
    button,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
    selector,
)
from lnoe_gui.ui.memory import release_a_game
from lnoe_gui.ui.own_content.belongings import draw_in_full, draw_nothing, draw_row
from lnoe_gui.ui.own_content.folder_window import show_folder
from lnoe_gui.ui.own_content.messages import fitted
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.ui.screen import FULL_RATE
from lnoe_gui.user_content.folders import PLAYABLE, in_home
from lnoe_gui.user_content.packs.packing import gather, write_pack
from lnoe_gui.user_content.packs.removing import Removal, removal_of, remove_pack
from lnoe_gui.words import counted, some_of

_ROWS = 8
_LIST = "belongings"
_TABS: dict[str, tuple[Callable[[Belonging], bool], str, str]] = {
    "Everything": (
        lambda _thing: True,
        "Nothing of your own yet",
        "Drop a friend's pack on this window. Or start a map, Hero, card, scenario or lesson "
        "from a terminal, like this:\nlnoe new hero Jo",
    ),
    "Packs": (
        lambda thing: thing.kind == PACK,
        "No packs yet",
        "A pack is a scenario with all that it needs, in one zip. Drop one on this window.",
    ),
    "To mend": (lambda thing: thing.state in ("flawed", "left out"), "Nothing needs mending", ""),
    "Not used": (lambda thing: thing.state == "unused", "Every file is used", ""),
}
"""What each lists, and what it says if that is nothing."""

_Action = tuple[str, Callable[[], object], Style]


class OwnContent(Dialog):
    def __init__(self, app: App, file: str = "", news: str = "") -> None:
        super().__init__(app)
        self.things: list[Belonging] | None = None
        self._tab, self._file, self.news = next(iter(_TABS)), file, news
        self._pages: dict[str, int] = {}
        self._is_asking = False
        self._exported: Path | None = None
        self._painting: tuple[str, Chore[Surface | None]] | None = None
        self._painted = ""
        self._map: Surface | None = None
        self._read()

    def update(self, seconds: float) -> None:
        """One map is painted at a time, so that running down the list starts no crowd of them."""
        wanted = chosen.section if (chosen := self.chosen) else ""
        if self._painting and self._painting[1].is_done():
            (self._painted, chore), self._painting = self._painting, None
            self._map = chore.result()
        if wanted != self._painted:
            self._painted, self._map = "", None
            if wanted and not self._painting:
                paint = partial(MAIN_ENTRANCE.of(MAIN_GAME).paint_map, wanted)
                self._painting = wanted, Chore(paint)

    def frame_rate(self) -> int:
        return FULL_RATE if self._painting and self._painting[1].is_done() else 0

    @property
    def listed(self) -> list[Belonging]:
        return list(filter(_TABS[self._tab][0], self.things or ()))

    @property
    def chosen(self) -> Belonging | None:
        listed = self.listed
        return next(
            (thing for thing in listed if thing.file == self._file), next(iter(listed), None)
        )

    def _read(self) -> None:
        def read() -> list[Belonging]:
            routes.load_own_pictures()
            return inventory()

        self.app.waiting.wait_for(read, self._take)

    def _take(self, things: list[Belonging]) -> None:
        self.things, self._painted, self._map = things, "", None
        self._pages[_LIST] = self.listed.index(self.chosen) // _ROWS if self.chosen else 0

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Your content", 1840, 1030)
        footer = cut_bottom(room, canvas.px(60), canvas.px(18))
        if self.things is not None:
            self._draw_things(canvas, room, self.things)
        self._draw_footer(canvas, footer)

    def _draw_things(self, canvas: Canvas, room: Rect, things: list[Belonging]) -> None:
        column = cut_left(room, canvas.px(820), canvas.px(28))
        tabs = [(f"{tab} ({sum(map(takes, things))})", tab) for tab, (takes, *_) in _TABS.items()]
        row = cut_top(column, canvas.px(52), canvas.px(14))
        selector(canvas, row, "content", tabs, self._tab, self._turn_to)
        if not (chosen := self.chosen):
            draw_nothing(canvas, column.union(room), *_TABS[self._tab][1:])
            return
        shown = paged(canvas, column, _LIST, self.listed, _ROWS, self._pages)
        for thing, row in zip(shown, rows(column, _ROWS, canvas.px(8)), strict=False):
            if canvas.spot((Part.ENTRY, thing.file), row, action=partial(self._choose, thing.file)):
                canvas.glow(row, theme.with_alpha(theme.GOLD, 120), 7)
            draw_row(canvas, row, thing, is_lit=thing is chosen)
        canvas.panel(room)
        room = room.inflate(-canvas.px(64), -canvas.px(56))
        if actions := self._actions(chosen):
            cells = columns(cut_bottom(room, canvas.px(60), canvas.px(14)), 2, canvas.px(14))
            for (label, action, style), cell in zip(actions, cells, strict=False):
                button(canvas, cell, label, action, style)
        draw_in_full(canvas, room, chosen, self.news, self._map)

    def _draw_footer(self, canvas: Canvas, footer: Rect) -> None:
        labels = ("Open the folder", "Read again", "Back")
        cells = columns(cut_right(footer, canvas.px(700), canvas.px(24)), 3, canvas.px(14))
        actions = (self._open_folder, self._read_again, self.app.pop)
        for label, action, cell in zip(labels, actions, cells, strict=True):
            button(canvas, cell, label, action)
        hint, where = rows(footer, 2, 0)
        canvas.label("To add a pack, drop its zip on this window.", hint, theme.BODY, theme.IVORY)
        folder = f"Your files are in {plain_text(str(home_dir()))}"
        folder = text.shortened(folder, "body", canvas.type_px(theme.SMALL), where.width)
        canvas.label(folder, where, theme.SMALL, theme.GREY)

    def _actions(self, thing: Belonging) -> list[_Action]:
        if self._is_asking:
            keep = partial(self._choose, thing.file)
            return [
                ("Remove it", partial(self._remove, thing), "danger"),
                ("Keep it", keep, "plain"),
            ]
        if thing.kind not in (PACK, *PLAYABLE) or thing.state == "left out":
            return []
        export: _Action = "Export as a pack", partial(self._export, thing), "plain"
        remove: _Action = "Remove the pack…", partial(self._ask_to_remove, thing), "plain"
        actions = [remove if thing.kind == PACK else export]
        if ("scenario", thing.id, "ready") in ((t.kind, t.id, t.state) for t in self.things or ()):
            play = partial(routes.to_set_up, self.app, MAIN_GAME, thing.id)
            actions.insert(0, ("Set up this game", play, "primary"))
        return actions

    def scroll(self, position: tuple[int, int], notches: int) -> None:
        last = max(0, len(self.listed) - 1) // _ROWS
        self._pages[_LIST] = min(max(self._pages.get(_LIST, 0) % (last + 1) - notches, 0), last)

    def _turn_to(self, tab: str) -> None:
        self._tab, self._pages = tab, {}
        self._choose("")

    def _choose(self, file: str) -> None:
        self._file, self.news, self._is_asking, self._exported = file, "", False, None

    def _read_again(self) -> None:
        self._choose(self._file)
        release_a_game()
        self._read()

    def _open_folder(self) -> None:
        chosen = self.chosen
        file = home_dir() / (chosen.file if chosen and chosen.kind != PACK else "any")
        try:
            show_folder((self._exported or file).parent)
        except InputError as error:
            self.app.notify(str(error))

    def _export(self, thing: Belonging) -> None:
        def export() -> Path:
            names = (f"{thing.id}{f'-{n}' * (n > 1)}.zip" for n in count(1))
            paths = (home_dir() / "exports" / name for name in names)
            write_pack(gather(thing.id), path := next(p for p in paths if not os.path.lexists(p)))
            return path

        def tell(path: Path) -> None:
            self._exported = path
            self.news = f"It is packed as {in_home(path)}. Open the folder, and send that file."

        self.app.waiting.wait_for(export, tell, "Packing", writes=True)

    def _ask_to_remove(self, thing: Belonging) -> None:
        def ask(removal: Removal) -> None:
            self._file, self._is_asking = thing.file, True
            self.news = f"This deletes {counted(len(removal.deleted), 'file')}. {_spared(removal)}"

        self.app.waiting.wait_for(partial(removal_of, thing.id), ask)

    def _remove(self, thing: Belonging) -> None:
        def tell(removal: Removal) -> None:
            self.app.notify(f"{thing.title} is removed. {_spared(removal)}")
            self._read_again()

        self.app.waiting.wait_for(partial(remove_pack, thing.id), tell, "Removing", writes=True)


def _spared(removal: Removal) -> str:
    kept = [f"{name} ({why})" for name, why in removal.kept.items()]
    lists = {"Put back": removal.restored, "Kept": kept}
    return fitted(" ".join(f"{verb}: {some_of(of, 3)}." for verb, of in lists.items() if of))
