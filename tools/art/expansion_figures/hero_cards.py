"""Hero events and Townsfolk. Each function sets one stage."""

from dataclasses import replace

from tools.art.expansion_figures import cast, gear
from tools.art.figures import (
    buildings,
    effects,
    hair,
    hands,
    heroes,
    indoors,
    outdoors,
    poses,
    supplies,
    weapons,
    weather,
    zombies,
)
from tools.art.figures.clay import Clay
from tools.art.figures.crowds import horde, ranks
from tools.art.figures.faces import EYE_X, Face
from tools.art.figures.hero_cards import _waist_up
from tools.art.figures.paints import BLOOD, WHITE
from tools.art.figures.poses import Hand, Pose
from tools.art.figures.space import SIDES, Frame, at
from tools.art.figures.stage import Stage

DIVE = Pose(
    (Hand((-0.42, -0.95, 1.0), "open"), Hand((0.42, -0.9, 1.12), "open")),
    ((-0.15, 0.72, 0.5, 0), (0.14, 0.55, 0.15, 0)),
    (52, 0, 0),
    (-14, 0, -34),
    (0, 0, 0.78),
)
ROAR = Pose(
    (
        Hand((-0.56, -0.2, 1.55), up=(-0.35, 0, 1), elbow=(-1, 0, -1)),
        Hand((0.56, -0.24, 1.45), elbow=(1, 0, -1)),
    ),
    lean=(8, 0, 0),
    look=(-12, 0, 0),
)


def _bruises(clay: Clay, face: Face) -> None:
    clay.ring(
        (EYE_X, -0.11, 0.002),
        (0.034, 0.026),
        0.014,
        "603878",
        mode="paint",
        blend=0.016,
        opacity=0.8,
    )
    clay.box(clay.front(-0.062, -0.04), (0.026, 0.006, 0.009), "f0d8b0", 0.004, (0, 25, -35))
    clay.frame = at((0, 0.006, 0.08), (-8, 8, 0))
    clay.skirt((0.026, -0.016), (0.127, 0.134), WHITE, 1.12, pleat=0, folds=(0.003, (3, 3, 40)))
    clay.ball((-0.05, -0.135, 0.004), 0.02, BLOOD, mode="paint", blend=0.015)
    clay.frame = Frame()


def just_what_i_needed() -> Stage:
    finder = heroes.JENNY.acting(poses.HOLD_UP, mood="smile")
    stage = Stage(weather.LAMPLIGHT, (0, -0.1, 1.55), 1.35)
    grip = stage.put(finder, (0.25, 0), -8).carry(finder.hand(-1)).origin
    prize = stage.put(gear.hatchet, grip, (8, 0, -80), 1.1)(0, -0.08, 0.28)
    indoors.room(stage, "786848")
    indoors.shelves(stage, (1.3, 1.4))
    outdoors.crate(stage, (-0.62, 0.1, 0.45), 0.7, 20)
    effects.rays(stage, prize, 0.55, "ffe090", 0.35)
    effects.motes(stage, prize, 0.18, "fff0b0", 30)
    return stage


def heroic_resolve() -> Stage:
    stage, _ = _waist_up(weather.DAWN, cast.SISTER_OPHELIA, 0.16, -4)
    stage.fog = 0.015
    outdoors.graveyard(stage, 5)
    effects.rays(stage, (-0.62, 0, 1.62), 0.7, "ffd890", 0.3)
    stage.glow((-0.62, 0, 1.62), "ffd890", 0.3, strength=0.7)
    return stage


def heros_rage() -> Stage:
    stage = Stage(weather.BLOOD_RED, (0, -0.1, 1.6), 1.35, (-12, -5, 0))
    outdoors.ground(stage, tufts=0)
    outdoors.forest(stage, 14)
    stage.put(heroes.JAKE_CARTWRIGHT.acting(ROAR, weapons.meat_cleaver, mood="shout"), (0.05, 0))
    for side in SIDES:
        stage.put(supplies.blaze, (side * 1.3, 1.8, 0.5), scale=1.7, mirror=side > 0)
        stage.glow((side * 1.2, 1.3, 1.3), "ff5020", 0.8, 40, 0.4)
    effects.motes(stage, (0, 0, 1.6), 0.5, "ffa050", 90)
    return stage


def blocked_windows() -> Stage:
    stage = Stage(weather.LAMPLIGHT, (0, 0, 1.62), 1.55)
    indoors.room(stage, "586878", 0.6)
    indoors.night_window(stage, (-0.42, 0.6), light="305848")
    for index, (z, slant) in enumerate(((1.42, 5), (1.72, -7), (2.02, 6), (2.3, -4))):
        with stage.at((-0.42, 0.44 - index % 2 * 0.03, z), (0, slant, 0)):
            stage.box((0, 0, 0), (1.45, 0.04, 0.18), "b08450")
            for side in SIDES:
                stage.pole((side * 0.62, -0.035, 0), (side * 0.62, 0, 0), 0.02, "d0d4d8")
    for where, tilt in (((-0.62, 0.68, 1.66), -22), ((-0.42, 0.68, 1.36), 16)):
        stage.put(hands.rising_arm, where, (55, tilt, 0), 0.85)
    stage.put(cast.AGENT_CARTER.acting(poses.HOLD_UP, supplies.hammer), (0.62, 0), -22)
    return stage


def escape_through_the_window() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, 0, 1.45), 1.85, (-4, -4, 0))
    outdoors.ground(stage)
    outdoors.forest(stage, 16)
    stage.moon = (0.88, 0.16, 0.09)
    with stage.at((-0.95, 0.5), 32):
        with stage.at((-0.9, 0)):
            buildings.bricks(stage, 3.6, 4, size=0.3)
        stage.box((0, -0.04, 1.55), (1.3, 0.08, 1.5), buildings.TRIM)
        stage.box((0, -0.07, 1.55), (1.1, 0.06, 1.3), buildings.WARM, glow=1)
        for x in (-0.45, -0.22, 0, 0.25, 0.45):
            for sill, way in ((0.9, 1), (2.2, -1)):
                tip = (x + 0.05, -0.12, sill + way * stage.rng.uniform(0.12, 0.36))
                stage.blade((x, -0.12, sill), tip, 0.11, "5888b0")
    stage.put(heroes.JOHNNY.acting(DIVE, mood="shout"), (-0.15, -0.05, 0.42), 58)
    for shard in stage.rng.normal((0, 0, 1.45), (0.55, 0.2, 0.45), (36, 3)):
        stage.solid(shard + stage.rng.normal(0, 0.04, (3, 3)), [(0, 1, 2)], "b8e0ff", 0.8)
    return stage


def close_call() -> Stage:
    stage = Stage(weather.TEAL, (0.1, 0, 1.15), 2.1, (-3, 5, 0))
    buildings.main_street(stage)
    stage.put(heroes.SALLY.acting(DIVE, mood="fear"), (0.15, -0.05, 0.12), 46)
    stage.put(zombies.clerk(zombies.BROWN), (-1, 0.5), (8, 0, 58))
    effects.swoosh(stage, (-0.6, -0.1, 1.15), (0.45, 0.6), (0, 85), "ff7860")
    return stage


def hard_lesson() -> Stage:
    billy = heroes.BILLY
    face = replace(billy.face, extras=(hair.cropped, _bruises), mood="set", frown=1.1)
    stage = Stage(weather.STORM, (0, -0.1, 1.62), 0.88)
    stage.put(replace(billy, face=face).acting(poses.NURSE_ARM), (-0.1, 0), -4)
    buildings.main_street(stage)
    stage.lamp((-0.6, -0.9, 1.6), "ffc890", 14)
    effects.rain(stage, 300)
    return stage


def last_stand() -> Stage:
    stage = Stage(weather.EMBER, (0, 0, 1.35), 1.75, (-3, 0, 0))
    outdoors.ground(stage)
    outdoors.forest(stage, 22)
    stage.moon = (0.5, 0.22, 0.26)
    sheriff = heroes.SHERIFF_ANDERSON.acting(poses.PORT_ARMS, weapons.pump_shotgun, mood="shout")
    stage.put(sheriff, (-0.05, 0))
    horde(stage, [(-1.25, 0.7), (1.3, 0.8), *ranks(stage, 2.6, 2, 6)], (0, -1))
    return stage


def ranger_dunn() -> Stage:
    stage = Stage(weather.TEAL, (0, -0.1, 1.55), 1.3)
    stage.put(cast.RANGER_DUNN, (0.36, 0), 0)
    stage.moon = (0.22, 0.17, 0.1)
    outdoors.ground(stage)
    outdoors.forest(stage, 13, 30, 4.5)
    stage.pole((-0.8, 1.2, 0), (-0.8, 1.2, 1.42), 0.045, outdoors.TIMBER)
    arrow = [(-1.22, 1.22), (-1.06, 1.1), (-0.5, 1.1), (-0.5, 1.34), (-1.06, 1.34)]
    stage.prism(arrow, 1.1, 1.14, "e0b858")
    for y in range(3, 12):
        stage.box((-1.6 - y * 0.15, y, 0.01), (1.3, 1.1, 0.02), "a89068")
    return stage


CARDS = (
    just_what_i_needed,
    heroic_resolve,
    heros_rage,
    blocked_windows,
    escape_through_the_window,
    close_call,
    hard_lesson,
    last_stand,
    ranger_dunn,
)
