"""Every picture of the `hunger` group, by name."""

from collections.abc import Iterator
from functools import partial

from tools.art.expansion_figures import bases
from tools.art.expansion_figures.cast import risen
from tools.art.figure_recipes import _both_facings, _id, _picture, _shoot
from tools.art.figures import miniatures, poses
from tools.art.figures.body import Character
from tools.art.figures.portraits import portrait
from tools.art.figures.still_life import still_life
from tools.art.hunger import (
    armed_dead,
    badges,
    cast,
    gear,
    grave_cards,
    hero_cards,
    markers,
    mounting,
    red_dead,
    zombie_cards,
)
from tools.recipe import ASSETS, Recipe

# The character, the turn of its miniature, its portrait's colour and tilt, and its pose when risen.
HEROES = {
    "rachelle": (cast.RACHELLE, -14, "5878a8", -3, poses.REACH),
    "amanda": (cast.AMANDA, -12, "d868a8", 5, poses.DRAG),
    "kenny": (cast.KENNY, -12, "48a868", -4, poses.REACH),
    "sam": (cast.SAM, -12, "e0a038", 2, poses.LOOM),
}
# The character, the turn of its miniature, and the colour of its portrait.
RED_FIGURES = {
    "red-zombie": (red_dead.RED_ZOMBIE, 32, "d83030"),
    "grave-dead": (red_dead.GRAVE_DEAD, 20, "a82838"),
    "plague-carrier": (red_dead.PLAGUE_CARRIER, 28, "c83828"),
}
# By its badge, the zombie that bears each Grave Weapon and the turn of its miniature.
GRAVE_WEAPONS = {
    badges.barbed_wire: (armed_dead.BARBED_WIRE, 20),
    badges.bloated_body: (armed_dead.BLOATED_BODY, 20),
    badges.blood_spray: (armed_dead.BLOOD_SPRAY, 14),
    badges.crawling_torso: (armed_dead.CRAWLING_TORSO, 52),
    badges.explosive: (armed_dead.EXPLOSIVE, 16),
    badges.machete: (armed_dead.MACHETE, 16),
    badges.old_pitchfork: (armed_dead.OLD_PITCHFORK, 16),
    badges.recently_dead: (armed_dead.RECENTLY_DEAD, 58),
    badges.rusty_axe: (armed_dead.RUSTY_AXE, 16),
    badges.sickle: (armed_dead.SICKLE, 16),
    badges.stench_of_death: (armed_dead.STENCH_OF_DEATH, 14),
}
HORDE_BASES = {
    "green": miniatures.GREEN_BASE,
    "brown": miniatures.BROWN_BASE,
    "red": mounting.RED_BASE,
}
# Each item's turn and tilt in its icon.
ITEMS = {
    gear.flashlight: ((0, 0, 58), -32),
    gear.prayer_beads: ((0, 0, 0), -24),
    gear.rusty_keys: ((0, 0, 0), -6),
    gear.fence_post: ((0, 0, -20), 42),
    gear.garden_shears: ((0, 0, 0), 40),
    gear.crossbow: ((-12, 0, 0), 45),
    gear.painkillers: ((20, 0, 0), 0),
    gear.duct_tape: ((24, 0, -28), 0),
}


def _heroes() -> Iterator[Recipe]:
    for name, (hero, turn, colour, tilt, pose) in HEROES.items():
        yield from _both_facings(name, hero, miniatures.HERO_BASE, turn)
        yield _picture(f"portraits/{name}", portrait, hero, colour, tilt)
        zombie = bases.mounted(risen(hero, pose), bases.spikes)
        yield from _both_facings(f"zombie-{name}", zombie, bases.RISEN_BASE, 28)


def _mounted(
    name: str, character: Character, turn: float, stands: dict[str, miniatures.Base]
) -> Iterator[Recipe]:
    """One recipe a facing, which writes a miniature for each name in `stands`."""
    folder = ASSETS / "art" / "miniatures"
    for facing in ("left", "right"):
        files = {folder / f"{stem}-{facing}.webp": base for stem, base in stands.items()}
        make = partial(mounting.save_on_bases, character, turn, facing == "left", files)
        yield Recipe(f"miniatures/{name}-{facing}", tuple(files), make)


def _zombies() -> Iterator[Recipe]:
    for name, (zombie, turn, colour) in RED_FIGURES.items():
        yield from _mounted(name, zombie, turn, {name: mounting.RED_BASE})
        yield _picture(f"portraits/{name}", portrait, zombie, colour, 9)
    for badge, (zombie, turn) in GRAVE_WEAPONS.items():
        name = f"armed-{_id(badge)}"
        stands = {f"{name}-{horde}": base for horde, base in HORDE_BASES.items()}
        yield from _mounted(name, zombie, turn, stands)
        yield _picture(f"tokens/{_id(badge)}", still_life, badge, 192)


def recipes() -> Iterator[Recipe]:
    yield from _heroes()
    yield from _zombies()
    for token in markers.TOKENS:
        yield _picture(f"tokens/{_id(token)}", still_life, token, 192)
    for item, (turn, tilt) in ITEMS.items():
        yield _picture(f"items/{_id(item)}", still_life, item, 256, turn, tilt)
    for scene in (*hero_cards.CARDS, *zombie_cards.CARDS, *grave_cards.CARDS):
        yield _picture(f"cards/{_id(scene)}", _shoot, scene)
