"""Small helps for reading the board: coordinates, crosshairs, and a crowd laid out in a row."""

import pygame
from pygame import Rect, Surface, Vector2

from lnoe_gui.board.board import Board
from lnoe_gui.board.grid import cell_name
from lnoe_gui.keys import Key
from lnoe_gui.last_night.model.state import HEROES, Figure
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import shapes, text, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.figure_motion import Pose
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.miniatures import draw_miniature
from lnoe_gui.ui.last_night.play.picker import is_shot
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.play.tooltips import beside

_CROWD = 3
_ACROSS = 6


@remembered
def _coordinate(words: str, size: int) -> Surface:
    letters = text.rendered(words, "bold", size, theme.GREY)
    tag = shapes.rounded((letters.width + 4, size + 2), 3, (11, 13, 20, 200)).copy()
    tag.blit(letters, letters.get_rect(center=tag.get_rect().center))
    return tag


def draw_coordinates(canvas: Canvas, board: Board, camera: Camera) -> None:
    """Along the top and the left of the board, or of as much of it as is in view."""
    size = max(theme.SMALLEST_PX, canvas.px(14))
    corner, view = camera.to_screen((0, 0)), camera.viewport
    top, left = (
        max(corner.y - size * 0.7, view.top + size / 2),
        max(corner.x - size * 0.7, view.left + size * 0.7),
    )
    for index in range(max(board.width, board.height)):
        x, y = corner + Vector2(index + 0.5) * camera.cell
        if index < board.width and view.left < x < view.right:
            canvas.put(_coordinate(cell_name((index, 0)).removesuffix("1"), size), (x, top))
        if index < board.height and view.top < y < view.bottom:
            canvas.put(_coordinate(str(index + 1), size), (left, y))


@remembered
def crosshair(side: int) -> Surface:
    large = shapes.blank((side * 3, side * 3))
    centre = Vector2(large.size) / 2
    for colour, width in ((theme.NIGHT, side * 0.4), (theme.EMBER, side * 0.22)):
        pygame.draw.circle(large, colour, centre, side + width / 2, round(width))
        for turn in range(0, 360, 90):
            arm = Vector2(side, 0).rotate(turn)
            pygame.draw.line(large, colour, centre + arm * 0.55, centre + arm * 1.45, round(width))
    return pygame.transform.smoothscale(large, (side, side))


def draw_crosshairs(canvas: Canvas, play: Play, camera: Camera) -> None:
    for key, options in play.picker.targets.items() if play.picker else ():
        miniature = play.stage.troupe.miniatures.get(key[1]) if key[0] == Thing.FIGURE else None
        if miniature and any(map(is_shot, options)):
            chest = camera.to_screen(miniature.place - (0, 0.45 * miniature.size))
            canvas.put(
                crosshair(round(camera.goal_cell * 0.7 * miniature.size)), (chest.x, chest.y)
            )


def crowd_at(play: Play, key: Key) -> list[Figure]:
    """Everyone in the zone of the figure pointed at, if they are drawn too small to make out."""
    figures = play.stage.view.figures
    miniature = play.stage.troupe.miniatures.get(key[1]) if key[0] == Thing.FIGURE else None
    crowd = [f for f in figures.values() if miniature and f.zone == miniature.zone]
    is_cramped = miniature is not None and len(play.game.board.zones[miniature.zone].cells) < len(
        crowd
    )
    return (
        sorted(crowd, key=lambda f: f.side != HEROES) if is_cramped and len(crowd) >= _CROWD else []
    )


def draw_crowd(canvas: Canvas, play: Play, crowd: list[Figure], anchor: Rect) -> None:
    step, tall, pad = canvas.px(76), canvas.px(116), canvas.px(14)
    size = min(len(crowd), _ACROSS) * step + 2 * pad, -(-len(crowd) // _ACROSS) * tall + 2 * pad
    rect = beside(canvas, anchor.inflate(step, 0), size)
    canvas.panel(rect, edge=theme.BRASS)
    for index, figure in enumerate(crowd):
        row, column = divmod(index, _ACROSS)
        foot = Vector2(rect.left + pad + step * (column + 0.5), rect.top + pad + tall * (row + 0.8))
        picture = f"{art.miniature(play.stage.view, figure)}-right"
        draw_miniature(canvas, picture, foot, canvas.px(80), Pose(Vector2()))
