"""A lesson on the real table of Last Night on Earth."""

from pygame import FRect, Rect

from lnoe_gui.keys import Key
from lnoe_gui.teaching.last_night.lessons import view_of
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.app import App
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.last_night.board.camera import box_of
from lnoe_gui.ui.last_night.table_scene import TableScene
from lnoe_gui.ui.last_night.teaching.lesson_play import LessonPlay
from lnoe_gui.ui.play.lesson import BaseLesson
from lnoe_gui.ui.play.prompt import Prompt
from lnoe_gui.ui.teaching.lesson_guide import Guide
from lnoe_gui.ui.teaching.lesson_panel import (
    draw_button_pointer,
    draw_lesson_panel,
    draw_pointer,
    draw_rings,
)

_ON_THE_BOARD = (Thing.ZONE, Thing.ZONES, Thing.EDGE, Thing.FIGURE, Thing.SITE)
_ON_A_SHEET = (Thing.SHEET, Thing.ITEM, Thing.ABILITY)


class LessonTable(BaseLesson, TableScene):
    play: LessonPlay

    def __init__(self, app: App, guide: Guide) -> None:
        super().__init__(app, LessonPlay(app, guide), guide)
        zones = self.play.game.board.zones
        view = view_of(self.play.game, guide.runner.position)
        boxes = [FRect(box_of(zones[zone].cells)) for zone in view]
        self._framing.setting = boxes[0].unionall(boxes) if boxes else self._camera.whole
        self._refusal = ""

    def prompt(self) -> Prompt:
        return self.play.prompt()

    def _next_table(self) -> "LessonTable":
        """The same board need not be lit again."""
        following = LessonTable(self.app, self.guide)
        old, new = self.painter.board, following.painter.board
        if following.play.game.board is self.play.game.board:
            old.backdrop, new.backdrop = new.backdrop, old.backdrop
        return following

    # Drawing

    def draw_guidance(self, canvas: Canvas) -> None:
        layout = self.painter.layout
        # The board is drawn afresh beneath it in each frame.
        canvas.cover()
        draw_lesson_panel(canvas, layout.banner, self.guide)
        arrow = self.play.next_click({spot.key for spot in canvas.hotspots})
        if arrow and arrow != self.arrow:
            self.app.controls.focus = arrow
        if arrow and (arrow != self.arrow or self.play.refusal != self._refusal):
            self._bring_into_view(canvas, arrow)
        self.arrow, self._refusal = arrow, self.play.refusal
        is_covered = any(spot.key == (Thing.TRAY,) for spot in canvas.hotspots)
        for thing in dict.fromkeys((*self.guide.page.looks, *filter(None, [self.arrow]))):
            is_on_board = thing[0] in _ON_THE_BOARD
            rect = self.place_of(canvas, thing)
            if not rect or (is_on_board and is_covered):
                continue
            canvas.surface.set_clip(layout.board if is_on_board else None)
            if thing == self.arrow and self.painter.decision.contains(rect):
                draw_button_pointer(canvas, rect)
            elif thing == self.arrow:
                self._put_within_reach(canvas, thing, rect)
                is_high = is_on_board and rect.top < layout.board.top + canvas.px(50)
                draw_pointer(canvas, rect, from_below=is_high or thing[0] in _ON_A_SHEET)
            else:
                draw_rings(canvas, [rect])
            canvas.surface.set_clip(None)

    def _bring_into_view(self, canvas: Canvas, thing: Key) -> None:
        """Someone who has zoomed or panned away cannot follow the arrow."""
        rect = self.place_of(canvas, thing)
        is_in_view = rect and self._camera.clear.collidepoint(rect.center)
        if thing[0] in _ON_THE_BOARD and not is_in_view:
            self._framing.set_mode("follow")

    def _put_within_reach(self, canvas: Canvas, thing: Key, rect: Rect) -> None:
        """The keyboard stops only at choices, and a step may ask for something that is not one."""
        if not any(spot.key == thing and spot.reach == Reach.CHOICE for spot in canvas.hotspots):
            canvas.hotspots.insert(0, Hotspot(thing, rect.clip(canvas.surface.get_clip())))

    def place_of(self, canvas: Canvas, thing: Key) -> Rect | None:
        if thing[0] not in (Thing.ZONE, Thing.ZONES, Thing.EDGE):
            spots = (spot for spot in canvas.hotspots if spot.key[: len(thing)] == thing)
            # An item is both on its Hero's row and among its rules. The first will do.
            firsts = {spot.key: spot for spot in reversed(list(spots))}.values()
            rects = [self.painter.board.frame_of(spot) for spot in firsts]
            return rects[0].unionall(rects) if rects else None
        zones = self.play.game.board.zones
        rects = [self._camera.rect_of(zones[zone].cells) for zone in thing[1:]]
        if thing[0] == Thing.EDGE:
            reach = round(self._camera.cell * 0.16)
            overlap = rects[0].inflate(4, 4).clip(rects[1])
            across = (2 * reach, 0) if overlap.height > overlap.width else (0, 2 * reach)
            return rects[0].inflate(across).clip(rects[1].inflate(across))
        return rects[0].unionall(rects).inflate(-canvas.px(10), -canvas.px(10))
