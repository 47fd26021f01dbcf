"""Every picture of the `figures` group, by name."""

from collections.abc import Callable, Iterator
from functools import partial

from PIL import Image

from tools.art.figures import (
    card_backs,
    darkroom,
    dice,
    hero_cards,
    heroes,
    item_cards,
    miniatures,
    screens,
    supplies,
    tokens,
    weapons,
    zombie_cards,
    zombies,
)
from tools.art.figures.body import Character
from tools.art.figures.portraits import portrait
from tools.art.figures.stage import Stage
from tools.art.figures.still_life import still_life
from tools.recipe import ASSETS, Recipe

# The character, the turn of its miniature, and the colour and head tilt of its portrait.
HEROES = {
    "sheriff-anderson": (heroes.SHERIFF_ANDERSON, -16, "c8903c", 0),
    "father-joseph": (heroes.FATHER_JOSEPH, -14, "8860c8", 3),
    "johnny": (heroes.JOHNNY, 12, "e08848", -3),
    "billy": (heroes.BILLY, -48, "48a0e0", 4),
    "sally": (heroes.SALLY, -16, "c05898", -5),
    "jenny": (heroes.JENNY, 14, "78a848", 5),
    "becky": (heroes.BECKY, 16, "30b0b0", -3),
    "jake-cartwright": (heroes.JAKE_CARTWRIGHT, -18, "7888a8", 2),
}
HORDES = {
    "green": (zombies.GREEN, miniatures.GREEN_BASE, zombies.clerk),
    "brown": (zombies.BROWN, miniatures.BROWN_BASE, zombies.widow),
}
# Each item's turn and tilt in its icon.
ITEMS = {
    weapons.revolver: ((0, -12, 78), -24),
    weapons.pump_shotgun: ((0, -12, 66), -42),
    weapons.signal_flare: ((0, -12, 72), -18),
    weapons.baseball_bat: ((25, 0, 0), 45),
    weapons.meat_cleaver: ((0, 0, 75), 32),
    partial(weapons.pitchfork, shaft=0.2): ((0, 0, -30), 42),
    weapons.fire_axe: ((0, 0, 78), 30),
    weapons.chainsaw: ((0, -14, 66), -38),
    weapons.welding_torch: ((0, 0, 80), 4),
    weapons.crowbar: ((0, 0, 150), 35),
    supplies.ammo: ((20, -6, -16), 0),
    supplies.torch: ((0, 0, 0), 30),
    supplies.keys: ((0, 0, 8), -8),
    supplies.first_aid_kit: ((104, 0, 70), 0),
}


def _id(function: Callable[..., object]) -> str:
    return getattr(function, "func", function).__name__.replace("_", "-")


def _picture(name: str, paint: Callable[..., Image.Image], *arguments: object) -> Recipe:
    path = ASSETS / "art" / f"{name}.webp"
    return Recipe(name, (path,), partial(darkroom.save, partial(paint, *arguments), path))


def _both_facings(
    name: str, character: Character, base: miniatures.Base, turn: float
) -> Iterator[Recipe]:
    for facing in ("left", "right"):
        yield _picture(
            f"miniatures/{name}-{facing}",
            miniatures.miniature,
            character,
            base,
            turn,
            facing == "left",
        )


def _cast() -> Iterator[Recipe]:
    for name, (hero, turn, colour, tilt) in HEROES.items():
        yield _picture(f"portraits/{name}", portrait, hero, colour, tilt)
        yield from _both_facings(name, hero, miniatures.HERO_BASE, turn)
    for name, (palette, base, sitter) in HORDES.items():
        yield _picture(f"portraits/zombie-{name}", portrait, sitter(palette), base.colour, 9)
        for number, body in enumerate(zombies.BODIES, 1):
            yield from _both_facings(f"zombie-{name}-{number}", body(palette), base, 32)


def _objects() -> Iterator[Recipe]:
    for side in dice.COLOURS:
        for value in range(1, 7):
            yield _picture(f"dice/{side}-{value}", still_life, partial(dice.die, side, value), 160)
    for token in tokens.TOKENS:
        yield _picture(f"tokens/{_id(token)}", still_life, token, 192)
    for item, (turn, tilt) in ITEMS.items():
        yield _picture(f"items/{_id(item)}", still_life, item, 256, turn, tilt)


def _shoot(scene: Callable[[], Stage]) -> Image.Image:
    return scene().shoot()


def _scenes() -> Iterator[Recipe]:
    for scene in (*item_cards.CARDS, *hero_cards.CARDS, *zombie_cards.CARDS):
        yield _picture(f"cards/{_id(scene)}", _shoot, scene)
    for back in (card_backs.back_hero, card_backs.back_zombie):
        yield _picture(f"cards/{_id(back)}", back)
    yield _picture("screens/title", screens.title)


def recipes() -> Iterator[Recipe]:
    yield from _objects()
    yield from _cast()
    yield from _scenes()
