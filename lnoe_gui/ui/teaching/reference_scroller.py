"""A view on to something taller, with a scroll bar."""

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach

BAR_ROOM = 24


class Scroller:
    def __init__(self, name: str) -> None:
        self._name = name
        self.view = Rect()
        self.offset = 0
        self._height = 0
        self._lane = Rect()
        self._thumb = Rect()

    def fit(self, canvas: Canvas, rect: Rect, height: int) -> None:
        """The bar takes `BAR_ROOM` at the right of the rectangle."""
        self.view = Rect(rect.topleft, (rect.width - canvas.px(BAR_ROOM), rect.height))
        self._lane = Rect(self.view.topright, (canvas.px(BAR_ROOM), rect.height))
        self._height = height
        self.move(0)

    def move(self, by: float) -> None:
        self.offset = max(0, min(round(self.offset + by), self._height - self.view.height))

    def turn(self, pages: int) -> None:
        self.move(pages * self.view.height * 0.85)

    def reveal(self, top: int, bottom: int) -> None:
        self.move(max(0, bottom - self.offset - self.view.height))
        self.move(min(0, top - self.offset))

    def drag(self, start: tuple[int, int], by: tuple[int, int]) -> bool:
        if not self._lane.collidepoint(start):
            return False
        self.move(by[1] * self._height / self.view.height)
        return True

    def click(self, spot: Hotspot | None, position: tuple[int, int]) -> None:
        if spot and spot.key == (Part.SCROLL_BAR, self._name):
            self.turn((position[1] > self._thumb.bottom) - (position[1] < self._thumb.top))

    def draw_bar(self, canvas: Canvas) -> None:
        if self._height <= self.view.height:
            return
        is_pointed = canvas.spot((Part.SCROLL_BAR, self._name), self._lane, Reach.MOUSE_ONLY)
        lane = Rect(0, self._lane.top, canvas.px(10), self._lane.height)
        lane.right = self._lane.right
        share = lane.height / self._height
        self._thumb = Rect(lane.x, lane.y + self.offset * share, lane.w, self.view.height * share)
        canvas.box(lane, theme.WELL, 5)
        canvas.box(self._thumb, theme.GOLD if is_pointed else theme.BRASS, 5)
