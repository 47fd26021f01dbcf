"""The board in plain daylight: grounds, decals, props and walls."""

import math
from dataclasses import replace
from pathlib import Path

import pygame
from pygame import Rect, Surface

from lnoe_gui.board.board import Board
from lnoe_gui.board.section import Cell
from lnoe_gui.tiled.art import UNFLIPPED, WHITE, Stamp
from lnoe_gui.ui.last_night.board.painter.images import ART, Images, clear, opaque, tinted
from lnoe_gui.ui.last_night.board.painter.scenery import Scenery
from lnoe_gui.ui.last_night.board.painter.walls import Sprite, Walls

SOOT = (84, 68, 60)
INK = (16, 12, 20, 215)
OUTLINE_PX = 3
DEFAULT_FLOOR = "floorboards"


def paint_canvas(
    board: Board, scenery: Scenery, cell_px: int, ruined: frozenset[int]
) -> tuple[Surface, Surface]:
    """The whole picture, and a clear one with only what can be seen of the walls."""
    size = (board.width * cell_px, board.height * cell_px)
    images, canvas, wall_layer = Images(cell_px), opaque(size), clear(size)
    _paint_bare_ground(canvas, board, scenery, images)
    walls = Walls(board, scenery.looks, images, ruined)
    burnt = {cell for site in ruined for cell in board.sites[site].cells}
    standing = list(walls.sprites())
    for stamp in scenery.stamps:
        try:
            sprite = _sprite(stamp, images)
        except (pygame.error, OSError, ValueError, ZeroDivisionError):
            continue  # One unreadable picture should not cost the player the board.
        if not stamp.stands:
            canvas.blit(sprite.image, sprite.rect)
        elif (math.floor(stamp.centre[0]), math.floor(stamp.centre[1])) in burnt:
            standing.append(replace(sprite, image=tinted(sprite.image, SOOT)))
        else:
            standing.append(sprite)
    for cell in burnt:
        _lay_ground(canvas, cell, ART / "grounds" / "ashes.jpg", images)
    walls.paint_footings(canvas)
    _outline_walls(standing, (canvas, wall_layer))
    for sprite in sorted(standing, key=lambda sprite: sprite.depth):
        canvas.blit(sprite.image, sprite.rect)
        erase = 0 if sprite.is_wall else pygame.BLEND_RGBA_SUB
        wall_layer.blit(sprite.image, sprite.rect, special_flags=erase)
    return canvas, wall_layer


def _outline_walls(sprites: list[Sprite], layers: tuple[Surface, ...]) -> None:
    """Under every piece, so that a whole run of wall has one dark edge and no joints."""
    outlines: dict[Surface, Surface] = {}
    for sprite in sprites:
        if sprite.is_wall:
            if sprite.image not in outlines:
                outlines[sprite.image] = _grown(tinted(sprite.image, INK))
            for layer in layers:
                layer.blit(outlines[sprite.image], sprite.rect.move(-OUTLINE_PX, -OUTLINE_PX))


def _grown(image: Surface) -> Surface:
    reach = 2 * OUTLINE_PX
    grown = clear((image.width + reach, image.height + reach))
    grown.blits([(image, (x, y)) for x in (0, reach) for y in (0, reach)])
    return grown


def _sheet_part(sheet: Surface, cell: tuple[float, float], size: tuple[int, int]) -> Surface:
    """The part of a seamless sheet that falls on a cell, when it is repeated over the board."""
    corner = [int(cell[axis]) % (sheet.size[axis] // size[axis]) * size[axis] for axis in (0, 1)]
    return sheet.subsurface(corner, size)


def _paint_bare_ground(canvas: Surface, board: Board, scenery: Scenery, images: Images) -> None:
    """What shows wherever a map has no tiles."""
    sheets = {path.stem: path for path in (ART / "grounds").iterdir()}
    for cell, zone_id in board.zone_at.items():
        zone = board.zones[zone_id]
        name = "forest-floor" if zone.forest else "grass"
        if zone.building is not None:
            name = scenery.looks[zone.building].floor
        _lay_ground(canvas, cell, sheets.get(name, sheets[DEFAULT_FLOOR]), images)


def _lay_ground(canvas: Surface, cell: Cell, sheet: Path, images: Images) -> None:
    side = images.cell_px
    canvas.blit(_sheet_part(images.fitted(sheet), cell, (side, side)), [n * side for n in cell])


def _sprite(stamp: Stamp, images: Images) -> Sprite:
    picture, cell_px = stamp.picture, images.cell_px
    if stamp.seamless:
        image = _sheet_part(images.file(picture.path), stamp.centre, picture.size)
    else:
        image = images.picture(picture)
        if stamp.flips.diagonal:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        if stamp.flips != UNFLIPPED:
            image = pygame.transform.flip(image, stamp.flips.across, stamp.flips.down)
    size = tuple(max(1, round(image.size[axis] * stamp.scale[axis] * cell_px)) for axis in (0, 1))
    if size != image.size:
        image = pygame.transform.smoothscale(image, size)
    if stamp.opacity < 1 or stamp.tint != WHITE or stamp.rotation % 90:
        see_through = clear(image.size)
        see_through.blit(image)
        image = tinted(see_through, (*stamp.tint, round(255 * min(max(stamp.opacity, 0), 1))))
    if stamp.rotation % 90:
        image = pygame.transform.rotozoom(image, -stamp.rotation, 1)
    elif stamp.rotation % 360:
        image = pygame.transform.rotate(image, -stamp.rotation)
    x, y = (round(stamp.centre[axis] * cell_px - image.size[axis] / 2) for axis in (0, 1))
    return Sprite(image, Rect((x, y), image.size), stamp.centre[1])
