"""Every picture of the `expansion-figures` group, by name."""

from collections.abc import Iterator
from functools import partial

from scipy.spatial.transform import Rotation

from tools.art.expansion_figures import (
    bases,
    cast,
    dog,
    gear,
    hero_cards,
    item_cards,
    markers,
    vehicles,
)
from tools.art.figure_recipes import HEROES, _both_facings, _id, _picture, _shoot
from tools.art.figures import miniatures, poses
from tools.art.figures.portraits import portrait
from tools.art.figures.still_life import still_life
from tools.recipe import Recipe

# The character, the turn of its miniature, and the colour and head tilt of its portrait.
FOREST_HEROES = {
    "agent-carter": (cast.AGENT_CARTER, -14, "5888d0", -2),
    "sister-ophelia": (cast.SISTER_OPHELIA, -14, "c85848", 3),
}
RISEN_POSES = {
    "sheriff-anderson": poses.REACH,
    "father-joseph": poses.LOOM,
    "johnny": poses.LOOM,
    "billy": poses.LUNGE,
    "sally": poses.DRAG,
    "jenny": poses.REACH,
    "becky": poses.DRAG,
    "jake-cartwright": poses.REACH,
    "agent-carter": poses.DRAG,
    "sister-ophelia": poses.LOOM,
}
# Each item's turn and tilt in its icon.
ITEMS = {
    gear.lighter: ((8, 0, -18), 10),
    gear.dynamite: ((14, 0, 0), 28),
    gear.gasoline: ((8, 0, 20), 0),
    dog.old_betsy: ((8, 0, 48), 0),
    gear.fire_extinguisher: ((8, 0, 0), 16),
    gear.hunting_rifle: ((0, -12, 72), -42),
    gear.pickaxe: ((0, 0, 80), 38),
    gear.climbing_rope: ((0, 0, 0), 12),
    gear.bandages: ((22, 0, 0), 0),
    gear.hatchet: ((0, 0, 78), 24),
    gear.nail_gun: ((0, -8, 74), -14),
}
FLAT_TOKENS = (
    markers.fire,
    markers.experience,
    markers.boost,
    markers.spawn_point,
    markers.number,
    markers.supplies,
    markers.survivor,
    markers.flight_plan,
    markers.barricade,
)
# What stands on the board is seen from the miniatures' camera: its size and its turn.
STANDING_TOKENS = {
    "gas": (markers.gas, 192, 0),
    "dog": (dog.old_betsy, 192, 62),
    "salvage": (markers.salvage, 192, -28),
    "camp": (markers.camp, 192, 26),
    "ruin": (markers.ruin, 192, 0),
    "truck": (vehicles.truck, 384, -32),
    "plane": (vehicles.plane, 384, -42),
}


def _objects() -> Iterator[Recipe]:
    for item, (turn, tilt) in ITEMS.items():
        yield _picture(f"items/{_id(item)}", still_life, item, 256, turn, tilt)
    for token in FLAT_TOKENS:
        yield _picture(f"tokens/{_id(token)}", still_life, token, 192)
    for name, (token, size, heading) in STANDING_TOKENS.items():
        view = Rotation.from_euler("zx", (heading, miniatures.ELEVATION), degrees=True)
        angles = view.as_euler("xyz", degrees=True).round(2)
        yield _picture(f"tokens/{name}", still_life, token, size, angles)


def _cast() -> Iterator[Recipe]:
    for name, (hero, turn, colour, tilt) in FOREST_HEROES.items():
        yield from _both_facings(name, hero, miniatures.HERO_BASE, turn)
        yield _picture(f"portraits/{name}", portrait, hero, colour, tilt)
    feral = bases.mounted(cast.FERAL_DEAD, partial(bases.square_plinth, 32), 1.12)
    yield from _both_facings("feral-dead", feral, bases.MONSTER_BASE, 32)
    behemoth = bases.mounted(cast.BEHEMOTH, bases.saw_teeth, 1.11)
    yield from _both_facings("behemoth", behemoth, bases.MONSTER_BASE, 10)
    yield _picture("portraits/feral-dead", portrait, cast.FERAL_DEAD, "588060", 12)
    yield _picture("portraits/behemoth", portrait, cast.BEHEMOTH, "808894", -5)
    for name, (hero, *_) in (HEROES | FOREST_HEROES).items():
        zombie = bases.mounted(cast.risen(hero, RISEN_POSES[name]), bases.spikes)
        yield from _both_facings(f"zombie-{name}", zombie, bases.RISEN_BASE, 28)
    sitter = cast.risen(HEROES["sheriff-anderson"][0], poses.REACH)
    yield _picture("portraits/zombie-hero", portrait, sitter, bases.RISEN_BASE.colour, 9)


def recipes() -> Iterator[Recipe]:
    yield from _objects()
    yield from _cast()
    for scene in (*item_cards.CARDS, *hero_cards.CARDS):
        yield _picture(f"cards/{_id(scene)}", _shoot, scene)
