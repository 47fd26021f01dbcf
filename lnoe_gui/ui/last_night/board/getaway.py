"""The truck or the plane leaves, with the faces of those aboard."""

from pygame import Vector2, transform

from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.figure_motion import Pose
from lnoe_gui.ui.last_night.animation.props import Getaway
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.board.board_tokens import CELLS_WIDE
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.miniatures import draw_miniature

_BOARDING = 0.2
"""The share of the scene before it sets off."""
_RUN, _CLIMB, _FACE = 7, 2.4, 0.55
"""In cells."""


def draw_getaway(
    canvas: Canvas, getaway: Getaway, stage: Stage, camera: Camera, *, gentle: bool
) -> None:
    """With `gentle`, for reduced motion, it fades where it stands."""
    escape, cell, view = getaway.escape, camera.goal_cell, stage.view
    boarded = min(1, getaway.share / _BOARDING)
    gone = 0 if gentle else max(0, (getaway.share - _BOARDING) / (1 - _BOARDING)) ** 2
    height, opacity = gone**1.3 * escape.is_by_air, getaway.opacity()
    ground = camera.to_screen(stage.game.board.zones[escape.zone].centre + Vector2(gone * _RUN, 0))
    centre = ground - Vector2(0, height * _CLIMB * cell)
    side = round(cell * CELLS_WIDE[escape.vehicle])
    vehicle = pictures.scaled(art.rule_picture(escape.vehicle), (side, side))
    if height:
        shadow = shapes.ellipse((round(side * 0.7), side // 4), theme.NIGHT)
        canvas.put(shadow, (ground.x, ground.y + side * 0.25), min(0.5, 8 * height))
        vehicle = transform.rotozoom(vehicle, 34 * min(1, 5 * height), 1 + 0.8 * height)
    canvas.put(vehicle, (centre.x, centre.y), opacity if boarded == 1 else 1)
    rim = round(cell * _FACE)
    for seat, hero in enumerate(escape.aboard):
        if boarded < 1:
            mini = stage.troupe.miniatures[hero]
            foot, size = camera.to_screen(mini.place), round(cell * mini.size)
            pose = Pose(mini.place, opacity=1 - boarded)
            draw_miniature(canvas, f"{mini.picture}-{mini.facing}", foot, size, pose)
        x, y = centre + Vector2((seat - (len(escape.aboard) - 1) / 2) * rim, -side * 0.42)
        face = pictures.medallion(art.portrait(view, view.figures[hero]), round(rim * 0.9))
        for layer in (shapes.ellipse((rim, rim), theme.GOLD), face):
            canvas.put(layer, (x, y), min(boarded, opacity))
