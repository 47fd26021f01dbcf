"""Item cards: the thing itself, close up and in use. Each function sets one stage."""

from functools import partial

from tools.art.expansion_figures import dog, gear
from tools.art.figures import (
    buildings,
    effects,
    hands,
    indoors,
    outdoors,
    supplies,
    weather,
    zombies,
)
from tools.art.figures.crowds import horde
from tools.art.figures.item_cards import DARK, EYE_LEVEL, PALE, _close_up, _wield
from tools.art.figures.space import vec
from tools.art.figures.stage import Stage


def _woods(stage: Stage) -> None:
    outdoors.ground(stage, tufts=0)
    outdoors.forest(stage, 12)


def lighter() -> Stage:
    stage = _close_up(weather.MOONLIGHT, 0.56)
    stage.key = 0.55
    _woods(stage)
    horde(stage, [(0.62, 1.9)], first=1)
    indoors.table(stage, EYE_LEVEL - 0.215)
    held = stage.put(gear.lighter, (-0.07, 0, EYE_LEVEL - 0.14), -14)
    stage.glow(held(-0.01, -0.06, 0.22), "ffa038", 0.2, 1.5, 0.6)
    return stage


def dynamite() -> Stage:
    stage = _close_up(weather.EMBER, 0.78)
    outdoors.graveyard(stage, 4)
    horde(stage, [(0.9, 2.8), (1.8, 3.4), (-1.3, 4)], first=2)
    with stage.at((-0.18, 0, EYE_LEVEL - 0.17), (0, 24, 0)):
        stage.put(partial(hands.holding_arm, PALE, "b8682c", 55), (-0.02, -0.05), 82, 1.35)
        bundle = stage.put(gear.dynamite, (0, 0.02), scale=0.92)
    spark = bundle(0.11, -0.03, 0.39)
    stage.glow(spark, "ffc050", 0.14, 2)
    effects.sparks(stage, spark, 0.22, count=60)
    return stage


def gasoline() -> Stage:
    stage = Stage(weather.EMBER, (0, 0, 0.3), 0.76, (4, 0, 0))
    outdoors.ground(stage, "44464e", 0)
    outdoors.forest(stage, 14)
    outdoors.barrel(stage, (-1.1, 1.5), "305878")
    stage.put(gear.gasoline, (-0.12, 0, 0.24), 16)
    for x, y, size in ((0.75, 1.2, 0.6), (0.6, 2.4, 0.8), (1.7, 2.6, 1)):
        stage.put(supplies.blaze, (x, y), scale=size)
        stage.glow((x, y - 0.3, size / 3), "ff8020", size * 0.7, 14, 0.5)
    effects.motes(stage, (0.4, 0.4, 0.45), 0.2, "ffb050")
    return stage


def old_betsy() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, -0.15, 0.66), 0.98, (2, 0, 0))
    stage.moon = (0.16, 0.17, 0.1)
    outdoors.ground(stage)
    outdoors.fence(stage, (-4, 2.6), (4, 2.6), height=0.8)
    buildings.house(stage, (5, 15), -20)
    outdoors.forest(stage, 30)
    stage.put(dog.old_betsy, (-0.04, 0.08), 44)
    return stage


def fire_extinguisher() -> Stage:
    stage = _close_up(weather.TEAL, 0.9)
    indoors.tiled_room(stage, "789890", "d8d0b0", 2.4)
    stage.put(zombies.clerk(zombies.GREEN), (0.5, 1.1, -0.1), (-14, 8, -35))
    bottle = stage.put(gear.fire_extinguisher, (-0.14, 0, EYE_LEVEL - 0.06), (0, -36, 0))
    stage.put(partial(hands.holding_arm, DARK, "d82c28", 25), bottle(-0.1, -0.01, 0.27), 82, 1.15)
    nozzle = bottle(0.23, 0, -0.05)
    effects.beam(
        stage, nozzle - vec(0.06, 0, -0.02), nozzle + vec(0.7, 0, -0.15), 26, "e8f8ff", 1.3
    )
    effects.motes(stage, nozzle + vec(0.4, 0, -0.08), 0.12, "ffffff", 160)
    return stage


def hunting_rifle() -> Stage:
    stage = _close_up(weather.TEAL, 1.05)
    stage.moon = (0.25, 0.2, 0.12)
    _woods(stage)
    horde(stage, [(2.2, 5.5)])
    gun = _wield(stage, gear.hunting_rifle, -0.36, -0.18, -17, "6c9058", droop=50)
    effects.muzzle_flash(stage, gun(0, -0.88, 0.075), (1, 0, 0.3), 0.24)
    return stage


def pickaxe() -> Stage:
    stage = _close_up(weather.LAMPLIGHT, 0.98)
    for rock in stage.rng.uniform((-2.2, 1.6, 0), (2.2, 2, 3), (170, 3)):
        stage.box(
            rock, stage.rng.uniform(0.3, 0.7, 3), "686468", tuple(stage.rng.uniform(0, 90, 3))
        )
    for x in (-1.05, 1.05):
        stage.box((x, 1, 1.2), (0.2, 0.2, 2.4), outdoors.TIMBER)
    stage.put(supplies.lantern, (-0.72, 0.8, 2.1))
    stage.glow((-0.72, 0.7, 1.88), "ffb050", 0.3, 14)
    pick = _wield(stage, gear.pickaxe, -0.2, -0.24, 40, "486888", DARK)
    effects.sparks(stage, pick(0, -0.37, 0.38), 0.26, drift=(0.3, 0, 0.5))
    effects.swoosh(stage, pick.origin, (0.45, 0.6), (-45, -2))
    return stage


def climbing_rope() -> Stage:
    stage = _close_up(weather.LAMPLIGHT, 0.68)
    for x in range(-5, 5):
        stage.box((x * 0.2, 0.16, 1.5), (0.192, 0.04, 3), "485860")
    stage.pole((-0.05, -0.04, EYE_LEVEL + 0.25), (-0.05, 0.16, EYE_LEVEL + 0.23), 0.014, "909090")
    stage.put(gear.climbing_rope, (-0.05, 0.03, EYE_LEVEL + 0.02))
    return stage


def bandages() -> Stage:
    stage = _close_up(weather.TEAL, 0.46, 16)
    stage.key = 0.75
    indoors.tiled_room(stage, "88c0b8", "f0f0e8", 1.2)
    indoors.table(stage, EYE_LEVEL - 0.12)
    stage.put(gear.bandages, (-0.04, 0, EYE_LEVEL - 0.02))
    return stage


def hatchet() -> Stage:
    stage = _close_up(weather.SICKLY, 0.66)
    _woods(stage)
    horde(stage, [(0.8, 1.9)], first=3)
    axe = _wield(stage, gear.hatchet, -0.16, -0.15, 24, "b83028")
    effects.swoosh(stage, axe.origin, (0.26, 0.4), (-45, 8))
    return stage


def nail_gun() -> Stage:
    stage = _close_up(weather.STORM, 0.62)
    indoors.room(stage, "687078", 2)
    indoors.tool_board(stage, (0, 1.9))
    gun = _wield(stage, gear.nail_gun, -0.2, -0.07, -8, "486888", droop=18)
    for reach in (0.36, 0.5):
        head, point = gun(0, -reach, 0.125), gun(0, -reach - 0.095, 0.125)
        stage.pole(head, point, (0.007, 0.002), "e8ecf0", glow=0.4)
        stage.pole(head, gun(0, -reach - 0.006, 0.125), 0.017, "e8ecf0", glow=0.4)
    effects.beam(stage, gun(0, -0.3, 0.125), gun(0, -0.5, 0.125), 16, "c0e0ff", 0.6)
    return stage


CARDS = (
    lighter,
    dynamite,
    gasoline,
    old_betsy,
    fire_extinguisher,
    hunting_rifle,
    pickaxe,
    climbing_rope,
    bandages,
    hatchet,
    nail_gun,
)
