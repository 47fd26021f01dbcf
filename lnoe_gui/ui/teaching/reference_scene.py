"""The reference of any game: search and contents at the left, a page at the right."""

from functools import cache, partial

import pygame
from pygame import Rect

from lnoe_gui.games import GAMES, MAIN_GAME
from lnoe_gui.keys import Part
from lnoe_gui.teaching.reference.pages import Book
from lnoe_gui.teaching.reference.search import Index
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit import text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.kit.text_field import TextField
from lnoe_gui.ui.kit.widgets import button, cut_bottom, cut_left, cut_right, cut_top, selector
from lnoe_gui.ui.scene import Dialog
from lnoe_gui.ui.teaching.companions import COMPANION
from lnoe_gui.ui.teaching.reference_list import PageList
from lnoe_gui.ui.teaching.reference_page import Sheet, set_page
from lnoe_gui.ui.teaching.reference_scroller import BAR_ROOM, Scroller

_LONGEST_QUERY = 60
_NOTCH = 90
_PAINTING_RATE = 10
_KEYS = "↑ ↓ page · ← → chapter · Page Up, Page Down scroll · Tab, Enter follow a link"


@cache
def _index_of(book: Book) -> Index:
    return Index(book)


class ReferenceScene(Dialog):
    field: TextField

    def __init__(self, app: App, game: str = MAIN_GAME, page: str = "") -> None:
        """It opens at the first page if there is no such page as this."""
        super().__init__(app)
        self._scroller = Scroller("page")
        self._sheet: Sheet | None = None
        self._set_for: object = None
        self._open_book(game, page)

    def _open_book(self, game: str, page: str = "") -> None:
        self._companion = COMPANION.of(game)
        self.game, self.book = game, self._companion.book()
        self.field, self.query = TextField("", _LONGEST_QUERY), ""
        self._list = PageList(self.book, self._go_to)
        self._history: list[tuple[str, int]] = []
        self._show(page if page in self.book else next(iter(self.book)).id)

    def _show(self, page: str, offset: int = 0) -> None:
        self.page, self._scroller.offset = page, offset
        self._list.show(self.book[page])

    def _go_to(self, page: str) -> None:
        if page != self.page:
            self._history.append((self.page, self._scroller.offset))
            self._show(page)

    def _go_back(self) -> None:
        if self._history:
            self._show(*self._history.pop())

    def _search(self, query: str) -> None:
        hits = self._list.hits = _index_of(self.book).search(query) if query else None
        if hits:
            # Back leads to the page from before the search, not through one for each letter.
            (self._show if self.query else self._go_to)(hits[0].page.id)
        self.field.words = self.query = query
        self._list.scroller.offset = 0
        self._list.show(self.book[self.page])

    # Input

    def frame_rate(self) -> int:
        return 0 if self._sheet and self._sheet.is_final else _PAINTING_RATE

    def edited(self) -> None:
        self._search(self.field.words)

    def key(self, key: int, modifiers: int) -> bool:
        match key:
            case pygame.K_ESCAPE if self.query:
                self._search("")
            case pygame.K_LEFT if modifiers & pygame.KMOD_ALT:
                self._go_back()
            case pygame.K_UP | pygame.K_DOWN:
                self._step_through([page.id for page in self._list.pages], key == pygame.K_DOWN)
            case pygame.K_LEFT | pygame.K_RIGHT:
                self._turn_chapter(1 if key == pygame.K_RIGHT else -1)
            case pygame.K_PAGEUP | pygame.K_PAGEDOWN:
                self._scroller.turn(1 if key == pygame.K_PAGEDOWN else -1)
            case pygame.K_SPACE:
                pass
            case _:
                return super().key(key, modifiers)
        return True

    def _step_through(self, pages: list[str], onwards: bool) -> None:
        if self.page in pages:
            index = pages.index(self.page) + (1 if onwards else -1)
            self._show(pages[min(max(index, 0), len(pages) - 1)])
        elif pages:
            self._show(pages[0])

    def _turn_chapter(self, step: int) -> None:
        chapters = list(self.book.chapters)
        index = (chapters.index(self.book[self.page].chapter) + step) % len(chapters)
        self._search("")
        self._show(self.book.chapters[chapters[index]][0].id)

    def click(self, spot: Hotspot | None) -> None:
        for scroller in (self._list.scroller, self._scroller):
            scroller.click(spot, self.app.controls.mouse)
        super().click(spot)

    def drag(self, start: tuple[int, int], by: tuple[int, int]) -> bool:
        return self._list.scroller.drag(start, by) or self._scroller.drag(start, by)

    def glide(self, position: tuple[int, int], right: float, away: float) -> bool:
        is_over_list = 0 <= position[0] < self._scroller.view.left
        scroller = self._list.scroller if is_over_list else self._scroller
        scroller.move(-away * self.app.canvas.px(_NOTCH))
        return True

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        panel = Rect(0, 0, canvas.px(1872), canvas.px(1040))
        panel.center = canvas.rect.center
        canvas.panel(panel, edge=theme.BRASS)
        room = panel.inflate(-canvas.px(56), -canvas.px(48))
        footer = cut_bottom(room, canvas.px(48), canvas.px(14))
        side = cut_left(room, canvas.px(450), canvas.px(34))
        canvas.label(
            "REFERENCE", cut_top(side, canvas.px(52), canvas.px(6)), 40, theme.GOLD, "heading"
        )
        self._draw_field(canvas, cut_top(side, canvas.px(54), canvas.px(12)))
        self._list.draw(canvas, side, self.page)
        self._draw_heading(canvas, room)
        self._draw_page(canvas, room)
        self._draw_footer(canvas, footer)

    def _draw_field(self, canvas: Canvas, rect: Rect) -> None:
        place = cut_right(rect.inflate(-canvas.px(16), -canvas.px(14)), canvas.px(76))
        spare = place.width if self.query else 0
        self.field.draw(canvas, rect, "Type a word or a question", 22, spare)
        if self.query:
            clear = partial(self._search, "")
            button(canvas, place, "Clear", clear, size=19, reach=Reach.MOUSE_ONLY)

    def _draw_heading(self, canvas: Canvas, room: Rect) -> None:
        page = self.book[self.page]
        canvas.label(page.title.upper(), cut_top(room, canvas.px(58)), 44, theme.IVORY, "heading")
        about = page.kind or page.chapter
        about += f" · Also called {', '.join(page.aliases)}" if page.aliases else ""
        line = cut_top(room, canvas.line_px(21), canvas.px(26))
        about = text.shortened(about, "italic", theme.SMALLEST_PX, line.width)
        canvas.label(about, line, 21, theme.GREY, "italic")
        canvas.rule(line.left, line.right, line.bottom + canvas.px(10), theme.BRASS)

    def _draw_page(self, canvas: Canvas, room: Rect) -> None:
        if self._sheet is None or self._set_for != (self.book, self.page, canvas, True):
            width = room.width - canvas.px(BAR_ROOM)
            self._sheet = set_page(canvas, self.book, self.page, self._companion, width)
            self._set_for = self.book, self.page, canvas, self._sheet.is_final
        scroller = self._scroller
        scroller.fit(canvas, room, self._sheet.picture.height)
        view = scroller.view
        canvas.surface.blit(self._sheet.picture, view, Rect((0, scroller.offset), view.size))
        scroller.draw_bar(canvas)
        for rect, target in self._sheet.links:
            place = rect.move(view.left, view.top - scroller.offset)
            follow = partial(self._go_to, target)
            if view.contains(place) and canvas.spot((Part.LINK, target), place, action=follow):
                canvas.rule(place.left, place.right, place.bottom - canvas.px(3), theme.SKY)

    def _draw_footer(self, canvas: Canvas, footer: Rect) -> None:
        games = cut_left(footer, canvas.px(450), canvas.px(34))
        close = cut_right(footer, canvas.px(150), canvas.px(12))
        back = cut_right(footer, canvas.px(150), canvas.px(12))
        button(canvas, back, "Back", self._go_back, "plain" if self._history else "disabled")
        button(canvas, close, "Close", self.app.pop, "primary")
        choices = [(entry.title, game) for game, entry in GAMES.items()]
        selector(canvas, games, "game", choices, self.game, self._open_book)
        canvas.label(_KEYS, footer, theme.SMALL, theme.FAINT)
