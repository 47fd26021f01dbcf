"""The Advanced Zombie deck. Each function sets one stage."""

from dataclasses import replace
from functools import partial

import numpy as np

from tools.art.expansion_cards import acting, props
from tools.art.expansion_cards.staging import apparition, mist, side_on, speed_lines
from tools.art.figures import (
    buildings,
    effects,
    hands,
    heroes,
    indoors,
    outdoors,
    poses,
    supplies,
    tokens,
    townsfolk,
    weapons,
    weather,
    zombies,
)
from tools.art.figures.crowds import horde, ranks
from tools.art.figures.faces import head
from tools.art.figures.paints import tint
from tools.art.figures.space import SIDES, mix
from tools.art.figures.stage import Stage
from tools.art.figures.zombies import BROWN, GREEN

ROSE = weather.Light("200828", "a04870", "ffe0d0", "ffa8c8", "ffe8e0")
BILE = weather.Light("101004", "787428", "f0ecc0", "e8f070")


def this_cant_be_happening() -> Stage:
    stage = Stage(weather.TEAL, (0, -0.1, 1.6), 1.05, (2, 12, 0), lens=34)
    buildings.main_street(stage)
    stage.put(heroes.BECKY.acting(acting.CLUTCH_HEAD, mood="fear"), (0, 0))
    horde(stage, [(-1.3, 1.9), (1.2, 1.7), (-2.4, 3.4), (2.5, 3.4)], first=1)
    return stage


def ive_got_to_get_to_the() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, 0, 1.25), 1.9, (-4, -5, 0))
    stage.fog, stage.blur = 0.012, 0.4
    outdoors.ground(stage)
    outdoors.forest(stage, 32)
    buildings.house(stage, (4, 15), -24, "d8c8a0")
    stage.glow((3.4, 13, 2), "ffc060", 4.5, 600, 0.45)
    outdoors.fence(stage, (-3, 2.5), (0.5, 13))
    stage.put(heroes.BILLY.acting(mood="fear"), (-0.55, 0), -62, mirror=True)
    speed_lines(stage, (-0.9, 0, 0.6), (-0.75, 0, 1.7), 0.6, "b0d8ff")
    return stage


def haunted_by_the_past() -> Stage:
    stage = Stage(weather.Light("040814", "283858", "ffdcb0", "90f0ff"), (0, -0.1, 1.66), 1.2)
    outdoors.graveyard(stage, 3.5)
    stage.put(heroes.SHERIFF_ANDERSON.acting(poses.AT_REST, mood="fear"), (-0.36, -0.1), -16)
    apparition(stage, heroes.SALLY.acting(poses.REACH), (0.62, 0.75, 0.2), -32, 1.05, "88e8ff")
    stage.glow((0.55, 0.5, 1.8), "60c8f0", 0.8, strength=0.3)
    mist(stage, "60a8c8", 1, 0.25)
    return stage


def overconfidence() -> Stage:
    stage = Stage(weather.EMBER, (0, -0.1, 1.62), 1.45, (-6, 0, 0))
    stage.fog, stage.moon = 0.04, (0.44, 0.3, 0.28)
    outdoors.cornfield(stage, 3.5)
    stage.put(heroes.JOHNNY.acting(acting.FLEX, mood="smile"), (-0.1, -0.2, -0.08), 4)
    stage.put(zombies.labourer(GREEN), (0.62, 0.8, 0.05), -20, 1.2)
    stage.put(zombies.widow(GREEN), (-0.95, 0.9, 0.15), 24, 1.1)
    return stage


def teen_angst() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, -0.1, 1.66), 1.35, (0, -4, 0))
    indoors.room(stage, "d8c898", 2)
    stage.lamp((0, 0.6, 2.6), "ffe8d0", 70)
    indoors.lockers(stage, 1.7, "3878b0")
    sulking = replace(heroes.SALLY, face=replace(heroes.SALLY.face, frown=1.5))
    stage.put(sulking.acting(acting.ARMS_FOLDED), (-0.3, -0.1, -0.06), -8)
    stage.put(heroes.BILLY.acting(poses.BANDAGED, mood="fear"), (0.7, 0.8), -35)
    stage.put(props.storm_cloud, (-0.42, -0.2, 2.12))
    drops = stage.rng.uniform((-0.62, -0.2, 1.75), (0, -0.1, 2.08), (26, 3))
    effects.strokes(stage, [(drop, drop - (0.01, 0, 0.09)) for drop in drops], "80b0f0", 1.5, 0.6)
    return stage


def i_dont_trust_em() -> Stage:
    stage = Stage(weather.LAMPLIGHT, (0, -0.1, 1.55), 1.2)
    indoors.room(stage, "786038", 2.2)
    indoors.shelves(stage, (-1.3, 2))
    stage.box((0.95, 2.1, 1.2), (1.25, 0.1, 2.7), "4878b8", glow=0.9)
    stage.put(heroes.JAKE_CARTWRIGHT.acting(poses.TEND, supplies.keys), (0.72, 1), -24)
    wary = replace(heroes.JENNY, face=replace(heroes.JENNY.face, eyes=0.7, frown=1.6, mood="set"))
    stage.put(wary.acting(acting.ARMS_FOLDED), (-0.34, -0.15), 10, mirror=True)
    return stage


def my_god_hes_a_zombie() -> Stage:
    stage = Stage(weather.BLOOD_RED, (0, -0.1, 1.58), 1.2, (-5, 7, 0))
    indoors.tiled_room(stage, "78b0a8", "c03028")
    doctor = townsfolk.DOC_BRODY
    turned = replace(doctor, face=replace(doctor.face, skin=GREEN.skin, dead=True))
    stage.put(turned.acting(poses.REACH), (0.34, 0.1, 0.1), (8, 0, -2))
    stage.put(heroes.JENNY.acting(poses.RECOIL, mood="fear"), (-0.48, 0.2, -0.02), 26)
    stage.lamp((0.3, 1, 1.8), "ff4020", 60)
    return stage


def i_feel_kinda_strange() -> Stage:
    stage = Stage(weather.VIOLET, (0, -0.1, 1.54), 1.1, (0, -8, 0))
    indoors.room(stage, "605078", 1.8)
    billy = heroes.BILLY
    pallor = replace(billy.face, skin=tint(billy.face.skin, "90c878", 0.7), eyes=0.7, iris="d8d020")
    stage.put(replace(billy, face=pallor).acting(poses.NURSE_ARM, mood="fear"), (-0.26, 0), -6)
    risen = replace(billy, face=replace(billy.face, dead=True))
    apparition(stage, risen.acting(poses.LOOM), (0.5, 0.8, 0.04), -16, 1.08, "70c040")
    stage.glow((0.04, -0.3, 1.22), "a0ff40", 0.15, 1.5, 0.6)
    effects.motes(stage, (0.04, -0.2, 1.4), 0.14, "b0ff60", 26)
    return stage


def locked_door() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, 0, 1.35), 1.05, (0, 3, 10))
    stage.key = 0.8
    with stage.at((0, 0.25)):
        buildings.bricks(stage, 4, 3, "586070", 0.26)
    for x in np.arange(-0.45, 0.46, 0.15):
        stage.box((x, 0.16, 1.2), (0.142, 0.06, 2.4), "88281c")
    for side in SIDES:
        stage.box((side * 0.58, 0.14, 1.2), (0.11, 0.16, 2.4), buildings.TRIM)
        for index, share in enumerate(np.linspace(-1, 1, 17)):
            where = (share * 0.64, 0.02, 1.47 + side * share * 0.42)
            stage.put(props.chain_link, where, (index % 2 * 65, side * -33, 0))
    stage.put(props.padlock, (0, -0.06, 1.24), (0, 6, 8), 1.1)
    return stage


def our_last_night() -> Stage:
    stage = Stage(ROSE, (0, -0.1, 1.6), 1.3)
    stage.moon = (0.5, 0.34, 0.32)
    outdoors.ground(stage)
    outdoors.forest(stage, 36)
    stage.put(heroes.JAKE_CARTWRIGHT.acting(acting.EMBRACE, mood="smile"), (-0.37, 0.04), 64)
    stage.put(heroes.BECKY.acting(acting.EMBRACE, mood="smile"), (0.35, 0, -0.05), 62, mirror=True)
    stage.put(tokens.heart, (0, -0.1, 2.03), (0, 10, 0), 0.2)
    horde(stage, [(-1.22, 1.3), (1.22, 1.4)], (0, -1.5), coarseness=1)
    return stage


def bickering() -> Stage:
    stage = Stage(weather.EMBER, (0, -0.1, 1.55), 1.2, (-3, 0, 0))
    indoors.room(stage, "a07838", 1.8)
    indoors.night_window(stage, (0, 1.8), light="78b858")
    stage.put(zombies.labourer(BROWN), (0, 1.55, 0.3))
    for side, hero in ((-1, heroes.SHERIFF_ANDERSON), (1, heroes.JAKE_CARTWRIGHT)):
        finger = partial(props.forefinger, hero.face.skin)
        arguer = hero.acting(acting.POINT, finger, mood="shout")
        stage.put(arguer, (side * 0.6, 0, side * -0.03), 62, mirror=side > 0)
    effects.sparks(stage, (0, -0.2, 1.68), 0.2, "ffd060", count=34)
    return stage


def unnecessary_self_sacrifice() -> Stage:
    stage = Stage(weather.BLOOD_RED, (0, 0, 1.4), 1.75, (-6, 0, 0))
    stage.moon = (0.5, 0.28, 0.22)
    outdoors.ground(stage)
    outdoors.forest(stage, 28)
    stage.put(heroes.FATHER_JOSEPH.acting(acting.BAR_THE_WAY, mood="shout"), (0, 0))
    stage.put(heroes.SALLY.acting(poses.RECOIL, mood="fear"), (0.75, 1.1, 0.12), -16)
    for x, tilt, scale in ((-0.85, 28, 0.9), (-0.4, 12, 0.7), (0.8, -30, 0.8)):
        stage.put(hands.rising_arm, (x, -0.7, 0.62), (0, tilt, 0), scale)
    return stage


def living_nightmare() -> Stage:
    stage = Stage(weather.VIOLET, (0, 0, 1.45), 2.4, (-3, -9, 0))
    stage.blur = 0.3
    outdoors.ground(stage)
    for side in SIDES:
        outdoors.dead_tree(stage, (side * 3, 4), 4.5)
        stage.put(hands.rising_arm, (side * 1.55, 0.5, 0.1), (0, -24, 0), 2.1, mirror=side < 0)
    stage.put(partial(head, zombies.widow(GREEN).face), (0, 1.5, 2.35), (14, 0, 0), 5.6)
    stage.put(heroes.BECKY.acting(acting.CLUTCH_HEAD, mood="fear"), (0, -0.7, -0.5), scale=0.8)
    stage.lamp((0, 0, 1), "ff40a0", 40)
    mist(stage, "8850c0", 0.95, 0.22)
    return stage


def night_that_never_ends() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, 0, 1.6), 2, (-5, 4, 0))
    stage.moon, stage.key, stage.blur = (0.76, 0.26, 0.2), 0.6, 0.4
    outdoors.graveyard(stage, 5)
    with stage.at((-0.55, 0.2), 14):
        buildings.bricks(stage, 1.3, 2.3, "605868", 0.2)
        stage.prism([(-0.8, 2.3), (0.8, 2.3), (0, 3.1)], -0.15, 0.6, buildings.SLATE)
        stage.put(props.clock, (0, -0.12, 1.65))
    horde(stage, [(1, 3), (1.9, 4.2), (2.8, 4)])
    return stage


def rotten_bodies() -> Stage:
    stage = Stage(BILE, (0, 0, 0.55), 1.5, (14, 0, 0))
    outdoors.graveyard(stage, 1.6)
    stage.put(zombies.clerk(BROWN), (0.25, 0.25, -0.75), (0, 10, -16))
    stage.put(zombies.widow(BROWN), (-0.75, 1.2, -0.95), (0, 12, 10))
    for x, y, tilt in ((-0.6, -0.3, -20), (0.8, -0.2, 25), (-0.2, -0.5, 10)):
        stage.put(tokens.skull, (x, y, 0.15), (-15, tilt, tilt), 0.33)
        stage.put(props.bone, (x + 0.15, y + 0.1, 0.12), (0, 90 - tilt, tilt), 0.55)
    for fly in stage.rng.normal((0.1, -0.1, 0.95), (0.45, 0.08, 0.18), (26, 3)):
        stage.box(fly, (0.024, 0.014, 0.014), "080808")
        for side in SIDES:
            stage.blade(fly, fly + np.array((side * 0.02, 0, 0.03)), 0.008, "e0e8e0")
    rise = np.linspace(0, 1, 16)
    fumes = [
        [(x + 0.05 * np.sin(share * 11), 0, mix(1.2, 0.4, share)) for share in rise]
        for x in (-0.7, -0.45, 0.8)
    ]
    effects.strokes(stage, fumes, "b0d040", 7, 0.4)
    return stage


def theres_no_time_leave_it() -> Stage:
    stage = Stage(weather.STORM, (0, 0, 0.5), 1.25, (-1, -3, 0), lens=30)
    stage.blur = 0.4
    buildings.main_street(stage)
    with stage.at((-0.32, -0.1, 0.52), (0, -10, 0)), stage.at((0, 0), 72, 1.4):
        stage.put(supplies.first_aid_kit, (0, 0), (90, 0, 0))
    side_on(stage, weapons.revolver, (0.12, -0.1, 0.1), 8, 0.8)
    stage.put(heroes.BILLY.acting(mood="fear"), (1.9, 3.2), -62, mirror=True)
    stage.put(heroes.SALLY.acting(poses.SPRINT, mood="fear"), (0.8, 3.4), -56, mirror=True)
    stage.lamp((1.2, 1.8, 2), "ffe0b0", 130)
    horde(stage, ranks(stage, 2.6, 2, 2, -2.2), (4, 1))
    return stage


CARDS = (
    this_cant_be_happening,
    ive_got_to_get_to_the,
    haunted_by_the_past,
    overconfidence,
    teen_angst,
    i_dont_trust_em,
    my_god_hes_a_zombie,
    i_feel_kinda_strange,
    locked_door,
    our_last_night,
    bickering,
    unnecessary_self_sacrifice,
    living_nightmare,
    night_that_never_ends,
    rotten_bodies,
    theres_no_time_leave_it,
)
