"""Growing Hunger's Zombie cards. Each function sets one stage."""

from functools import partial

from tools.art.expansion_cards.acting import CLUTCH_HEAD, POINT
from tools.art.expansion_cards.props import forefinger
from tools.art.figures import (
    buildings,
    effects,
    hands,
    heroes,
    indoors,
    outdoors,
    poses,
    weapons,
    weather,
    zombies,
)
from tools.art.figures.crowds import horde, ranks
from tools.art.figures.item_cards import EYE_LEVEL, _close_up, _wield
from tools.art.figures.stage import Stage
from tools.art.hunger import cast, gear, red_dead


def despair() -> Stage:
    stage = Stage(weather.STORM, (0, -0.1, 1.6), 1.05, (6, -6, 0))
    stage.key = 0.7
    indoors.room(stage, "485068", 1.6)
    indoors.night_window(stage, (-0.95, 1.6, -0.3), is_boarded=True)
    stage.put(cast.KENNY.acting(CLUTCH_HEAD, mood="fear"), (0.15, 0), -10)
    effects.beam(stage, (-1, 1.6, 2), (0.3, 0, 1.3), 18, "88a8e0", 0.3)
    return stage


def bitten() -> Stage:
    stage = _close_up(weather.BLOOD_RED, 0.72)
    indoors.room(stage, "703030", 2)
    stage.put(zombies.clerk(zombies.GREEN), (-0.35, 1.2), 15)
    stage.put(gear.bite_mark, (-0.08, 0, EYE_LEVEL - 0.13), (0, -14, 0))
    return stage


def its_stuck() -> Stage:
    stage = _close_up(weather.LAMPLIGHT, 0.95)
    indoors.room(stage, "607060", 2.4)
    stage.box((0.36, 0, 1.5), (0.26, 0.24, 3), "906840")
    horde(stage, [(-0.45, 1.4)], (0, -2), coarseness=1)
    _wield(stage, weapons.fire_axe, -0.1, -0.34, 18, "78a0c8")
    for chip in stage.rng.normal((0.22, -0.14, 1.58), (0.04, 0.02, 0.1), (16, 3)):
        stage.solid(chip + stage.rng.normal(0, (0.012, 0.01, 0.04), (3, 3)), [(0, 1, 2)], "f0d098")
    return stage


def scratch_and_claw() -> Stage:
    stage = Stage(weather.VIOLET, (0, -0.2, 1.55), 1.15, (-4, 7, 0), lens=32)
    outdoors.graveyard(stage, 3)
    stage.put(zombies.widow(zombies.GREEN).acting(poses.LOOM), (-0.15, 0.1), 16)
    gashes = [
        [(x - t * 0.05 + t * t * 0.002, -0.5, 1.85 - t * 0.07) for t in range(10)]
        for x in (0.32, 0.42, 0.52, 0.62)
    ]
    effects.strokes(stage, gashes, "ff2818", 9, 1.3)
    return stage


def caught_off_guard() -> Stage:
    stage = Stage(weather.TEAL, (0, 0, 1.6), 1.25, (-3, -5, 0))
    indoors.tiled_room(stage, "b8d0c8", "c03028", 1.8)
    stage.put(cast.AMANDA, (-0.3, -0.1), -24)
    stage.put(zombies.labourer(zombies.BROWN), (0.35, 0.55), -18, 1.08)
    return stage


def fighting_instincts() -> Stage:
    stage = Stage(weather.EMBER, (0, -0.1, 1.6), 1.35, (-8, 4, 0))
    buildings.main_street(stage)
    batter = red_dead.RED_ZOMBIE.acting(poses.WIND_UP, weapons.baseball_bat)
    stage.put(batter, (0.3, 0), 10)
    effects.swoosh(stage, (0, 0, 1.3), (0.55, 0.85), (-110, -50))
    return stage


def knocked_away() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, -0.1, 1.55), 1.45, (-4, 8, 0))
    buildings.main_street(stage)
    stage.put(red_dead.RED_ZOMBIE, (-0.8, 0.3), 56)
    stage.put(cast.RACHELLE.acting(poses.RECOIL, mood="fear"), (0.05, 0.1), -16)
    stage.put(weapons.revolver, (0.36, -0.45, 1.76), (0, -38, 80), 0.75)
    stage.lamp((0.5, -1, 2), "ffffff", 8)
    effects.swoosh(stage, (0.7, -0.3, 1.45), (0.36, 0.5), (-85, -25))
    return stage


def the_line_is_dead() -> Stage:
    stage = _close_up(weather.MOONLIGHT, 0.76)
    indoors.room(stage, "688078", 0.1)
    phone = stage.put(gear.telephone, (-0.1, 0, EYE_LEVEL - 0.02))
    effects.sparks(stage, phone(-0.24, -0.05, 0.26), 0.12, "a0d8ff", count=24)
    stage.glow(phone(-0.24, -0.08, 0.26), "80c0ff", 0.08)
    return stage


def catfight() -> Stage:
    stage = Stage(weather.VIOLET, (0, -0.1, 1.55), 1.2)
    indoors.room(stage, "886078", 2.2)
    indoors.lockers(stage, 1.9, "784890")
    finger = partial(forefinger, cast.AMANDA.face.skin)
    stage.put(cast.AMANDA.acting(POINT, finger, mood="shout"), (-0.52, 0.05), 52)
    stage.put(heroes.SALLY.acting(poses.AT_REST, mood="shout"), (0.42, 0), -52)
    spark = [(0.04 * (-1) ** step, -0.1, 2.1 - step * 0.08) for step in range(7)]
    effects.strokes(stage, [spark], "ffe060", 5, 1.4)
    return stage


def rats_in_the_walls() -> Stage:
    stage = Stage(weather.LAMPLIGHT, (0, 0, 0.24), 0.8, (10, 0, 0))
    indoors.room(stage, "786848", 0.5, "806048")
    hole = [(-0.3, 0), (0.28, 0), (0.32, 0.24), (0.14, 0.46), (-0.16, 0.42), (-0.33, 0.2)]
    stage.prism(hole, 0.46, 0.5, "020202")
    for x, z in ((-0.16, 0.28), (0.03, 0.35), (0.18, 0.25)):
        for eye in (x - 0.02, x + 0.02):
            stage.glow((eye, 0.44, z), "ff2010", 0.025, strength=1.6)
    for where, turn in (((-0.26, -0.05), -50), ((0.22, -0.08), 35), ((0, 0.3), -10)):
        stage.put(gear.rat, where, turn)
    return stage


def they_keep_coming() -> Stage:
    stage = Stage(weather.BLOOD_RED, (0, 0, 0.75), 2.1, (12, 0, 0))
    outdoors.graveyard(stage, 3)
    for x, depth, zombie in ((-0.65, 0.6, red_dead.RED_ZOMBIE), (0.7, 0.45, zombies.EXTRAS[2])):
        outdoors.pit(stage, (x, 0), 0.45)
        stage.put(zombie, (x, 0.1, -depth), x * -20)
    stage.put(hands.rising_arm, (0, -0.5), scale=0.7)
    horde(stage, ranks(stage, 2.2, 2, 5))
    return stage


def playing_dead() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, 0, 0.3), 1.3, (38, 0, 0))
    outdoors.ground(stage, tufts=900, reach=3)
    with stage.at((1.15, -0.55, 0.02), 62):
        stage.put(zombies.clerk(zombies.BROWN).acting(poses.DRAG), (0, 0), (-84, 0, 0))
    outdoors.gravestone(stage, (0.6, 0.9))
    return stage


CARDS = (
    despair,
    bitten,
    its_stuck,
    scratch_and_claw,
    caught_off_guard,
    fighting_instincts,
    knocked_away,
    the_line_is_dead,
    catfight,
    rats_in_the_walls,
    they_keep_coming,
    playing_dead,
)
