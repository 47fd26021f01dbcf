"""The land that a campaign crosses, with houses round some nights and trees round others."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from lnoe_gui.paths import ASSETS
from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.last_night.board.painter.images import load

Place = tuple[int, int]
Road = tuple[Place, Place]
_ART = ASSETS / "art" / "board"
_PINES = ("woods/spruce", "woods/fir", "woods/black-pine", "nature/pine", "woods/russet-tree")
_HEDGEROW = ("nature/oak", "nature/maple", "nature/bush", "nature/dead-tree")
_ROOFS = ((150, 84, 70), (112, 116, 130), (136, 110, 84), (96, 110, 104))
_MOONLIGHT = (128, 140, 196)
_BENDS = 16


def course_of(road: Road) -> list[Vector2]:
    """It leaves one night and comes to the next level, as a road along a valley would."""
    start, end = map(Vector2, road)
    shares = (step / _BENDS for step in range(_BENDS + 1))
    return [
        Vector2(start.lerp(end, share).x, start.lerp(end, share * share * (3 - 2 * share)).y)
        for share in shares
    ]


@remembered
def valley(
    size: tuple[int, int],
    towns: tuple[Place, ...],
    woods: tuple[Place, ...],
    roads: tuple[Road, ...],
) -> Surface:
    land, unit, chance = Surface(size), size[1] / 16, Random(len(roads))
    grass = pygame.transform.smoothscale(
        load(_ART / "grounds" / "grass.jpg"), (round(5 * unit),) * 2
    )
    for top in range(0, land.height, grass.height):
        for left in range(0, land.width, grass.width):
            land.blit(grass, (left, top))
    verges = [point for road in roads for point in course_of(road)]
    for colour, width in (((70, 60, 48), 0.5), ((168, 150, 116), 0.34)):
        for road in roads:
            for start, end in pairwise(course_of(road)):
                pygame.draw.aaline(land, colour, start, end, round(width * unit))
    trees = {name: _tree(name, unit) for name in (*_PINES, *_HEDGEROW)}
    windows = []
    for spot in _plots(land.get_rect(), unit, chance):
        town, wood, verge = (
            min(map(spot.distance_to, places), default=1e9) / unit
            for places in (towns, woods, verges)
        )
        if verge < 0.75:
            continue
        if town < 3.6 and chance.random() < 0.62:
            windows += [spot] * (chance.random() < 0.3)
            _build(land, spot, unit, chance)
        elif chance.random() < (0.95 if wood < town else 0.22):
            tree = trees[chance.choice(_PINES if wood < town else _HEDGEROW)]
            land.blit(tree, tree.get_rect(center=spot))
    land.fill(_MOONLIGHT, None, pygame.BLEND_RGB_MULT)
    lamp = shapes.flash(round(1.3 * unit), theme.EMBER)
    for spot in windows:
        land.blit(lamp, lamp.get_rect(center=(spot.x, spot.y + 0.3 * unit)))
    edges = [theme.with_alpha(theme.NIGHT, alpha) for alpha in (230, 50, 0, 0, 0, 0, 50, 230)]
    for across in (False, True):
        land.blit(shapes.gradient(size, edges, across=across))
    return land


def _tree(name: str, unit: float) -> Surface:
    picture = load(_ART / "props" / f"{name}-0.png")
    return pygame.transform.smoothscale_by(picture, 1.5 * unit / max(picture.size))


def _plots(rect: Rect, unit: float, chance: Random) -> Iterator[Vector2]:
    for row in range(int(rect.height / unit) + 1):
        for column in range(int(rect.width / unit) + 1):
            yield (
                Vector2(column + chance.uniform(-0.2, 0.2), row + chance.uniform(-0.2, 0.2)) * unit
            )


def _build(land: Surface, spot: Vector2, unit: float, chance: Random) -> None:
    """A roof from above, with the moon on one slope."""
    sides = [round(unit * chance.uniform(0.6, 0.85)), round(unit * 0.5)]
    chance.shuffle(sides)
    roof, colour = Rect((0, 0), sides).move_to(center=spot), chance.choice(_ROOFS)
    land.fill((24, 34, 28), roof.move(unit / 9, unit / 9))
    land.fill(theme.mix(colour, theme.NIGHT, 0.3), roof)
    lit = (
        (roof.width, roof.height // 2)
        if roof.width > roof.height
        else (roof.width // 2, roof.height)
    )
    land.fill(theme.mix(colour, theme.WHITE, 0.15), (roof.topleft, lit))
