"""The figures on the board, Heroes over zombies, and their hotspots."""

from collections.abc import Collection, Iterable
from functools import partial

import pygame
from pygame import Rect, Vector2

from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model.state import ACTED, HELD, ZOMBIES, Figure
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import marks, pictures, shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.last_night.animation.figure_motion import Miniature
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.crowds import Spread
from lnoe_gui.ui.last_night.board.grid import stepped
from lnoe_gui.ui.last_night.board.miniatures import (
    BASE_WIDTH,
    draw_miniature,
    is_drawn_at,
    prepare_size,
)
from lnoe_gui.ui.last_night.panels.seat_tags import owner_of
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.teaching.board_marks import ALARM
from lnoe_gui.ui.pacing import DrawnAhead

_UNNOTICED = 0.1
"""In a zoom, a figure this near the size that it leaves or comes to takes that picture."""
_SMOOTHED_AT_ONCE = 3
_Look = tuple[str, int, Colour | None]
"""A picture, its size and its outline."""


def _prepare(looks: Iterable[_Look]) -> None:
    for look in looks:
        prepare_size(*look)


def _even(length: float) -> int:
    return round(length / 2) * 2


class Figures:
    def __init__(self, play: Play, camera: Camera) -> None:
        self._play, self._camera = play, camera
        self.spread = Spread(play, camera)
        self._wanted: set[_Look] = set()
        self._preparing: DrawnAhead | None = None
        self._prepared: set[_Look] = set()
        """Smoothed between frames. While things move, the others make do with a rough picture."""
        self._rested: dict[int, int] = {}

    def draw(
        self, canvas: Canvas, pointed: Option | None, threats: Collection[int], *, gentle: bool
    ) -> None:
        """All but those of a spread crowd."""
        play = self._play
        if self._preparing:
            self._preparing.finish()
        self._prepared |= self._wanted
        self._wanted = set()
        self.spread.follow(canvas)
        gone = play.stage.escape.aboard if play.stage.escape else ()
        standing = [entry for entry in play.stage.troupe.in_depth() if entry[0] not in gone]
        for figure, miniature in standing:
            if figure in threats:
                self._draw_ring(canvas, miniature.place, miniature.size, ALARM)
        for figure, miniature in standing:
            if figure not in self.spread.feet:
                self._draw_one(canvas, figure, miniature, pointed, gentle=gentle)
        wanted = tuple(self._wanted)
        self._preparing = DrawnAhead(partial(_prepare, wanted)) if wanted else None

    def add_hotspots(self, canvas: Canvas, pointed: Option | None) -> None:
        figures = self._play.stage.view.figures
        # Spread or not, they keep one order, which is that of the Tab key.
        for figure, miniature in self._play.stage.troupe.in_depth():
            is_choice = self._outline(canvas, figure, pointed) is not None
            is_there = figure in figures and figures[figure].on_board
            foot = self._camera.to_screen(miniature.place)
            if is_there and (is_choice or self._is_in_view(foot, miniature.size)):
                self._add_hotspot(
                    canvas, figure, miniature, Reach.CHOICE if is_choice else Reach.LOOK
                )

    def draw_spread(self, canvas: Canvas, pointed: Option | None, *, gentle: bool) -> None:
        if self.spread.feet:
            self.spread.draw_tray(canvas)
            miniatures = self._play.stage.troupe.miniatures
            for figure in self.spread.feet:
                self._draw_one(canvas, figure, miniatures[figure], pointed, gentle=gentle)
                if self.spread.takes_clicks:
                    self._add_hotspot(canvas, figure, miniatures[figure], Reach.MOUSE_ONLY)

    def _is_in_view(self, foot: Vector2, bulk: float) -> bool:
        size = self._camera.cell * bulk
        return self._camera.viewport.inflate(1.5 * size, 2.4 * size).collidepoint(foot)

    def _outline(self, canvas: Canvas, figure: int, pointed: Option | None) -> Colour | None:
        picker, key = self._play.picker, (Thing.FIGURE, figure)
        if picker is None or not picker.is_lit(key):
            return None
        if picker.selected not in (None, key) and key not in picker.targets:
            return None
        is_pointed = canvas.pointed == key or (pointed and pointed.target == figure)
        return theme.WHITE if is_pointed or picker.selected == key else theme.GOLD

    def _draw_one(
        self,
        canvas: Canvas,
        figure_id: int,
        miniature: Miniature,
        pointed: Option | None,
        *,
        gentle: bool,
    ) -> None:
        stage, picker, camera = self._play.stage, self._play.picker, self._camera
        pose = miniature.pose(gentle=gentle)
        outline = self._outline(canvas, figure_id, pointed) if picker else None
        place, bulk, goal_bulk = pose.place, miniature.size, miniature.slot_size
        if figure_id in self.spread.feet:
            (place, bulk), goal_bulk = self.spread.place_of(figure_id, miniature), self.spread.size
        foot, size = camera.to_screen(place), _even(camera.cell * bulk)
        picture = f"{miniature.picture}-{miniature.facing}"
        goal = _even(camera.goal_cell * goal_bulk)
        look = picture, goal, outline
        is_wanted = look not in self._prepared and len(self._wanted) < _SMOOTHED_AT_ONCE
        if is_wanted and camera.will_show(miniature.slot):
            self._wanted.add(look)
        if not self._is_in_view(foot, bulk):
            return
        key = Thing.FIGURE, figure_id
        is_acting = figure_id == stage.view.active and not miniature.is_leaving
        if is_acting or (picker and picker.selected == key):
            self._draw_ring(canvas, place, bulk, theme.GOLD)
        is_rough = size != goal or (
            look not in self._prepared and (stage.is_busy or camera.is_moving)
        )
        for ready in (goal, self._rested.get(figure_id, 0)) if is_rough else ():
            if (picture, ready, outline) in self._prepared and abs(size / ready - 1) < _UNNOTICED:
                size, is_rough = ready, False
                break
        if size == goal:
            self._rested[figure_id] = size
        draw_miniature(canvas, picture, foot, size, pose, outline, rough=is_rough)
        figure = stage.view.figures.get(figure_id)
        if figure and figure.on_board:
            self._draw_status(canvas, figure, foot, stepped(size, goal))

    def _draw_ring(self, canvas: Canvas, place: Vector2, bulk: float, colour: Colour) -> None:
        camera = self._camera
        base = stepped(_even(camera.cell * bulk), _even(camera.goal_cell * bulk)) * BASE_WIDTH
        size, foot = (round(base * 1.3), round(base * 0.98)), camera.to_screen(place)
        line = max(2, size[0] // 15)
        if camera.cell == camera.goal_cell:
            canvas.put(shapes.ellipse(size, colour, line), (foot.x, foot.y))
        else:
            # A size that lasts one frame is not worth smoothing.
            pygame.draw.ellipse(canvas.surface, colour, Rect(foot - Vector2(size) / 2, size), line)

    def _add_hotspot(self, canvas: Canvas, figure: int, miniature: Miniature, reach: Reach) -> None:
        camera, picker, spread = self._camera, self._play.picker, self.spread
        key = Thing.FIGURE, figure
        foot, size = camera.to_screen(miniature.place), _even(camera.cell * miniature.size)
        if figure in spread.feet and spread.takes_clicks:
            foot, size = camera.to_screen(spread.feet[figure]), _even(camera.cell * spread.size)
            near = spread.stall(figure)
        else:
            # A near miss counts as a click on a figure, but must not hide the next zone.
            near = Rect(0, 0, size * 0.5 * min(1, miniature.size + 0.1), size * 1.1)
            near.midbottom = camera.to_screen(miniature.slot) + Vector2(0, size * 0.2)
            if picker is None or key not in picker.targets or miniature.size < 1:
                near = near.clip(camera.rect_of(self._play.game.board.zones[miniature.zone].cells))
        shape = partial(self._shows, f"{miniature.picture}-{miniature.facing}", foot, size)
        canvas.hotspots.append(Hotspot(key, near.clip(camera.viewport), reach, shape=shape))

    def _shows(self, picture: str, foot: Vector2, size: int, point: tuple[int, int]) -> bool:
        return self._camera.viewport.collidepoint(point) and is_drawn_at(picture, foot, size, point)

    def frame_of(self, figure: int, miniature: Miniature) -> Rect:
        """What a ring must go round. A figure is larger than its hotspot's rectangle."""
        if figure in self.spread.feet:
            return self.spread.stall(figure)
        size, foot = self._camera.cell * miniature.size, self._camera.to_screen(miniature.slot)
        return Rect(0, 0, size * 0.9, size * 1.4).move_to(midbottom=foot + Vector2(0, size * 0.3))

    def _draw_status(self, canvas: Canvas, figure: Figure, foot: Vector2, size: int) -> None:
        pip = max(8, size // 5)
        if person := owner_of(self._play, self._play.game.table.controller(figure)):
            side = max(11, size // 4 if figure.side == ZOMBIES else size // 3)
            canvas.put(
                marks.mark(person.colour, side), (foot.x - size * 0.25, foot.y + size * 0.06)
            )
        if figure.health > 1 and (figure.wounds or figure.side == ZOMBIES):
            for box in range(figure.health):
                heart = "tokens/heart" if box < figure.health_left else "tokens/heart-empty"
                across = (box - (figure.health - 1) / 2) * pip * 0.9
                canvas.put(
                    pictures.scaled(heart, (pip, pip)), (foot.x + across, foot.y + size * 0.24)
                )
        if HELD in figure.marks and ACTED not in figure.marks:
            token = pictures.scaled("tokens/held", (pip * 2, pip * 2))
            canvas.put(token, (foot.x + size * 0.26, foot.y))
