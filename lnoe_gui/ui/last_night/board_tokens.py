"""The tokens that lie in zones, and those that a zombie carries."""

from collections import Counter

from pygame import Vector2

from lnoe_gui.last_night.catalogue import all_rules
from lnoe_gui.last_night.state import ZOMBIES
from lnoe_gui.ui import pictures, shapes, theme
from lnoe_gui.ui.canvas import Canvas
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.camera import Camera
from lnoe_gui.ui.last_night.stage import Stage

_CELLS_WIDE = {"truck": 1.7, "plane": 1.9, "fire": 0.95, "camp": 0.95, "ruin": 0.95}
"""These fill their zone. Any other token is small, and keeps to a corner."""
_SMALL = 0.6
_CORNERS = (Vector2(-0.24, 0.22), Vector2(0.24, -0.22), Vector2(0.24, 0.22), Vector2(-0.24, -0.22))


def draw_tokens(canvas: Canvas, stage: Stage, camera: Camera, cell: int) -> None:
    zones, cornered = stage.game.board.zones, Counter[int]()
    for token in stage.view.tokens:
        rule, picture = all_rules()[token.rule], art.marker(token.rule)
        holder = stage.view.figures.get(token.holder or -1)
        width = _CELLS_WIDE.get(rule.marker, _SMALL)
        if token.zone is not None:
            place = Vector2(zones[token.zone].centre)
            if width == _SMALL:
                place += _CORNERS[cornered[token.zone] % len(_CORNERS)]
                cornered[token.zone] += 1
        elif holder and holder.side == ZOMBIES:
            place = stage.troupe.miniatures[holder.id].place + Vector2(0.45, -1.1)
        else:
            continue
        centre = camera.to_screen(place)
        if "Hazard" in rule.keywords:
            canvas.put(shapes.flash(2 * cell, theme.EMBER), (centre.x, centre.y))
        if picture:
            canvas.put(pictures.scaled(picture, (round(cell * width),) * 2), (centre.x, centre.y))
