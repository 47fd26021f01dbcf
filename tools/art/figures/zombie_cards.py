"""Zombie cards. Each function sets one stage."""

from tools.art.figures import (
    buildings,
    effects,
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
from tools.art.figures.crowds import horde, ranks
from tools.art.figures.space import SIDES, vec
from tools.art.figures.stage import Stage
from tools.art.figures.zombies import BROWN, GREEN


def shamble() -> Stage:
    stage = Stage(weather.TEAL, (0, 0, 1.05), 2.3, (-3, -4, 0))
    stage.moon = (0.66, 0.34, 0.28)
    outdoors.ground(stage)
    outdoors.forest(stage, 34)
    outdoors.fence(stage, (-6, 2.6), (6, 2.6))
    stage.put(zombies.clerk(GREEN), (0.15, 0), 62)
    trails = [
        [(x - 1.2 + step * 0.2, 0, z) for step in range(6)]
        for x, z in stage.rng.uniform((-0.3, 0.2), (0, 1.7), (14, 2))
    ]
    effects.strokes(stage, trails, "a0f0e0", 2.5, 0.4)
    return stage


def uuuurrrggghh() -> Stage:
    stage = Stage(weather.SICKLY, (0, -0.25, 1.62), 1.0, (0, 8, 0), lens=30)
    outdoors.graveyard(stage, 3)
    stage.put(zombies.labourer(GREEN), (0, 0), 10)
    stage.lamp((0, -0.8, 0.9), "a0ff60", 14)
    return stage


def undead_hate_the_living() -> Stage:
    stage = Stage(weather.BLOOD_RED, (0, -0.1, 1.48), 1.3, (-4, -6, 0))
    buildings.main_street(stage)
    stage.put(zombies.widow(GREEN).acting(poses.REACH), (-0.62, 0.25), 58)
    stage.put(heroes.JAKE_CARTWRIGHT.acting(poses.RECOIL, mood="shout"), (0.42, 0), -42)
    return stage


def braaains() -> Stage:
    stage = Stage(weather.VIOLET, (0, -0.3, 1.52), 0.95)
    stage.moon = (0.25, 0.3, 0.26)
    outdoors.graveyard(stage, 4)
    stage.put(zombies.clerk(GREEN).acting(poses.OFFER), (0.24, 0), -12)
    stage.put(zombies.brain, (-0.22, -0.42, 1.41), (28, 0, 35), 1.1)
    stage.glow((-0.22, -0.65, 1.5), "ff80a8", 0.25, 2, 0.3)
    return stage


def my_god_theyve_taken_the() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, 0, 2.3), 5.6, (-8, 3, 0), lens=32)
    stage.key = 0.45
    outdoors.ground(stage)
    outdoors.forest(stage, 18, height=9)
    buildings.house(stage, (0, 1.2), -12, light="90e040", is_broken_into=True)
    stage.lamp((0, -0.8, 2.2), "90e040", 160)
    horde(stage, [(0, 0.3), (-1.7, -1), (1.6, -1.4), (-2.6, -2.2), (2.9, -0.6)], (0, -9))
    stage.put(zombies.ghoul(BROWN), (-1.9, 0.9, 2.8), 20, coarseness=2)
    return stage


def oh_the_horror() -> Stage:
    stage = Stage(weather.BLOOD_RED, (0, -0.1, 1.68), 0.85, (0, -9, 0))
    indoors.room(stage, "982830", 1.1)
    stage.put(heroes.SALLY.acting(poses.RECOIL, mood="fear"), (0, 0))
    for side in SIDES:
        stage.put(hands.rising_arm, (side * 0.86, 0.15, 1.3), (0, side * -42, 0), 0.9, coarseness=1)
    return stage


def surprise_attack() -> Stage:
    stage = Stage(weather.LAMPLIGHT, (0, 0, 1.5), 1.5, (-2, 5, 0))
    indoors.room(stage, "786848", 1.1)
    stage.box((0.62, 1.02, 1.7), (1.3, 0.06, 1.5), buildings.TRIM)
    stage.box((0.62, 1, 1.7), (1.14, 0.06, 1.34), "5890d0", glow=1.1)
    stage.put(zombies.labourer(BROWN), (0.62, 0.95, 0.2), (18, 0, -18))
    stage.put(heroes.BECKY.acting(poses.RECOIL, mood="fear"), (-0.55, -0.1), 22)
    for shard in stage.rng.normal((0.5, 0.1, 1.55), (0.42, 0.15, 0.35), (34, 3)):
        stage.solid(shard + stage.rng.normal(0, 0.035, (3, 3)), [(0, 1, 2)], "b8e0ff", 0.8)
    return stage


def new_spawning_pit() -> Stage:
    stage = Stage(weather.SICKLY, (0, 0, 0.5), 1.9, (20, 0, 0))
    stage.key = 0.5
    indoors.room(stage, "586058", 1.9)
    outdoors.crate(stage, (-1.7, 1.3), turn=20)
    outdoors.pit(stage, (0, 0), 0.8)
    for side, y in ((-1, -0.3), (-1, 0.4), (1, 0.3), (1, -0.2)):
        stage.box((side * 1.15, y, 0.15), (0.7, 0.2, 0.04), "84603c", (0, side * 28, y * side * 50))
    stage.put(zombies.labourer(GREEN), (0.05, 0.2, -0.85), 8)
    stage.put(hands.rising_arm, (-0.5, -0.4), (0, -16, 0), 0.7)
    effects.motes(stage, (0, 0, 0.6), 0.5, "b0ff60")
    return stage


def a_town_overrun() -> Stage:
    stage = Stage(weather.EMBER, (0, 3, 1.7), 7.5, (11, 0, 0), lens=32)
    stage.key, stage.fog = 0.5, 0.03
    buildings.main_street(stage, 3)
    horde(stage, ranks(stage, -1.5, 9, 6, gap=1.25), (0, -30))
    for where in ((-5.6, 9, 5.3), (5.6, 4, 3.4), (5.8, 14, 5.4)):
        stage.put(supplies.blaze, where, scale=2.4)
        stage.glow(where, "ff7020", 3.5, 900, 0.6)
    effects.motes(stage, (0, 5, 4), 3, "ffa040", 90)
    return stage


def heavy_rain() -> Stage:
    stage = Stage(weather.STORM, (0, 0, 1.45), 1.6, (-8, -3, 0))
    stage.ambient = 0.5
    outdoors.ground(stage)
    outdoors.forest(stage, 26)
    outdoors.power_line(stage, [(-4, 7), (-3, 16), (-2, 25)])
    stage.put(heroes.JAKE_CARTWRIGHT.acting(poses.SHELTER), (-0.35, 0), 14)
    horde(stage, [(1.8, 4), (3.2, 6)])
    effects.lightning(stage, (5, 20, 14), (7, 20, 3))
    effects.rain(stage, 1100)
    return stage


def lights_out() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, 0, 1.55), 1.45)
    stage.key, stage.rim, stage.ambient = 0.1, 0.4, 0.08
    indoors.room(stage, "485068", 2.6)
    indoors.night_window(stage, (-1.7, 2.6), True, "305088")
    indoors.pendant(stage, (0.1, 0.2, 2.08), watts=0)
    effects.sparks(stage, (0.1, 0.2, 2.05), 0.25, drift=(0, 0, -0.6), count=24)
    sally = heroes.SALLY.acting(mood="fear")
    lens = stage.put(sally, (-0.62, 0.1), -34, mirror=True).carry(sally.hand(-1))(0, -0.27, 0)
    effects.beam(stage, lens, (0.85, 0.3, 1.6), 17, "ffe8a8", 0.6)
    stage.glow(lens, "ffe0a0", 0.12)
    stage.lamp(lens + vec(0.15, -0.3, 0.15), "ffe0a0", 16)
    horde(stage, [(0.85, 0.55), (0.2, 1.8), (1.7, 1.7)], (-1, -2), coarseness=1)
    return stage


def relentless_advance() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, 0, 1.15), 2.5, (-7, 0, 0))
    stage.moon = (0.5, 0.2, 0.2)
    outdoors.ground(stage, tufts=0)
    outdoors.road(stage)
    outdoors.forest(stage, 30)
    horde(stage, [(-1.05, 0.2), (0, -0.3), (1.05, 0.3)], (2, -12), 5, 1)
    horde(stage, ranks(stage, 1.6, 3, 6), (2, -12))
    return stage


def cornered() -> Stage:
    stage = Stage(weather.LAMPLIGHT, (0, 0, 1.25), 2.1, (20, 0, 0))
    stage.key = 0.5
    outdoors.ground(stage, "44464e", 0)
    for side in SIDES:
        with stage.at((side * 1.41, -0.4), side * -45):
            buildings.bricks(stage, 4.1, 3.4, size=0.32)
    stage.lamp((0, -0.6, 2.7), "ffd090", 110)
    stage.put(heroes.JENNY.acting(poses.RECOIL, mood="fear"), (0, 0.35))
    horde(stage, [(-1.05, -0.85), (1.05, -0.8)], (0, 0), 0, 1)
    return stage


def theres_too_many() -> Stage:
    stage = Stage(weather.SICKLY, (0, 0, 1.35), 2.6, (17, 0, 0))
    stage.fog = 0.07
    outdoors.ground(stage, tufts=0)
    horde(stage, ranks(stage, -0.5, 1, 4, gap=0.85), first=1, coarseness=1)
    horde(stage, ranks(stage, 0.6, 10, 12, gap=0.85), (0, -8))
    return stage


def resilient() -> Stage:
    stage = Stage(weather.STORM, (0, -0.2, 1.42), 1.3, (-8, 0, 0))
    buildings.main_street(stage)
    stage.put(zombies.labourer(BROWN), (0.15, 0), -12)
    for x, z in ((0.05, 1.28), (0.28, 1.2), (0.16, 1.05)):
        stage.glow((x, -0.35, z), "ffb050", 0.07)
        effects.sparks(stage, (x, -0.35, z), 0.16, count=16)
        effects.strokes(
            stage,
            [[(x - step * 0.2, -0.35, z - step * 0.05) for step in range(6, -1, -1)]],
            "ffe0a0",
            2,
        )
    stage.put(weapons.revolver, (-0.62, -0.5, 1.18), (60, 0, 90), 0.75)
    return stage


def loss_of_faith() -> Stage:
    stage = Stage(weather.VIOLET, (0, -0.2, 0.82), 1.7, (6, 0, 0))
    stage.key = 0.6
    indoors.room(stage, "484058", 2.4)
    indoors.night_window(stage, (-1.2, 2.4, -0.5))
    stage.put(heroes.FATHER_JOSEPH.acting(poses.KNEEL, mood="fear"), (0.3, 0), -22)
    stage.put(supplies.snapped_cross, (-0.5, -0.2, 0.17), (0, -20, -20), 1.35)
    for x in (-1.3, 1.2):
        indoors.candle(stage, (x, 0.9, 0.9), is_lit=False)
    horde(stage, [(1.2, 1.6)], first=1)
    effects.beam(stage, (-1.5, 2.4, 2), (0.2, 0, 0.5), 16, "a098f0", 0.35)
    return stage


def trip() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, -0.1, 0.8), 1.8, (4, 5, 0))
    stage.moon = (0.24, 0.2, 0.12)
    outdoors.graveyard(stage, 2)
    stage.put(heroes.BILLY.acting(poses.STUMBLE, mood="fear"), (-0.15, 0), 64)
    stage.put(hands.rising_arm, (-0.95, -0.05), (0, 20, 40), 0.85)
    outdoors.pit(stage, (-0.95, -0.05), 0.22)
    return stage


CARDS = (
    shamble,
    uuuurrrggghh,
    undead_hate_the_living,
    braaains,
    my_god_theyve_taken_the,
    oh_the_horror,
    surprise_attack,
    new_spawning_pit,
    a_town_overrun,
    heavy_rain,
    lights_out,
    relentless_advance,
    cornered,
    theres_too_many,
    resilient,
    loss_of_faith,
    trip,
)
