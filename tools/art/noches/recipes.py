"""Every picture of the `noches` group, by name."""

from collections.abc import Callable, Iterator
from functools import partial

from PIL import Image

from tools.art.figures import darkroom
from tools.art.noches import cast, emblems, icons, objects, provisions, scenes, screens, sitters
from tools.art.noches.enamel import enamelled
from tools.art.noches.snow_set import SnowSet
from tools.recipe import ASSETS, Recipe

ICON_SIZE = 128


def _id(function: Callable[..., object]) -> str:
    return function.__name__.replace("_", "-")


def _picture(name: str, paint: Callable[..., Image.Image], *arguments: object) -> Recipe:
    path = ASSETS / "art" / "noches" / f"{name}.webp"
    return Recipe(name, (path,), partial(darkroom.save, partial(paint, *arguments), path))


def _shoot(scene: Callable[..., SnowSet], *arguments: object) -> Image.Image:
    return scene(*arguments).shoot()


def recipes() -> Iterator[Recipe]:
    for icon in icons.ICONS:
        yield _picture(f"icons/{_id(icon)}", enamelled, icon, ICON_SIZE)
    yield _picture("icons/points", enamelled, icons.victory_points, ICON_SIZE)
    yield _picture("screens/village", screens.village)
    for name, sitter in {**cast.VAMPIRES, **cast.CHARACTERS, **cast.SURVIVORS}.items():
        yield _picture(f"cards/{name}", _shoot, sitters.portrait, sitter)
    yield _picture("cards/bat-swarm", emblems.bat_swarm)
    for name, mission in emblems.MISSIONS.items():
        yield _picture(f"cards/{name}", emblems.mission, *mission)
    for name, back in emblems.BACKS.items():
        yield _picture(f"backs/{name}", emblems.back, *back)
    for sculptor, display in (objects.DISPLAYS | provisions.DISPLAYS).items():
        yield _picture(f"cards/{_id(sculptor)}", _shoot, objects.display, sculptor, *display)
    for building, setting in scenes.PLACES.items():
        yield _picture(f"cards/{_id(building)}", _shoot, scenes.place, building, *setting)
    for scene in scenes.SCENES:
        yield _picture(f"cards/{_id(scene)}", _shoot, scene)
    for screen in (screens.sunrise, screens.overrun):
        yield _picture(f"screens/{_id(screen)}", screen)
