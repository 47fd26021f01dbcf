"""Recipes for the pictures and Tiled tilesets that sections are painted with."""

import importlib
import pkgutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tools.art.boards import decals, grounds, props, tilesets, walls
from tools.art.boards.sprites import Prop, render_sprites
from tools.recipe import ASSETS, ROOT, Recipe

ART = ASSETS / "art" / "board"
TILESETS = ROOT / "maps" / "tilesets"


def _facing_files(stem: Path, count: int) -> tuple[Path, ...]:
    return tuple(stem.with_name(f"{stem.name}-{facing}.png") for facing in range(count))


def _ground_recipes() -> Iterator[Recipe]:
    for ground in grounds.GROUNDS:
        name = ground.__name__.replace("_", "-")
        image, tileset = ART / "grounds" / f"{name}.jpg", TILESETS / "grounds" / f"{name}.tsx"
        yield Recipe(f"ground/{name}", (image,), partial(grounds.write_sheet, ground, image))
        write = partial(tilesets.write_ground, tileset, image, grounds.SHEET_CELLS)
        yield Recipe(f"ground/{name}.tsx", (tileset,), write)
    for name, (ground, edging) in grounds.PATCHES.items():
        image, tileset = ART / "patches" / f"{name}.png", TILESETS / "patches" / f"{name}.tsx"
        yield Recipe(f"patch/{name}", (image,), partial(grounds.write_patch, ground, edging, image))
        yield Recipe(f"patch/{name}.tsx", (tileset,), partial(tilesets.write_patch, tileset, image))


def _pit_and_rubble_recipes() -> Iterator[Recipe]:
    pits = [(walls.pit, 0, ART / "pit.png"), (walls.extra_pit, 0, ART / "extra-pit.png")]
    yield Recipe("pits", tuple(path for _, _, path in pits), partial(render_sprites, pits))
    token = ART / "pit-token.png"
    yield Recipe("pit-token", (token,), partial(render_sprites, [(walls.pit_token, 0, token)]))
    ruins = _facing_files(ART / "rubble", 2)
    heaps = [(walls.rubble, facing, path) for facing, path in enumerate(ruins)]
    yield Recipe("rubble", ruins, partial(render_sprites, heaps))


def _collection_recipe(name: str, pieces: list[tilesets.Piece]) -> Recipe:
    path = TILESETS / f"{name}.tsx"
    images = tuple(image for facings, _, _ in pieces for image in facings)
    return Recipe(f"{name}.tsx", (path,), partial(tilesets.write_collection, path, pieces), images)


def _prop_recipes(theme: str) -> Iterator[Recipe]:
    module = importlib.import_module(f"{props.__name__}.{theme}")
    pieces: list[tilesets.Piece] = []
    for prop in vars(module).values():
        if isinstance(prop, Prop):
            files = _facing_files(ART / "props" / theme / prop.name, prop.facings)
            shots = [(prop.build, facing, path) for facing, path in enumerate(files)]
            yield Recipe(f"props/{theme}/{prop.name}", files, partial(render_sprites, shots))
            pieces.append((files, True, prop.light))
    yield _collection_recipe(f"props/{theme}", pieces)


def _decal_recipes() -> Iterator[Recipe]:
    pieces: list[tilesets.Piece] = []
    for decal in vars(decals).values():
        if isinstance(decal, decals.Decal):
            path = ART / "decals" / f"{decal.name}.png"
            yield Recipe(f"decals/{decal.name}", (path,), partial(decals.Decal.write, decal, path))
            pieces.append(((path,), False, None))
    yield _collection_recipe("decals", pieces)


def recipes() -> Iterator[Recipe]:
    yield from _ground_recipes()
    yield from _pit_and_rubble_recipes()
    yield from _decal_recipes()
    for theme in pkgutil.iter_modules(props.__path__):
        yield from _prop_recipes(theme.name)
