"""Item cards: the thing itself, close up and in use. Each function sets one stage."""

from functools import partial

from tools.art.figures import (
    buildings,
    effects,
    hands,
    indoors,
    outdoors,
    supplies,
    weapons,
    weather,
    zombies,
)
from tools.art.figures.crowds import horde
from tools.art.figures.meshing import Sculptor
from tools.art.figures.space import Frame, vec
from tools.art.figures.stage import Stage

EYE_LEVEL = 1.45
PALE, DARK = "e8b088", "a06844"


def _close_up(light: weather.Light, span: float, elevation: float = -4) -> Stage:
    stage = Stage(light, (0, 0, EYE_LEVEL), span, (elevation, 0, 0))
    stage.blur = 1.3
    return stage


def _wield(
    stage: Stage,
    item: Sculptor,
    x: float,
    z: float,
    tilt: float,
    sleeve: str,
    skin: str = PALE,
    droop: float = 55,
    twist: float = 0,
) -> Frame:
    """A hand from the left holds the item, tilted clockwise; (x, z) is from the middle."""
    where = (x, 0, EYE_LEVEL + z)
    with stage.at(where, (0, tilt, 0)):
        stage.put(partial(hands.holding_arm, skin, sleeve, droop), (0, 0), 82)
        return stage.put(item, (0, 0), 82 + twist)


def revolver() -> Stage:
    stage = _close_up(weather.MOONLIGHT, 0.62)
    buildings.main_street(stage)
    horde(stage, [(0.9, 3.2)])
    gun = _wield(stage, weapons.revolver, -0.22, -0.1, -10, "c8a460", droop=18)
    effects.muzzle_flash(stage, gun(0, -0.44, 0.135), (1, 0, 0.18), 0.2)
    return stage


def pump_shotgun() -> Stage:
    stage = _close_up(weather.STORM, 1.0)
    buildings.main_street(stage, 9)
    horde(stage, [(1.2, 4), (2.1, 3.6), (2.6, 5)], first=2)
    gun = _wield(stage, weapons.pump_shotgun, -0.33, -0.16, -20, "a86030", droop=50)
    effects.muzzle_flash(stage, gun(0, -0.8, 0.078), (1, 0, 0.36), 0.34)
    return stage


def signal_flare() -> Stage:
    stage = _close_up(weather.VIOLET, 0.72, -14)
    outdoors.ground(stage, tufts=0)
    outdoors.forest(stage, 14)
    gun = _wield(stage, weapons.signal_flare, -0.17, -0.19, -24, "d82c28", DARK, 15)
    muzzle, flare = gun(0, -0.33, 0.128), gun(0, -0.6, 0.135)
    effects.beam(stage, flare, muzzle, 13, "ff7060", 1.6)
    effects.sparks(stage, flare, 0.2, "ffb0a0", (-0.7, 0, -0.3))
    stage.glow(flare, "ff3828", 0.3, 30, 1.6)
    return stage


def baseball_bat() -> Stage:
    stage = _close_up(weather.MOONLIGHT, 0.85)
    indoors.room(stage, "c0b890", 3.4)
    indoors.lockers(stage, 3.1, "3868a8")
    stage.put(zombies.clerk(zombies.GREEN), (0.62, 1.1, -0.2), (-8, 10, -25))
    bat = _wield(stage, weapons.baseball_bat, -0.3, -0.2, 52, "d82c28", DARK, 65)
    effects.swoosh(stage, bat.origin, (0.45, 0.73), (-15, 45))
    return stage


def meat_cleaver() -> Stage:
    stage = _close_up(weather.TEAL, 0.72)
    indoors.tiled_room(stage, "b8d0c8", "c03028", 2.6)
    indoors.shelves(stage, (-1.2, 2.3))
    horde(stage, [(0.85, 1.7)], first=2)
    cleaver = _wield(stage, weapons.meat_cleaver, -0.17, -0.19, 20, "e8e4dc")
    effects.rays(stage, cleaver(0, -0.18, 0.45), 0.07, "ffffff", 1.2)
    return stage


def pitchfork() -> Stage:
    stage = _close_up(weather.EMBER, 0.95)
    stage.moon = (0.66, 0.3, 0.24)
    outdoors.cornfield(stage, 4)
    buildings.barn(stage, (-6, 17), 20)
    _wield(stage, weapons.pitchfork, -0.36, -0.27, 54, "d8c050", droop=50, twist=-110)
    return stage


def fire_axe() -> Stage:
    stage = _close_up(weather.LAMPLIGHT, 0.9)
    indoors.room(stage, "607060", 0.9)
    for index, (low, high) in enumerate(
        ((1.7, 1.7), (1.4, 1.62), (1.15, 1.8), (1.25, 1.72), (1.45, 1.6), (1.5, 1.5))
    ):
        x = 0.02 + index * 0.16
        stage.prism(
            [(x, 0), (x + 0.15, 0), (x + 0.15, low - 0.1), (x, low + 0.05)], 0.4, 0.44, "94643c"
        )
        stage.prism(
            [(x, 3), (x + 0.15, 3), (x + 0.15, high - 0.08), (x, high + 0.06)], 0.4, 0.44, "94643c"
        )
    stage.box((0.5, 0.5, 1.5), (0.9, 0.02, 1.4), "80b8f0", glow=1.4)
    for chip in stage.rng.normal((0.36, 0.1, 1.42), 0.17, (22, 3)):
        stage.box(chip, (0.07, 0.008, 0.014), "e0b878", tuple(stage.rng.uniform(0, 180, 3)))
    axe = _wield(stage, weapons.fire_axe, -0.3, -0.2, 42, "486888")
    effects.swoosh(stage, axe.origin, (0.45, 0.62), (-30, 15))
    return stage


def chainsaw() -> Stage:
    stage = _close_up(weather.BLOOD_RED, 1.0)
    outdoors.ground(stage, tufts=0)
    outdoors.forest(stage, 12)
    horde(stage, [(1.2, 2.6), (-0.9, 3.4), (0.2, 4.4)], first=6)
    saw = _wield(stage, weapons.chainsaw, -0.46, -0.24, -26, "487850", droop=10)
    effects.sparks(stage, saw(0, -1, 0.06), 0.4, drift=(-0.6, 0, 0.3), count=70)
    stage.glow(saw(0.1, -1.02, 0.06), "ffb050", 0.14, 4)
    return stage


def welding_torch() -> Stage:
    stage = _close_up(weather.STORM, 0.78)
    indoors.room(stage, "687078", 2)
    indoors.tool_board(stage, (0, 1.9))
    stage.put(weapons.welding_torch, (-0.14, 0, EYE_LEVEL - 0.16), (0, 0, 82))
    indoors.table(stage, EYE_LEVEL - 0.35)
    tip = vec(0.18, 0, EYE_LEVEL + 0.285)
    stage.glow(tip - (0.06, 0.05, 0.03), "58a8ff", 0.26, 8)
    effects.sparks(stage, tip, 0.4, drift=(0.5, 0, -0.6), count=80)
    return stage


def crowbar() -> Stage:
    stage = _close_up(weather.TEAL, 0.85)
    outdoors.ground(stage, "383c40", 0)
    with stage.at((0, 3.4)):
        buildings.bricks(stage, 7, 4, "687078")
    for where in ((1.1, 1.8, 0), (1.05, 1.8, 0.8), (0.2, 2.2, 0)):
        outdoors.crate(stage, where, turn=-15)
    horde(stage, [(0.25, 2.4)], first=3)
    _wield(stage, weapons.crowbar, -0.16, -0.12, 48, "b8682c", twist=80)
    return stage


def ammo() -> Stage:
    stage = _close_up(weather.LAMPLIGHT, 0.46, 14)
    indoors.room(stage, "586848", 1.2)
    indoors.table(stage, EYE_LEVEL - 0.1)
    stage.put(supplies.ammo, (-0.03, 0.04, EYE_LEVEL - 0.025), -14)
    indoors.shelves(stage, (0, 1, 0.05), 2.4)
    return stage


def torch() -> Stage:
    stage = _close_up(weather.MOONLIGHT, 1.0)
    stage.key, stage.ambient = 0.45, 0.15
    outdoors.graveyard(stage, 4)
    horde(stage, [(0.8, 1.4), (-1.3, 2.6)], first=1)
    brand = _wield(stage, supplies.torch, -0.24, -0.33, 18, "b8682c")
    stage.glow(brand(0.2, 0, 0.55), "ff9030", 0.42, 50, 0.7)
    effects.motes(stage, brand(0, 0, 0.65), 0.15, "ffb050")
    return stage


def keys() -> Stage:
    stage = _close_up(weather.LAMPLIGHT, 0.5)
    for x in range(-5, 5):
        stage.box((x * 0.16, 0.12, 1.5), (0.154, 0.04, 3), "386058")
    stage.box((0.21, 0.09, EYE_LEVEL), (0.13, 0.02, 0.34), "c09c48")
    stage.pole(
        (0.21, 0, EYE_LEVEL + 0.07), (0.21, 0.09, EYE_LEVEL + 0.07), (0.05, 0.025), "e0b850", 24
    )
    stage.pole(
        (0.21, 0.07, EYE_LEVEL - 0.05), (0.21, 0.09, EYE_LEVEL - 0.05), 0.018, "ffe8a0", 16, glow=3
    )
    stage.pole(
        (0.21, 0.075, EYE_LEVEL - 0.05),
        (0.21, 0.075, EYE_LEVEL - 0.11),
        (0.006, 0.016),
        "ffe8a0",
        glow=3,
    )
    stage.glow((0.21, 0.05, EYE_LEVEL - 0.07), "ffd070", 0.09)
    stage.pole((-0.07, -0.03, EYE_LEVEL + 0.195), (-0.07, 0.1, EYE_LEVEL + 0.185), 0.008, "909090")
    stage.put(supplies.keys, (-0.07, 0.02, EYE_LEVEL + 0.08))
    return stage


def first_aid_kit() -> Stage:
    stage = _close_up(weather.TEAL, 0.56, 8)
    indoors.tiled_room(stage, "88c0b8", "f0f0e8", 1.2)
    indoors.table(stage, EYE_LEVEL - 0.17, "c8d0d0")
    with stage.at((0, 0, EYE_LEVEL + 0.17), 72):
        stage.put(supplies.first_aid_kit, (0, 0), (90, 0, 0))
    for x, y, colour in ((-0.3, 0.1, "b06820"), (0.3, 0.16, "3070b0"), (0.29, -0.06, "f0ece0")):
        stage.pole((x, y, EYE_LEVEL - 0.17), (x, y, EYE_LEVEL - 0.06), 0.042, colour, 24)
        stage.pole((x, y, EYE_LEVEL - 0.06), (x, y, EYE_LEVEL - 0.03), 0.026, "f0ece0", 24)
    effects.motes(stage, stage.target, 0.2, "b0ffd0", 30)
    return stage


CARDS = (
    revolver,
    pump_shotgun,
    signal_flare,
    baseball_bat,
    meat_cleaver,
    pitchfork,
    fire_axe,
    chainsaw,
    welding_torch,
    crowbar,
    ammo,
    torch,
    keys,
    first_aid_kit,
)
