"""The board in plain daylight: grounds, decals and props, and the woods beyond its edge."""

import math
import random
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

import pygame
from pygame import Rect, Surface

from lnoe_gui.board.board import Board
from lnoe_gui.board.section import Cell
from lnoe_gui.tiled.art import UNFLIPPED, WHITE, Stamp
from lnoe_gui.ui.last_night.board.painter.ground import OUTSKIRTS, TILE
from lnoe_gui.ui.last_night.board.painter.images import ART, Images, clear, opaque, tinted
from lnoe_gui.ui.last_night.board.painter.scenery import Scenery
from lnoe_gui.ui.last_night.board.painter.walls import fallen_walls, is_level
from lnoe_gui.ui.pacing import give_way

SOOT = (84, 68, 60)
DEFAULT_FLOOR = "floorboards"
_WILD_TREES = ("fir", "spruce", "black-pine")


@dataclass(frozen=True)
class Sprite:
    image: Surface
    rect: Rect
    depth: float
    """Sprites are drawn from the least depth to the greatest."""


def paint_canvas(board: Board, scenery: Scenery, cell_px: int, ruined: frozenset[int]) -> Surface:
    images, canvas = Images(cell_px), opaque((board.width * cell_px, board.height * cell_px))
    _paint_bare_ground(canvas, board, scenery, images)
    burnt = {cell for site in ruined for cell in board.sites[site].cells}
    standing = []
    for stamp in scenery.stamps:
        give_way()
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
    for edge in sorted(fallen_walls(board, ruined) - board.doors):
        rubble = images.fitted(ART / f"rubble-{int(not is_level(edge))}.png")
        middle = [(start + end) * cell_px // 2 for start, end in zip(*edge, strict=True)]
        canvas.blit(rubble, rubble.get_rect(center=middle))
    for sprite in sorted(standing, key=lambda sprite: sprite.depth):
        canvas.blit(sprite.image, sprite.rect)
    return canvas


def paint_outskirts(cell_px: int) -> Surface:
    """Trackless woods that repeat in both directions."""
    cells, images, dice = OUTSKIRTS * TILE, Images(cell_px), random.Random(0)
    side = cells * cell_px
    woods, kinds = opaque((side, side)), []
    for cell in product(range(cells), range(cells)):
        _lay_ground(woods, cell, ART / "grounds" / "forest-floor.jpg", images)
    for name, growth in product(_WILD_TREES, (1.1, 1.5)):
        tree = images.fitted(ART / "props" / "woods" / f"{name}-0.png")
        kinds.append(pygame.transform.smoothscale_by(tree, growth))
    trees = []
    for x, y in product(range(cells), range(cells * 3 // 2)):
        across, down = x + y % 2 / 2 + dice.uniform(-0.3, 0.3), (y + dice.uniform(-0.4, 0.4)) / 1.5
        tree = dice.choice(kinds)
        rect = tree.get_rect(center=(round(across * cell_px), round(down * cell_px)))
        trees += [(tree, rect.move(shift)) for shift in product((-side, 0, side), repeat=2)]
    woods.blits(sorted(trees, key=lambda tree: tree[1].centery))
    return woods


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
    picture, scale, cell_px = stamp.picture, stamp.scale, images.cell_px
    if stamp.seamless:
        image = _sheet_part(images.file(picture.path), stamp.centre, picture.size)
    else:
        image = images.picture(picture)
        if stamp.flips.diagonal:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
            scale = scale[::-1]
        if stamp.flips != UNFLIPPED:
            image = pygame.transform.flip(image, stamp.flips.across, stamp.flips.down)
    size = tuple(max(1, round(image.size[axis] * scale[axis] * cell_px)) for axis in (0, 1))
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
