"""Draws a diagram: part of the real painted board with its figures, or a fight's dice."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from pygame import Rect, Surface, Vector2

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import cell_name
from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.actions.bout import deciding_dice, dice_of
from lnoe_gui.last_night.model.events import FightEnded
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, World
from lnoe_gui.teaching.last_night.reference.diagrams import Diagram, diagram
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import badge, columns, cut_left, cut_right
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.figure_motion import Pose, Troupe, footing
from lnoe_gui.ui.last_night.board.grid import Grid
from lnoe_gui.ui.last_night.board.miniatures import draw_miniature
from lnoe_gui.ui.last_night.board.painter.lighting import Look
from lnoe_gui.ui.last_night.board.painter.picture import BoardPicture, LitBoard
from lnoe_gui.ui.last_night.board.regions import region_of
from lnoe_gui.ui.teaching.companions import Illustration

_LARGEST_CELL = 120
_COORDINATES = 16
_HEADROOM = 0.34
"""Cells above the window, for the letters of the columns and the heads in the top row."""
_painter = ThreadPoolExecutor(1, "diagrams")


@lru_cache(maxsize=4)
def _painting(board: Board, cell_px: int) -> Future[LitBoard]:
    return _painter.submit(lambda: BoardPicture(board, cell_px=cell_px).lit(Look(dusk=1)))


def illustrate(canvas: Canvas, name: str, width: int) -> Illustration:
    shown = diagram(name)
    if shown.fight:
        sheet = canvas.sheet((width, canvas.px(84)))
        _draw_fight(sheet, shown.fight, shown.world)
        return Illustration(sheet.surface, shown.caption)
    view = _BoardDiagram(canvas, shown, width)
    # One painting of each board serves every diagram on it, so it is made at the largest size.
    painting = _painting(shown.board, min(canvas.px(_LARGEST_CELL), 160))
    is_ready = painting.done()
    if is_ready:
        view.draw(painting.result())
    return Illustration(view.sheet.surface, shown.caption, is_ready)


def _draw_fight(sheet: Canvas, fight: FightEnded, world: World) -> None:
    sheet.plate(sheet.rect, theme.WELL, theme.NIGHT, theme.EDGE)
    room, bout = sheet.rect.inflate(-sheet.px(20), -sheet.px(20)), fight.bout
    hero = art.portrait(world, world.figures[bout.hero])
    deciding = deciding_dice(bout)
    for side, cut, portrait in (
        (HEROES, cut_left, hero),
        (ZOMBIES, cut_right, art.seat_portrait(world, 0)),
    ):
        place = cut(room, room.height, sheet.px(12))
        sheet.tile(portrait, place, 6)
        dice = dice_of(bout, side)
        tray = cut(room, len(dice) * sheet.px(62))
        for index, cell in zip(dice, columns(tray, len(dice), 0), strict=True):
            die = pictures.scaled(art.die(side, bout.dice[index].face), (sheet.px(58),) * 2)
            if index in deciding:
                sheet.put(shapes.flash(sheet.px(84), theme.GOLD), cell.center)
            sheet.put(die, cell.center, 1 if index in deciding else 0.55)
    sheet.label("vs", room, 22, theme.FAINT, "italic", "centre")


class _BoardDiagram:
    def __init__(self, canvas: Canvas, shown: Diagram, width: int) -> None:
        assert shown.window is not None
        (left, top), (right, bottom) = shown.window
        self._shown, self._board = shown, shown.board
        self._window = Rect(left, top, right + 1 - left, bottom + 1 - top)
        margin = canvas.width("12", _COORDINATES) + canvas.px(10)
        self._cell = min((width - margin) // self._window.width, canvas.px(_LARGEST_CELL))
        head = max(canvas.line_px(_COORDINATES), round(self._cell * _HEADROOM))
        self._frame = Rect((margin, head), Vector2(self._window.size) * self._cell)
        self._troupe = Troupe(self._board, shown.world)
        self.sheet = canvas.sheet((width, self._frame.bottom))
        self.sheet.box(self._frame, theme.WELL, 0)

    def _at(self, point: Vector2 | tuple[float, float]) -> Vector2:
        return (Vector2(point) - self._window.topleft) * self._cell + self._frame.topleft

    def _rect_of(self, zone: int) -> Rect:
        cells = self._board.zones[zone].cells
        corner = self._at(cells[0])
        return Rect(corner, self._at(cells[-1]) - corner + (self._cell, self._cell))

    def draw(self, painting: LitBoard) -> None:
        sheet, frame = self.sheet, self._frame
        ground = Surface(frame.size)
        grid = Grid(-self._window.x * self._cell, -self._window.y * self._cell, self._cell)
        painting.ground.draw_finely(ground, ground.get_rect(), grid)
        self._draw_zones(ground, grid)
        painting.lines.draw(ground, grid)
        sheet.surface.blit(ground, frame)
        if self._troupe.miniatures:
            self._draw_coordinates()
        sheet.surface.set_clip(Rect(frame.left, 0, frame.width, frame.bottom))
        # A fan of steps would hide the zombie that takes them.
        is_fan = sum(bool(option.path) for option in self._shown.arrows) > 1
        layers = [self._draw_pieces, self._draw_arrows]
        for draw in reversed(layers) if is_fan else layers:
            draw()
        for number, zone in enumerate(self._shown.refused, 1):
            corner = self._rect_of(zone).clip(frame).move(-sheet.px(18), -sheet.px(18)).bottomright
            badge(sheet, corner, str(number), theme.ROSE)
        sheet.surface.set_clip(None)

    def _draw_coordinates(self) -> None:
        sheet, frame, window = self.sheet, self._frame, self._window
        for x in range(window.left, window.right):
            place = Rect(self._at((x, 0)).x, 0, self._cell, frame.top)
            sheet.label(cell_name((x, 0))[:-1], place, _COORDINATES, theme.GREY, align="centre")
        for y in range(window.top, window.bottom):
            place = Rect(0, self._at((0, y)).y, frame.left, self._cell)
            sheet.label(str(y + 1), place, _COORDINATES, theme.GREY, align="centre")

    def _draw_zones(self, ground: Surface, grid: Grid) -> None:
        shown, board, canvas = self._shown, self._board, Canvas(ground, 1)
        if shown.lit:
            occupied = (miniature.zone for miniature in self._troupe.miniatures.values())
            told_of = frozenset((*shown.lit, *shown.refused, *occupied))
            region_of(board, told_of).shade_the_rest(ground, grid)
            region_of(board, frozenset(shown.lit)).light(ground, grid, theme.SKY)
        for zone in shown.refused:
            region_of(board, frozenset({zone})).mark(canvas, grid, theme.BLOOD)

    def _draw_pieces(self) -> None:
        for token in self._shown.world.tokens:
            if token.zone is not None and (picture := art.marker(token.rule)):
                centre = self._at(self._board.zones[token.zone].centre)
                side = round(self._cell * 0.7)
                self.sheet.put(pictures.scaled(picture, (side, side)), (centre.x, centre.y))
        for _, miniature in self._troupe.in_depth():
            foot = self._at(miniature.place)
            if self._frame.collidepoint(foot):
                name, size = f"{miniature.picture}-{miniature.facing}", self._cell * miniature.size
                draw_miniature(self.sheet, name, foot, round(size), Pose(Vector2()))

    def _draw_arrows(self) -> None:
        for option in self._shown.arrows:
            self._draw_arrow(option)

    def _draw_arrow(self, option: Option) -> None:
        miniatures, zones = self._troupe.miniatures, self._board.zones
        actor, target = miniatures.get(option.figure or -1), miniatures.get(option.target or -1)
        if actor is None:
            return
        if option.path:
            points = [actor.slot, *(Vector2(zones[zone].centre) for zone in option.path)]
            colour, width = (255, 240, 196), self._cell / 11
        else:
            aim = target.slot if target else footing(zones[option.zone or 0])
            points = [actor.slot - (0, 0.4), aim - (0, 0.3)]
            colour, width = theme.EMBER, self._cell / 14
        points[0] = points[0].move_towards(points[1], 0.3)
        if any(m.zone == option.zone for m in miniatures.values()) or not option.path:
            points[-1] = points[-1].move_towards(points[-2], 0.2)
        shapes.draw_arrow(self.sheet.surface, [self._at(p) for p in points], width, colour)
