"""The reference's left column: the contents, or what a search has found."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.teaching.reference.pages import Book, Page
from lnoe_gui.teaching.reference.search import Hit
from lnoe_gui.ui.kit import shapes, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_left, cut_right
from lnoe_gui.ui.teaching.reference_scroller import Scroller

_TITLE, _WHY = 21, 17
_SHUT = ((0.25, 0.1), (0.85, 0.5), (0.25, 0.9))
_OPEN = ((0.1, 0.25), (0.9, 0.25), (0.5, 0.85))


@dataclass(frozen=True)
class _Row:
    chapter: str
    page: Page | None = None
    """None for a chapter's own row."""
    why: str = ""


class PageList:
    def __init__(self, book: Book, choose: Callable[[str], object]) -> None:
        self._book = book
        self._choose = choose
        self.scroller = Scroller("list")
        self.hits: list[Hit] | None = None
        """None while there is no search."""
        self._open_chapter = ""
        self._to_reveal: tuple[str, str] | None = None
        """A chapter and perhaps a page, to scroll to once their rows are measured."""

    @property
    def pages(self) -> list[Page]:
        """In the order in which the arrow keys go through them."""
        return list(self._book) if self.hits is None else [hit.page for hit in self.hits]

    def show(self, page: Page) -> None:
        self._open_chapter, self._to_reveal = page.chapter, (page.chapter, page.id)

    def _toggle(self, chapter: str) -> None:
        self._open_chapter = "" if chapter == self._open_chapter else chapter
        self._to_reveal = chapter, ""

    def _rows(self) -> list[_Row]:
        if self.hits is not None:
            return [_Row(hit.page.chapter, hit.page, hit.why) for hit in self.hits]
        rows = []
        for chapter, pages in self._book.chapters.items():
            rows.append(_Row(chapter))
            rows += [_Row(chapter, page) for page in pages if chapter == self._open_chapter]
        return rows

    def draw(self, canvas: Canvas, rect: Rect, current: str) -> None:
        rows, scroller = self._rows(), self.scroller
        step = canvas.line_px(_TITLE) + canvas.px(14)
        step += 0 if self.hits is None else canvas.line_px(_WHY)
        scroller.fit(canvas, rect, step * len(rows))
        self._reveal(rows, step)
        view = scroller.view
        canvas.surface.set_clip(view)
        for index, row in enumerate(rows):
            place = Rect(view.left, view.top + index * step - scroller.offset, view.width, step)
            if not place.colliderect(view):
                continue
            if row.page:
                self._draw_page(canvas, place, row.page, row.why, is_open=row.page.id == current)
            else:
                self._draw_chapter(canvas, place, row.chapter)
        canvas.surface.set_clip(None)
        scroller.draw_bar(canvas)
        if not rows:
            words = "No page has any of those words. Try others, or a card's name."
            canvas.paragraph(words, view, _TITLE, theme.GREY, "italic")

    def _reveal(self, rows: list[_Row], step: int) -> None:
        if self._to_reveal is None:
            return
        (chapter, page), self._to_reveal = self._to_reveal, None
        wanted = [
            index
            for index, row in enumerate(rows)
            if row.chapter == chapter and page in ("", row.page and row.page.id)
        ]
        if wanted:
            margin = step * bool(page)
            self.scroller.reveal(wanted[0] * step - margin, (wanted[-1] + 1) * step + margin)

    def _draw_chapter(self, canvas: Canvas, place: Rect, chapter: str) -> None:
        seen, toggle = place.clip(self.scroller.view), partial(self._toggle, chapter)
        if canvas.spot((Part.CHAPTER, chapter), seen, Reach.MOUSE_ONLY, toggle):
            canvas.box(place, (255, 255, 255, 22))
        is_open = chapter == self._open_chapter
        colour = theme.GOLD if is_open else theme.IVORY
        mark = shapes.polygon((canvas.px(14),) * 2, _OPEN if is_open else _SHUT, theme.BRASS)
        canvas.put(mark, cut_left(place, canvas.px(28)).center)
        count = cut_right(place, canvas.px(48))
        canvas.label(
            str(len(self._book.chapters[chapter])), count, _WHY, theme.FAINT, align="centre"
        )
        canvas.label(chapter.upper(), place, _TITLE, colour, "heading")

    def _draw_page(
        self, canvas: Canvas, place: Rect, page: Page, why: str, *, is_open: bool
    ) -> None:
        seen, choose = place.clip(self.scroller.view), partial(self._choose, page.id)
        is_pointed = canvas.spot((Part.PAGE, page.id), seen, Reach.MOUSE_ONLY, choose)
        if is_open:
            canvas.box(place, theme.GOLD, 6, 1.4, theme.WARM_TOP)
        elif is_pointed:
            canvas.box(place, (255, 255, 255, 22))
        room = place.inflate(-canvas.px(16), -canvas.px(8))
        cut_left(room, 0 if why else canvas.px(20))
        icon = cut_left(room, room.height, canvas.px(10))
        if page.picture:
            canvas.tile(page.picture, icon, 5)
        if why:
            why = text.shortened(why, "body", canvas.type_px(_WHY), room.width)
            canvas.label(why, cut_bottom(room, canvas.line_px(_WHY)), _WHY, theme.GREY)
        canvas.label(page.title, room, _TITLE, face="bold" if why else "body")
