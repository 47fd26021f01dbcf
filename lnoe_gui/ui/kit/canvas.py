"""What scenes draw on. It scales sizes to the window and collects each frame's hotspots."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pygame import Rect, Surface

from lnoe_gui.keys import Key
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.kit.text import Face
from lnoe_gui.ui.kit.theme import Colour

Align = Literal["left", "centre", "right"]
_NARROWEST_SCALE = 2 / 3


@dataclass
class _Region:
    state: Hashable
    rect: Rect
    picture: Surface
    hotspots: list[Hotspot]
    shown_in: int
    """The last frame that showed it."""


class Canvas:
    def __init__(self, surface: Surface, text_size: float, scale: float | None = None) -> None:
        self.surface = surface
        self.rect = surface.get_rect()
        width, height = theme.DESIGN_SIZE
        self.scale = scale or min(surface.width / width, surface.height / height)
        self.text_size = text_size
        self.hotspots: list[Hotspot] = []
        self.pointed: Key | None = None
        """What the mouse is over, or what has the keyboard's focus."""
        self.overflows: set[str] = set()
        """Text that did not fit its place even at the smallest size."""
        self._frame = 0
        self._covered_in = 0
        self._strained_in = 0
        self._behind_in = -1
        self._put_off_in: dict[str, int] = {}
        self._regions: dict[str, _Region] = {}

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def across(self, length: float) -> int:
        """For the width of a column of text, which cannot shrink as far as a low window does."""
        return round(length * max(self.scale, _NARROWEST_SCALE) * (1 + self.text_size) / 2)

    def type_px(self, size: float) -> int:
        return max(theme.SMALLEST_PX, round(size * self.scale * self.text_size))

    def line_px(self, size: float) -> int:
        return text.line_height(self.type_px(size))

    def stretched(self, width: float) -> float:
        """A design's width, with what a window wider than 16:9 has to spare, up to 2:1."""
        design = theme.DESIGN_SIZE[0]
        return width + min(max(self.rect.width / self.scale - design, 0), design / 8)

    def sheet(self, size: tuple[int, int]) -> "Canvas":
        """A transparent canvas at this one's scale, to draw on and then place."""
        sheet = Canvas(shapes.blank(size), self.text_size, self.scale)
        sheet.overflows = self.overflows
        return sheet

    def spot(
        self,
        key: Key,
        rect: Rect,
        reach: Reach = Reach.CHOICE,
        action: Callable[[], object] | None = None,
    ) -> bool:
        """Make a rectangle answer to the mouse. True if it is pointed at."""
        self.hotspots.append(Hotspot(key, rect, reach, action))
        return self.pointed == key

    def region(
        self,
        name: str,
        rect: Rect,
        state: Hashable,
        draw: Callable[[], object],
        *,
        patient: bool = False,
    ) -> None:
        """Draw a part of the window only when its state, or what is pointed at in it, changes.

        A `patient` one waits for a frame in which no other has been redrawn.
        """
        kept, state = self._recall(name, rect, state)
        can_wait = patient and kept is not None and kept.rect == rect
        if kept and (kept.state == state or not self.take_turn(patient=can_wait)):
            if not self._covered_in < kept.shown_in == self._frame - 1:
                self.surface.blit(kept.picture, rect)
            kept.shown_in = self._frame
            self.hotspots += kept.hotspots
            return
        first = len(self.hotspots)
        self.strain()
        self.surface.set_clip(rect)
        self.surface.fill(theme.NIGHT)
        draw()
        self.surface.set_clip(None)
        picture = kept.picture if kept and kept.picture.size == rect.size else Surface(rect.size)
        picture.blit(self.surface, (0, 0), rect)
        self._regions[name] = _Region(
            state, rect.copy(), picture, self.hotspots[first:], self._frame
        )

    def layer(
        self,
        name: str,
        rect: Rect,
        state: Hashable,
        draw: Callable[[], object],
        *,
        patient: bool = False,
    ) -> None:
        """As a region, for what floats on a picture that changes. What it leaves blank is clear.

        One that has come back, or has moved, waits a single frame at most.
        """
        kept, state = self._recall(name, rect, state)
        shown = kept if kept and kept.shown_in == self._frame - 1 else None
        has_waited = self._put_off_in.get(name) == self._frame - 1
        is_in_place = shown is not None and shown.rect == rect
        can_wait = patient and kept is not None and (is_in_place or not has_waited)
        if kept and kept.state == state:
            shown = kept
        elif self.take_turn(patient=can_wait):
            shown = self._regions[name] = self._drawn_on_glass(rect, state, draw)
        else:
            self._put_off_in[name] = self._frame
        if shown:
            shown.shown_in = self._frame
            self.hotspots += shown.hotspots
            self.surface.blit(shown.picture, shown.rect)

    def _drawn_on_glass(self, rect: Rect, state: Hashable, draw: Callable[[], object]) -> _Region:
        window, hotspots, seen = self.surface, self.hotspots, rect.clip(self.rect)
        self.surface, self.hotspots = self._glass, []
        self.surface.set_clip(rect)
        self.surface.fill((0, 0, 0, 0))
        draw()
        drawn = _Region(state, seen, self.surface.subsurface(seen).copy(), self.hotspots, 0)
        self.surface, self.hotspots = window, hotspots
        return drawn

    def take_turn(self, *, patient: bool) -> bool:
        """Whether to do something slow now. A frame has room for one such thing."""
        if patient and self._strained_in == self._frame:
            self._behind_in = self._frame
            return False
        self.strain()
        return True

    def strain(self) -> None:
        """Say that this frame has much to do, so that what is patient waits for another."""
        self._strained_in = self._frame

    @property
    def is_behind(self) -> bool:
        """Whether something has been left for the next frame."""
        return self._behind_in == self._frame

    @cached_property
    def _glass(self) -> Surface:
        return shapes.blank(self.rect.size)

    def _recall(self, name: str, rect: Rect, state: Hashable) -> tuple[_Region | None, Hashable]:
        """What is kept under a name, and all that its picture depends on now."""
        kept = self._regions.get(name)
        pointed = kept and any(spot.key == self.pointed for spot in kept.hotspots) and self.pointed
        return kept, (state, tuple(rect), pointed or None)

    def begin_frame(self) -> None:
        self._frame += 1
        self.hotspots = []

    def cover(self) -> None:
        """Say that this frame draws over regions, which the next must therefore put back."""
        self._covered_in = self._frame

    def forget_regions(self) -> None:
        self._regions.clear()

    # Shapes and pictures

    def put(self, picture: Surface, centre: tuple[float, float], opacity: float = 1) -> Rect:
        place = picture.get_rect(center=(round(centre[0]), round(centre[1])))
        shapes.blit_faded(self.surface, picture, place, opacity)
        return place

    def picture(self, name: str, rect: Rect) -> None:
        self.surface.blit(pictures.scaled(name, rect.size), rect)

    def tile(self, name: str, rect: Rect, radius: float, *, grey: bool = False) -> None:
        """A picture cut to fill a rounded rectangle."""
        paint = pictures.greyed if grey else pictures.covering
        self.surface.blit(paint(name, rect.size, self.px(radius)), rect)

    def box(
        self,
        rect: Rect,
        colour: Colour,
        radius: float = 6,
        line: float = 0,
        inside: Colour | None = None,
    ) -> None:
        stroke = self.px(line) if line else 0
        self.surface.blit(shapes.rounded(rect.size, self.px(radius), colour, stroke, inside), rect)

    def wash(self, rect: Rect, colour: Colour) -> None:
        """A see-through colour over a rectangle. One tile serves for every size."""
        tile, seen = shapes.rounded((256, 256), 0, colour), rect.clip(self.surface.get_clip())
        for top in range(seen.top, seen.bottom, tile.height):
            for left in range(seen.left, seen.right, tile.width):
                self.surface.blit(tile, (left, top), (0, 0, seen.right - left, seen.bottom - top))

    def plate(self, rect: Rect, top: Colour, bottom: Colour, edge: Colour, radius: int = 8) -> None:
        shape = shapes.plate(rect.size, self.px(radius), top, bottom, edge, self.px(1.6))
        self.surface.blit(shape, rect)

    def panel(self, rect: Rect, *, lit: bool = False, edge: Colour = theme.EDGE) -> None:
        if lit:
            self.plate(rect, theme.WARM_TOP, theme.WARM_BOTTOM, theme.GOLD)
        else:
            self.plate(rect, theme.PANEL_TOP, theme.PANEL_BOTTOM, edge)
        inner, arm, line = rect.inflate(-self.px(12), -self.px(12)), self.px(13), self.px(1.4)
        colour = theme.GOLD if lit else theme.BRASS
        for x, arm_x in ((inner.left, inner.left), (inner.right - line, inner.right - arm)):
            for y, arm_y in ((inner.top, inner.top), (inner.bottom - line, inner.bottom - arm)):
                self.surface.fill(colour, (arm_x, y, arm, line))
                self.surface.fill(colour, (x, arm_y, line, arm))

    def glow(self, rect: Rect, colour: Colour, spread: float = 10) -> None:
        self.put(shapes.halo(rect.size, self.px(spread), colour), rect.center)

    def shadow(self, rect: Rect) -> None:
        self.glow(rect.move(0, self.px(5)), (0, 0, 0, 215), 18)

    def rule(self, left: int, right: int, y: int, colour: Colour = theme.EDGE) -> None:
        self.surface.fill(colour, (left, y, right - left, self.px(1)))

    # Text

    def width(self, words: str, size: float = theme.BODY, face: Face = "body") -> int:
        return text.width_of(words, face, self.type_px(size))

    def label(
        self,
        words: str,
        rect: Rect,
        size: float = theme.BODY,
        colour: Colour = theme.IVORY,
        face: Face = "body",
        align: Align = "left",
    ) -> Rect:
        """One line, centred in the rectangle's height, shrunk if it is too large."""
        tallest = max(theme.SMALLEST_PX, min(self.type_px(size), rect.height))
        size_px = text.size_to_fit(words, face, tallest, rect.width)
        return self._line(words, rect, size_px, colour, face, align)

    def height(self, words: str, width: int, size: float = theme.BODY, face: Face = "body") -> int:
        return len(text.wrap(words, face, self.type_px(size), width)) * self.line_px(size)

    def fits(self, words: str, rect: Rect, face: Face = "body") -> bool:
        return text.size_to_fill(words, face, theme.SMALLEST_PX, rect.size) is not None

    def paragraph(
        self,
        words: str,
        rect: Rect,
        size: float = theme.BODY,
        colour: Colour = theme.IVORY,
        face: Face = "body",
        align: Align = "left",
        *,
        middle: bool = False,
    ) -> int:
        """Wrapped text, shrunk if it is too tall. Returns where it ends."""
        size_px = text.size_to_fill(words, face, self.type_px(size), rect.size)
        if size_px is None:
            self.overflows.add(words)
            size_px = theme.SMALLEST_PX
        lines = text.wrap(words, face, size_px, rect.width)
        row = Rect(rect.left, rect.top, rect.width, text.line_height(size_px))
        if middle:
            row.y += (rect.height - len(lines) * row.height) // 2
        for line in lines:
            self._line(line, row, size_px, colour, face, align)
            row.y += row.height
        return row.y

    def _line(
        self, words: str, rect: Rect, size_px: int, colour: Colour, face: Face, align: Align
    ) -> Rect:
        width = text.width_of(words, face, size_px)
        if width * text.NARROWEST > rect.width:
            self.overflows.add(words)
        line = text.rendered(words, face, size_px, colour, rect.width if width > rect.width else 0)
        place = line.get_rect(center=rect.center)
        if align == "left":
            place.left = rect.left
        elif align == "right":
            place.right = rect.right
        self.surface.blit(line, place)
        return place
