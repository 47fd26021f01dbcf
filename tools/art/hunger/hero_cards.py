"""Growing Hunger's Hero cards. Each function sets one stage."""

from tools.art.expansion_cards.acting import BOX
from tools.art.expansion_cards.staging import speed_lines
from tools.art.figures import buildings, effects, heroes, indoors, outdoors, poses, weapons, weather
from tools.art.figures.crowds import horde
from tools.art.figures.item_cards import EYE_LEVEL, _close_up, _wield
from tools.art.figures.stage import Stage
from tools.art.hunger import cast, gear, red_dead


def flashlight() -> Stage:
    stage = _close_up(weather.MOONLIGHT, 0.68)
    stage.key = 0.7
    indoors.room(stage, "485068", 2.4)
    stage.put(red_dead.RED_ZOMBIE, (0.62, 1.5), -25)
    lens = _wield(stage, gear.flashlight, -0.2, -0.1, -16, "a82850", droop=40)(0, -0.28, 0)
    effects.beam(stage, lens, (0.5, 0, 1.58), 24, "ffe8a8", 0.7)
    stage.glow(lens, "ffe0a0", 0.1)
    stage.lamp((0.3, 0.6, 1.6), "ffe0a0", 14)
    return stage


def prayer_beads() -> Stage:
    stage = _close_up(weather.VIOLET, 0.68)
    indoors.room(stage, "484058", 2.4)
    indoors.stained_glass(stage, (0.85, 2.4, -0.4))
    indoors.candle(stage, (-0.6, 0.9, 1.35))
    beads = stage.put(gear.prayer_beads, (-0.04, 0, EYE_LEVEL + 0.19), (0, -12, 10))
    effects.rays(stage, beads(0, 0, -0.325), 0.2, "ffe0a0", 0.3)
    return stage


def rusty_keys() -> Stage:
    stage = _close_up(weather.LAMPLIGHT, 0.6)
    with stage.at((0, 0.3, 0.6)):
        buildings.bricks(stage, 2, 1.6, "485860", 0.26)
    stage.pole((0, 0.3, EYE_LEVEL + 0.2), (0, -0.05, EYE_LEVEL + 0.215), 0.012, "484850")
    stage.put(gear.rusty_keys, (0, 0, EYE_LEVEL + 0.07))
    return stage


def fence_post() -> Stage:
    stage = _close_up(weather.MOONLIGHT, 0.95)
    stage.moon = (0.22, 0.25, 0.14)
    outdoors.ground(stage)
    outdoors.forest(stage)
    outdoors.fence(stage, (-4, 3.4), (4, 3.4), height=1.3)
    horde(stage, [(1.15, 2)])
    post = _wield(stage, gear.fence_post, -0.32, -0.2, 56, "78a0c8", twist=-95)
    effects.swoosh(stage, post.origin, (0.55, 0.85), (0, 42))
    return stage


def garden_shears() -> Stage:
    stage = _close_up(weather.SICKLY, 0.72)
    outdoors.cornfield(stage, 3.5)
    horde(stage, [(0.85, 1.8)], first=2)
    shears = stage.put(gear.garden_shears, (-0.08, 0, EYE_LEVEL - 0.02), (0, 62, 0))
    effects.rays(stage, shears(0.13, 0, 0.44), 0.07, "ffffff", 1.2)
    return stage


def crossbow() -> Stage:
    stage = _close_up(weather.TEAL, 0.9)
    stage.moon = (0.75, 0.3, 0.2)
    outdoors.graveyard(stage, 4)
    stage.put(gear.crossbow, (-0.12, 0, EYE_LEVEL - 0.05), (-24, 62, 0), 1.05)
    return stage


def painkillers() -> Stage:
    stage = _close_up(weather.TEAL, 0.48, 14)
    indoors.tiled_room(stage, "b8d0c8", "309890", 0.9)
    indoors.table(stage, EYE_LEVEL - 0.14, "889498")
    stage.put(gear.painkillers, (0, 0, EYE_LEVEL - 0.14), -8)
    return stage


def duct_tape() -> Stage:
    stage = _close_up(weather.LAMPLIGHT, 0.6, 14)
    indoors.room(stage, "607060", 1)
    indoors.table(stage, EYE_LEVEL - 0.18)
    stage.put(gear.duct_tape, (-0.1, 0, EYE_LEVEL), -24)
    with stage.at((0, 0.32, EYE_LEVEL - 0.12), (0, 88, 10)):
        stage.put(weapons.baseball_bat, (0, 0, -0.15))
        stage.pole((0, 0, 0.2), (0, 0, 0.36), (0.06, 0.068), "b0b8c4", 14)
    return stage


def catch() -> Stage:
    stage = Stage(weather.TEAL, (0, 0, 1.52), 1.6)
    indoors.tiled_room(stage, "486058", "a05818", 2.2)
    for x in (-1.9, 1.9):
        indoors.shelves(stage, (x, 1.9))
    stage.put(cast.KENNY.acting(cast.THROW_A_TIN, mood="shout"), (-0.78, 0.15), -42, mirror=True)
    stage.put(cast.AMANDA.acting(cast.WAVE), (0.8, 0.15), -36)
    stage.put(weapons.revolver, (-0.2, -0.4, 1.76), (0, -10, 80), 1.1)
    stage.glow((0, -0.2, 1.98), "fff0c0", 0.3, strength=0.35)
    effects.swoosh(stage, (0.1, -0.3, 1.45), (0.48, 0.62), (-75, -22))
    return stage


def packer_the_gym_teacher() -> Stage:
    stage = Stage(weather.LAMPLIGHT, (0, -0.1, 1.5), 1.2)
    indoors.room(stage, "c0b890", 2.2)
    indoors.lockers(stage, 1.9, "3868a8")
    stage.put(cast.PACKER, (0, 0), -8)
    return stage


def restore_order() -> Stage:
    stage = Stage(weather.MOONLIGHT, (0, -0.1, 1.5), 1.3, (-8, -4, 0))
    buildings.main_street(stage)
    buildings.car(stage, (-1.2, 5), 15, "202028", is_police=True)
    hero = stage.put(cast.RACHELLE, (-0.42, 0), -6, mirror=True)
    gun = hero.carry(cast.RACHELLE.hand(-1))
    effects.muzzle_flash(stage, gun(0, -0.44, 0.135), (1, 0, 0.1), 0.2)
    return stage


def back_to_back() -> Stage:
    stage = Stage(weather.EMBER, (0, 0, 1.42), 1.7, (-6, 0, 0))
    buildings.main_street(stage)
    stage.put(cast.SAM, (-0.26, 0.1), -38)
    stage.put(heroes.JOHNNY.acting(BOX, mood="shout"), (0.3, 0), 62)
    horde(stage, [(-1.9, 2), (1.8, 1.8), (2.7, 3.4)], (0, 0))
    return stage


def adrenaline() -> Stage:
    stage = Stage(weather.BLOOD_RED, (0, 0, 1.1), 2.15, (-3, -7, 0))
    buildings.main_street(stage)
    stage.put(cast.KENNY.acting(poses.SPRINT, mood="shout"), (0.3, 0), 40)
    horde(stage, [(-1.8, 2.4)], (2, 0))
    speed_lines(stage, (-0.3, 0, 0.6), (0, 0, 1.9), 1.1, "ffd890")
    pulse = [(-1.3, 0), (-0.9, 0), (-0.8, 0.3), (-0.68, -0.25), (-0.58, 0.1), (-0.5, 0), (-0.1, 0)]
    effects.strokes(stage, [[(x, -0.2, 1.65 + z) for x, z in pulse]], "fff0c0", 6, 1.4)
    return stage


def miss_alder() -> Stage:
    stage = Stage(weather.LAMPLIGHT, (0, -0.1, 1.58), 1.05)
    stage.box((0, 1.6, 2), (8, 0.1, 4), "281c14")
    for shelf in range(2, 7):
        z = shelf * 0.42
        stage.box((0, 1.4, z), (6, 0.36, 0.05), outdoors.TIMBER)
        for index in range(-22, 23):
            tall, cover = stage.rng.uniform(0.24, 0.35), stage.rng.choice(indoors.GOODS)
            stage.box((index * 0.08, 1.38, z + tall / 2), (0.07, 0.24, tall), cover)
    stage.put(cast.MISS_ALDER, (0.14, 0), -6)
    return stage


CARDS = (
    flashlight,
    prayer_beads,
    rusty_keys,
    fence_post,
    garden_shears,
    crossbow,
    painkillers,
    duct_tape,
    catch,
    packer_the_gym_teacher,
    restore_order,
    back_to_back,
    adrenaline,
    miss_alder,
)
