"""Seamless grounds and floors, and the ragged or kerbed patches that are laid over them."""

import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from tools.art.boards.model import Array
from tools.art.boards.texture import CELL, Canvas, Mark, mix, relief, rgb, shade, to_image

SHEET_CELLS = 3
Ground = Callable[[Canvas], Array]


def _tuft(c: Canvas, under: Array) -> Iterator[Mark]:
    lift = c.rng.uniform(0.9, 1.35)
    yield [(-2, 1), (3, 1)], under * 0.7, 2.5
    for x in (-2, 0, 2):
        tip = (x * 1.8 + c.rng.normal() * 1.5, -c.rng.uniform(5, 11))
        yield [(x, 0), tip], under * lift * (1.04, 1, 0.92), 1


def _pebble(c: Canvas, under: Array) -> Iterator[Mark]:
    size = c.rng.uniform(1.2, 3.6)
    yield [(0, 1.2), (size + 1, 1.4)], under * 0.6, size
    yield [(0, 0), (size, -0.4)], (under * 0.6 + 50) * c.rng.uniform(0.9, 1.3), size * 0.9


def _litter(c: Canvas, _: Array) -> Iterator[Mark]:
    colour = rgb(c.rng.choice(["8a622c", "5c4424", "9a7434", "3c5030"]))
    yield [(0, 0), c.rng.normal(size=2) * 3.5], colour, c.rng.uniform(1, 3)


def _needles(c: Canvas, under: Array) -> Iterator[Mark]:
    yield [(0, 0), c.rng.normal(size=2) * 4], under * 0.5 + rgb("302818"), 1


def _charred_plank(c: Canvas, _: Array) -> Iterator[Mark]:
    end = c.rng.normal(size=2) * 20
    yield [(0, 0), end], rgb("0e0c0c"), 8
    yield [(0, -1), end * 0.9 - 1], rgb("44342c"), 3
    if c.rng.random() < 0.6:
        yield [end * 0.85, end], rgb("ff7020"), 4


def _straw(c: Canvas, _: Array) -> Iterator[Mark]:
    yield [(0, 0), c.rng.normal(size=2) * 8], rgb("d0ac58") * c.rng.uniform(0.7, 1.05), 1


def _crack(c: Canvas, under: Array) -> Iterator[Mark]:
    path = np.cumsum(c.rng.normal(size=(14, 2)) * 3 + c.rng.normal(size=2) * 2.5, 0)
    yield path + 1, under * 1.14, 1
    yield path, under * 0.58, 1


def _jointed(picture: Array, joint: Array, depth: float = 0.78) -> Array:
    return shade(relief(picture, np.minimum(joint, 2) * 0.05), np.where(joint < 1, depth, 1))


def _planks(c: Canvas, dark: str, light: str, length: int, width: int) -> Array:
    tones, joint = c.blocks(length, width, None)
    wood = mix(dark, light, tones * 0.7 + 0.15 + 0.17 * c.noise((0.7, 18)))
    return c.stained(_jointed(wood, joint, 0.72))


def _chequer(c: Canvas, one: str, other: str, size: int, depth: float = 0.86) -> Array:
    tones, joint = c.blocks(size, size)
    squares = mix(one, other, (c.x // size + c.y // size) % 2 * 0.85 + tones * 0.15)
    return c.stained(_jointed(squares, joint, depth))


def grass(c: Canvas) -> Array:
    return c.scatter(c.scatter(c.mottled("3e6036", "6a8444", 30), 520, _tuft), 9, _litter)


def forest_floor(c: Canvas) -> Array:
    """Much darker and bluer than grass, since forest changes the rules."""
    return c.scatter(c.scatter(c.mottled("243830", "424c38"), 150, _tuft), 110, _needles)


def meadow(c: Canvas) -> Array:
    return c.scatter(c.scatter(c.mottled("708844", "acac60", 30), 420, _tuft), 5, _litter)


def ashes(c: Canvas) -> Array:
    burnt = relief(c.mottled("342620", "907860", 14, 0.22), c.noise(2) * 0.1)
    return c.scatter(c.scatter(burnt, 40, _pebble), 7, _charred_plank)


def dirt(c: Canvas) -> Array:
    earth = c.mottled("74593c", "987c54", 14, 0.1)
    return c.scatter(relief(earth, c.noise(3) * 0.1 + c.noise(1) * 0.035), 34, _pebble)


def soil(c: Canvas) -> Array:
    furrows = np.sin((c.y + c.noise(9) * 1.5) * 2 * np.pi / 32)
    earth = relief(c.mottled("57402a", "7a5c3a", 14, 0.1), furrows * 0.7 + c.noise(1.5) * 0.09)
    return c.scatter(c.scatter(earth, 16, _pebble), 14, _straw)


def gravel(c: Canvas) -> Array:
    return c.scatter(c.mottled("6a645a", "8a8274", 12, 0.08), 800, _pebble)


def asphalt(c: Canvas) -> Array:
    return c.scatter(relief(c.mottled("4e5056", "686a6e", 30), c.noise(0.7) * 0.05), 1.2, _crack)


def concrete(c: Canvas) -> Array:
    surface = relief(c.mottled("84837c", "a09e94"), c.noise(0.8) * 0.025)
    return c.scatter(c.stained(surface, 0.09), 1, _crack)


def paving(c: Canvas) -> Array:
    tones, joint = c.blocks(32, 32)
    slabs = mix("8a877e", "a4a094", tones * 0.8 + 0.12 * c.noise(2))
    return c.stained(_jointed(slabs, joint), 0.04)


def cobbles(c: Canvas) -> Array:
    tones, joint = c.blocks(20, 16, 0.5)
    setts = mix("7e6a5c", "a8927c", tones + 0.12 * c.noise(2))
    return _jointed(relief(setts, np.minimum(joint + c.noise(2) * 0.6, 4) * 0.06), joint)


def flagstones(c: Canvas) -> Array:
    tones, joint = c.blocks(60, 40, 0.5)
    stone = mix("7a7872", "9e9a90", tones * 0.8 + 0.14 * c.noise(4))
    worn = relief(stone, np.minimum(joint + c.noise(2) * 0.6, 3) * 0.06 + c.noise(1.5) * 0.03)
    return c.scatter(c.stained(_jointed(worn, joint)), 0.6, _crack)


def floorboards(c: Canvas) -> Array:
    return _planks(c, "7c5834", "a67c4c", 160, 20)


def dark_boards(c: Canvas) -> Array:
    return _planks(c, "5a4636", "80664c", 120, 16)


def barn_boards(c: Canvas) -> Array:
    return c.scatter(_planks(c, "64503c", "8c7252", 240, 32), 70, _straw)


def maple(c: Canvas) -> Array:
    return _planks(c, "ac8450", "cca46a", 96, 12)


def diner_tiles(c: Canvas) -> Array:
    return _chequer(c, "84706c", "b4ac9c", 32)


def ward_tiles(c: Canvas) -> Array:
    return _chequer(c, "8eaca4", "a8beb4", 32)


def morgue_tiles(c: Canvas) -> Array:
    return _chequer(c, "64848e", "74949c", 20, 0.74)


def green_lino(c: Canvas) -> Array:
    return _chequer(c, "7c9070", "a4a888", 40, 0.92)


def blue_lino(c: Canvas) -> Array:
    return _chequer(c, "6c7c94", "8894a4", 40, 0.92)


def marble(c: Canvas) -> Array:
    diamonds = ((c.x + c.y) // 40 + (c.x - c.y) // 40) % 2
    veins = np.exp(-((c.noise(12) + c.noise(2) * 0.15) ** 2) * 90)
    return c.stained(shade(mix("74887c", "b4b09c", diamonds), 1 - veins * 0.13), 0.04)


def tread_plate(c: Canvas) -> Array:
    _, joint = c.blocks(80, 80)
    across, down = c.x % 10 - 4.5, c.y % 10 - 4.5
    slant = np.where((c.x // 10 + c.y // 10) % 2, 1, -1)
    studs = np.exp(-((across + slant * down) ** 2) / 3 - (across - slant * down) ** 2 / 30)
    steel = mix(c.mottled("646c70", "848c8c"), "80583a", (c.noise(14) + c.noise(2) * 0.4 - 1) / 2)
    return _jointed(relief(steel, studs * 0.28), joint)


def shop_tiles(c: Canvas) -> Array:
    tones, joint = c.blocks(40, 40)
    tiles = mix(mix("a8a490", "bcb8a4", tones), "b08860", tones > 0.86)
    return c.stained(_jointed(tiles, joint, 0.86))


def frost(c: Canvas) -> Array:
    _, joint = c.blocks(80, 80)
    plates = _jointed(c.mottled("5888b4", "84b0d0"), joint)
    rime = 0.3 + 0.3 * c.noise(10) + 0.16 * c.noise(1) + 0.4 * np.exp(-joint / 4)
    return mix(plates, "d0e4f4", rime)


def parquet(c: Canvas) -> Array:
    across = (c.x // 40 + c.y // 40) % 2 == 0
    (tones, joint), (other_tones, other_joint) = c.blocks(40, 10), c.blocks(10, 40)
    wood = mix("846038", "b08c58", np.where(across, tones, other_tones) * 0.6 + across * 0.3)
    return c.stained(_jointed(wood, np.where(across, joint, other_joint), 0.88))


GROUNDS: tuple[Ground, ...] = (
    *(grass, forest_floor, dirt, soil, asphalt, concrete, flagstones, floorboards, dark_boards),
    *(barn_boards, maple, diner_tiles, ward_tiles, morgue_tiles, green_lino, blue_lino),
    *(marble, tread_plate, meadow, ashes, gravel, shop_tiles, frost, parquet),
)


def _canvas(ground: Ground, cells: int) -> Canvas:
    return Canvas(cells, cells, zlib.crc32(ground.__name__.encode()))


def write_sheet(ground: Ground, path: Path) -> None:
    to_image(ground(_canvas(ground, SHEET_CELLS))).save(path, quality=90, subsampling=0)


def _corner_weights(corners: int) -> list[int]:
    """Bits 1, 2, 4 and 8 are the corners clockwise from the top left."""
    return [corners >> bit & 1 for bit in range(4)]


def ragged(c: Canvas, texture: Array, corners: int, fray: Array) -> Image.Image:
    top_left, top_right, bottom_right, bottom_left = _corner_weights(corners)
    u, v = c.u + 0.5, c.v + 0.5
    cover = (top_left * (1 - u) + top_right * u) * (1 - v)
    cover += (bottom_left * (1 - u) + bottom_right * u) * v
    return to_image(texture, (cover + fray - 0.5) * 6 + 0.5)


def kerbed(c: Canvas, texture: Array, corners: int, fray: Array) -> Image.Image:
    reach = 0.36
    filled = _corner_weights(corners)
    u, v = c.u + 0.5, c.v + 0.5
    to_corner = [np.hypot(u, v), np.hypot(1 - u, v), np.hypot(1 - u, 1 - v), np.hypot(u, 1 - v)]
    to_side = [v, 1 - u, 1 - v, u]
    if sum(filled) == 3:
        depth = to_corner[filled.index(0)] - (1 - reach)
    else:
        near = [to_corner[i] for i in range(4) if filled[i]]
        near += [to_side[i] for i in range(4) if filled[i] and filled[(i + 1) % 4]]
        depth = reach - np.min([*near, u * 0 + 9], 0) + (sum(filled) == 4)
    depth *= CELL
    stone = shade(rgb("b8b4a8") * np.ones_like(texture), 1 + fray * 0.7)
    picture = mix(stone, shade(texture, np.clip(depth / 30 + 0.35, 0, 1)), depth - 9)
    picture = mix("101014", relief(picture, np.clip(depth, 0, 3) * 0.12), depth + 0.5)
    return to_image(picture, np.maximum(depth + 1, np.clip(0.6 + depth / 14, 0, 0.6)))


Edging = Callable[[Canvas, Array, int, Array], Image.Image]
PATCHES: dict[str, tuple[Ground, Edging]] = {
    "dirt-patch": (dirt, ragged),
    "gravel-patch": (gravel, ragged),
    "soil-patch": (soil, ragged),
    "pavement": (paving, kerbed),
    "lawn": (grass, kerbed),
}


def write_patch(ground: Ground, edging: Edging, path: Path) -> None:
    """Sixteen tiles: one for each choice of covered corners."""
    c = _canvas(ground, 1)
    texture, fray = ground(c), c.noise(10) * 0.055 + c.noise(1.6) * 0.04
    sheet = Image.new("RGBA", (4 * CELL, 4 * CELL))
    for corners in range(1, 16):
        sheet.paste(edging(c, texture, corners, fray), (corners % 4 * CELL, corners // 4 * CELL))
    sheet.save(path, optimize=True)
