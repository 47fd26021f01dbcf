"""The tokens that lie in zones and on buildings, and those that a zombie carries."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from pygame import Vector2

from lnoe_gui.board.board import Board
from lnoe_gui.board.doorways import walls_between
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


class SiteMarker(NamedTuple):
    picture: str
    zone: int
    place: Vector2


def site_markers(stage: Stage) -> list[SiteMarker]:
    """What lies on a whole building or forest zone, each in a corner of one of its zones."""
    board, view = stage.game.board, stage.view
    pieces = [(token.site, token.rule) for token in view.tokens]
    pieces += [(effect.site, effect.card) for effect in view.effects]
    markers, taken = [], Counter[int]()
    for site, rule in pieces:
        if site is not None and (picture := art.marker(rule)):
            zones = board.sites[site].zones
            zone = board.zones[zones[len(zones) // 2]]
            corner = _CORNERS[(taken[site] + 1) % len(_CORNERS)]
            cell = max(zone.cells, key=corner.dot)
            markers.append(SiteMarker(picture, zone.id, corner + cell + (0.5, 0.5)))
            taken[site] += 1
    return markers


def draw_tokens(canvas: Canvas, stage: Stage, camera: Camera, cell: int, *, small: bool) -> None:
    """Small ones are drawn apart, since a name plate could hide one wholly."""
    zones, cornered = stage.game.board.zones, Counter[int]()
    for marker in site_markers(stage) if small else ():
        centre, side = camera.to_screen(marker.place), max(canvas.px(38), round(cell * _SMALL))
        canvas.put(pictures.scaled(marker.picture, (side, side)), (centre.x, centre.y))
    for token in stage.view.tokens:
        rule, picture = all_rules()[token.rule], art.marker(token.rule)
        holder = stage.view.figures.get(token.holder or -1)
        width = _CELLS_WIDE.get(rule.marker, _SMALL)
        if small != (width == _SMALL):
            continue
        if token.zone is not None and token.beyond is not None:
            place = _doorway(stage.game.board, token.zone, token.beyond)
        elif token.zone is not None:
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
    for effect in stage.view.effects if small else ():
        picture = art.marker(effect.card)
        if picture and effect.zone is not None and effect.beyond is not None:
            centre = camera.to_screen(_doorway(stage.game.board, effect.zone, effect.beyond))
            canvas.put(pictures.scaled(picture, (round(cell * _SMALL),) * 2), (centre.x, centre.y))


@lru_cache(maxsize=16)
def _doorway(board: Board, one: int, other: int) -> Vector2:
    """The middle of the wall between two zones, or else the corner at which they meet."""
    ends = walls_between(board).get((one, other))
    start, end = ends or (board.zones[one].centre, board.zones[other].centre)
    return Vector2(start).lerp(end, 0.5)


def draw_badges(canvas: Canvas, stage: Stage, camera: Camera, cell: int) -> None:
    """Over the miniatures: each Zombie Hero's Grave Weapon."""
    for figure in filter(art.wears_a_badge, stage.view.figures.values()):
        centre = camera.to_screen(stage.troupe.miniatures[figure.id].place + Vector2(-0.34, -0.3))
        side = max(canvas.px(30), round(cell * 0.5))
        canvas.put(pictures.scaled(f"tokens/{figure.weapon}", (side, side)), (centre.x, centre.y))


def marked_zones(stage: Stage) -> set[int | None]:
    """The zones in which a token shows, and which therefore have something to say."""
    return {token.zone for token in stage.view.tokens} | {m.zone for m in site_markers(stage)}
