"""The crosshairs on what can be shot."""

import pygame
from pygame import Surface, Vector2

from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.crowds import Spread
from lnoe_gui.ui.last_night.play.picker import is_shot
from lnoe_gui.ui.last_night.play.play import Play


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


def draw_crosshairs(canvas: Canvas, play: Play, camera: Camera, spread: Spread) -> None:
    for key, options in play.picker.targets.items() if play.picker else ():
        miniature = play.stage.troupe.miniatures.get(key[1]) if key[0] == Thing.FIGURE else None
        if miniature and any(map(is_shot, options)):
            place, size = miniature.place, miniature.slot_size
            if key[1] in spread.feet:
                place, size = spread.feet[key[1]], spread.size
            chest = camera.to_screen(place - (0, 0.45 * size))
            canvas.put(crosshair(round(camera.goal_cell * 0.6 * size)), (chest.x, chest.y))
