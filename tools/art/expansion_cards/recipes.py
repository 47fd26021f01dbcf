"""Every picture of the `expansion-cards` group, by name."""

from collections.abc import Callable, Iterator
from functools import partial

from PIL import Image

from tools.art.expansion_cards import advanced_zombie, forest_zombie, hero_upgrades, zombie_upgrades
from tools.art.figures import darkroom
from tools.art.figures.stage import Stage
from tools.recipe import ASSETS, Recipe


def _shoot(scene: Callable[[], Stage]) -> Image.Image:
    return scene().shoot(samples=6)


def recipes() -> Iterator[Recipe]:
    for deck in (hero_upgrades, zombie_upgrades, advanced_zombie, forest_zombie):
        for scene in deck.CARDS:
            name = f"cards/{scene.__name__.replace('_', '-')}"
            path = ASSETS / "art" / f"{name}.webp"
            yield Recipe(name, (path,), partial(darkroom.save, partial(_shoot, scene), path))
