"""Hero upgrades, as emblems. Each function sets one stage."""

from functools import partial

from tools.art.expansion_cards import acting, props
from tools.art.expansion_cards.emblems import MELEE, RANGED, SPECIAL, emblem, outline
from tools.art.expansion_cards.staging import side_on, speed_lines
from tools.art.figures import effects, heroes, outdoors, poses, supplies, tokens, weapons, zombies
from tools.art.figures.faces import head
from tools.art.figures.space import SIDES, Point, vec
from tools.art.figures.stage import Stage

ZOMBIE_HEAD = partial(head, zombies.clerk(zombies.GREEN).face)


def _rubble(stage: Stage, centre: Point, spread: Point, size: float, colour: str) -> None:
    for place in stage.rng.normal(centre, spread, (26, 3)):
        turn = tuple(stage.rng.uniform(0, 90, 3))
        stage.box(place, stage.rng.uniform(0.4, 1, 3) * size, colour, turn)


def brawler() -> Stage:
    stage = emblem(MELEE, 1.52, 1.15)
    stage.put(heroes.JOHNNY.acting(acting.BOX, mood="shout"), (0, 0.15), 6)
    return stage


def heavy_hitter() -> Stage:
    stage = emblem(MELEE)
    stage.put(props.sledgehammer, (-0.5, 0, -0.06), (0, 70, -8))
    stage.put(tokens.skull, (0.27, 0, -0.25), (0, 24, -10), 0.42)
    _rubble(stage, (0.27, -0.1, -0.1), (0.17, 0.03, 0.08), 0.035, "eee2bc")
    effects.sparks(stage, (0.24, -0.15, -0.06), 0.4, "fff0b0")
    effects.swoosh(stage, (-0.5, 0, -0.1), (0.6, 0.82), (25, 56))
    return stage


def sure_footed() -> Stage:
    stage = emblem(MELEE)
    stage.put(props.boot, (0, 0, -0.29), -16, 1.05)
    stage.prism([(-0.6, -0.6), (0.6, -0.6), (0.42, -0.3), (-0.42, -0.3)], -0.2, 0.3, "504c54")
    for side in SIDES:
        _rubble(stage, (side * 0.46, -0.1, -0.33), (0.06, 0.05, 0.07), 0.07, "686068")
    return stage


def weapon_care() -> Stage:
    stage = emblem(MELEE)
    stage.put(props.grindstone, (0.12, 0, -0.24), -18)
    side_on(stage, weapons.meat_cleaver, (-0.4, -0.02, 0.16), 78, 1.55)
    stage.glow((0.14, -0.12, 0.01), "ffe090", 0.13, 1)
    effects.sparks(stage, (0.14, -0.1, 0.01), 0.4, "fff0a0", (1, 0, 0.1), 90)
    return stage


def woodsman() -> Stage:
    stage = emblem(MELEE)
    stage.put(props.stump, (0.12, 0, -0.2), (20, 0, 0))
    side_on(stage, weapons.fire_axe, (-0.34, -0.02, 0.27), 118, 1.05)
    for x, height in ((-0.66, 1.05), (-0.4, 0.7), (0.66, 1.15)):
        outdoors.pine(stage, (x, 0.6, -0.68), height)
    return stage


def sharpshooter() -> Stage:
    stage = emblem(RANGED)
    stage.put(ZOMBIE_HEAD, (0, 0.1, 0), (0, 6, -8), 1.7)
    outline(stage, (0, -0.25, 0), (0.31,) * 40, 0.011, "ff3828")
    for way in vec([(1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1)]):
        stage.pole(way * 0.2 - (0, 0.25, 0), way * 0.42 - (0, 0.25, 0), 0.011, "ff3828", glow=1)
    stage.glow((0, -0.25, 0.09), "ff2010", 0.05, strength=1.4)
    return stage


def long_shot() -> Stage:
    stage = emblem(RANGED)
    rifle = stage.put(props.rifle, (-0.14, 0, -0.16), (0, -24, 0), 0.88)
    target = vec(0.53, 0, 0.23)
    stage.put(zombies.clerk(zombies.GREEN), target - (0, 0, 0.13), -40, 0.11, coarseness=2)
    outline(stage, target, (0.12,) * 24, 0.006, "ff3828")
    effects.muzzle_flash(stage, rifle(0.62, -0.05, 0.04), (1, 0, 0.45), 0.07)
    return stage


def hand_loader() -> Stage:
    stage = emblem(RANGED)
    stage.put(props.revolver_cylinder, (-0.1, -0.05, -0.05), (8, 0, -20), 1.1)
    stage.put(props.cartridge, (0.42, -0.25, 0.3), (-20, -122, 0))
    for x in (0.36, 0.52):
        stage.put(props.cartridge, (x, 0, -0.4), scale=0.9)
    return stage


def point_blank() -> Stage:
    stage = emblem(RANGED)
    gun = side_on(stage, weapons.revolver, (-0.48, 0, -0.16), -8, 1.2)
    stage.put(ZOMBIE_HEAD, (0.37, 0.08, 0.03), (-18, 8, -42), 1.6)
    muzzle = gun(0, -0.44, 0.135)
    effects.beam(stage, muzzle, muzzle + vec(0.12, 0, 0.02), 38, "ffc860", 1.6, 0.3)
    effects.sparks(stage, muzzle, 0.3, drift=(0.7, 0, 0))
    stage.glow(muzzle, "ffa840", 0.13, 1)
    return stage


def scrounger() -> Stage:
    stage = emblem(RANGED)
    outdoors.crate(stage, (0, 0.15, -0.68), 0.62, -14)
    stage.put(supplies.ammo, (0.1, -0.05, 0.02), (8, 10, -12), 1.05)
    side_on(stage, weapons.revolver, (-0.08, 0.05, -0.02), -112)
    side_on(stage, weapons.pump_shotgun, (0.1, 0.3, -0.1), -55, 0.8)
    effects.motes(stage, (0, 0, 0.15), 0.2, "fff0b0", 30)
    return stage


def resourceful_upgrade() -> Stage:
    stage = emblem(SPECIAL)
    stage.put(supplies.spanner, (0.1, 0.12, -0.25), (0, -50, 0), 1.5)
    stage.put(supplies.hammer, (-0.1, 0.2, -0.25), (0, 50, 0), 1.65)
    stage.put(props.light_bulb, (0, -0.1, 0.16))
    stage.glow((0, -0.3, 0.16), "ffd860", 0.24, strength=0.25)
    return stage


def iron_will() -> Stage:
    stage = emblem(SPECIAL)
    stage.put(props.iron_heart, (0, 0, -0.02), (0, 0, 12), 0.8)
    effects.rays(stage, (-0.25, -0.15, 0.24), 0.09, "ffffff", 1)
    return stage


def fleet_footed() -> Stage:
    stage = emblem(SPECIAL, 1.02, 2.1)
    stage.put(heroes.BILLY, (0.1, 0), -58, mirror=True)
    speed_lines(stage, (-0.45, 0, 0.3), (-0.15, 0, 1.75), 1, "f0d8ff")
    return stage


def field_medic() -> Stage:
    stage = emblem(SPECIAL, 1.55, 1.15)
    stage.put(heroes.BECKY.acting(poses.TEND, supplies.syringe, mood="smile"), (0.24, 0.1), -18)
    for size in ((0.42, 0.05, 0.14), (0.14, 0.06, 0.42)):
        stage.box((-0.42, 0.2, 1.68), size, "40e090", glow=0.6)
    return stage


def watchful() -> Stage:
    stage = emblem(SPECIAL)
    stage.key *= 1.3
    stage.put(props.eye, (0, 0, -0.02))
    return stage


CARDS = (
    brawler,
    heavy_hitter,
    sure_footed,
    weapon_care,
    woodsman,
    sharpshooter,
    long_shot,
    hand_loader,
    point_blank,
    scrounger,
    resourceful_upgrade,
    iron_will,
    fleet_footed,
    field_medic,
    watchful,
)
