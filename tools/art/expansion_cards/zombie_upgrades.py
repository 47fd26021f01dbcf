"""Zombie upgrades, as emblems. Each function sets one stage."""

from functools import partial

import numpy as np

from tools.art.expansion_cards import props
from tools.art.expansion_cards.emblems import UNDEAD, emblem
from tools.art.expansion_cards.staging import mist, side_on, speed_lines
from tools.art.figures import effects, hands, outdoors, weapons, zombies
from tools.art.figures.faces import head
from tools.art.figures.space import SIDES
from tools.art.figures.stage import Stage
from tools.art.figures.zombies import BROWN, GREEN


def endless_hunger() -> Stage:
    stage = emblem(UNDEAD)
    stage.put(partial(head, zombies.ghoul(BROWN).face), (0, 0.15, 0.05), (-8, 0, 0), 2.2)
    stage.put(props.bone, (0, -0.16, -0.17), (0, 82, 0), 0.72)
    return stage


def rising_tide() -> Stage:
    stage = emblem(UNDEAD, 1.6, 2)
    for index, x in enumerate((-0.95, -0.35, 0.25, 0.85)):
        stage.put(zombies.EXTRAS[(4, 1, 6, 0)[index]], (x, 0.45, index * 0.38 - 0.5), -10)
    for row, colour in enumerate(("3c8018", "245818", "143814")):
        for x in np.arange(-1.5, 1.5, 0.02):
            left, right = (
                1.15 - row * 0.17 + edge * 0.2 - 0.15 * abs(np.sin(edge * 6 + row * 2))
                for edge in (x, x + 0.02)
            )
            y = -0.1 - row * 0.1
            strip = [(x, y, 0), (x + 0.02, y, 0), (x + 0.02, y, right), (x, y, left)]
            stage.solid(strip, [range(4)], colour, 0.3)
            stage.pole(strip[3], strip[2], 0.012, UNDEAD.heart, glow=0.8)
    return stage


def lurch_forward() -> Stage:
    stage = emblem(UNDEAD, 0.92, 1.85)
    stage.put(zombies.ghoul(BROWN), (-0.05, 0), 62)
    for x in (-1.15, -0.85):
        for side in SIDES:
            arm = [(x, 0), (x + 0.14, 0), (x - 0.06, side * 0.3), (x - 0.2, side * 0.3)]
            with stage.at((0.18, 0.2, 0.95)):
                stage.prism(arm, 0, 0.04, UNDEAD.heart, 0.6)
    speed_lines(stage, (-0.3, 0, 0.3), (-0.1, 0, 1.5), 0.7, "a0d060")
    return stage


def unfeeling() -> Stage:
    stage = emblem(UNDEAD, 1.55, 1.3)
    stage.put(zombies.labourer(BROWN), (0, 0.15), 6)
    side_on(stage, weapons.meat_cleaver, (-0.38, -0.1, 1.99), 92, 0.95)
    stage.put(weapons.pitchfork, (0.72, -0.5, 0.98), (-30, -68, 0), 0.9)
    return stage


def grasping_hands() -> Stage:
    stage = emblem(UNDEAD)
    for x, y, z, tilt, scale in (
        (0, -0.1, -0.56, 0, 1.2),
        (-0.5, 0.1, -0.68, 10, 0.98),
        (0.5, 0.1, -0.68, -10, 0.98),
        (-0.88, 0.2, 0.02, 58, 0.7),
        (0.88, 0.2, 0.02, -58, 0.7),
    ):
        arm = partial(hands.rising_arm, BROWN.skin)
        stage.put(arm, (x, y, z), (0, -abs(tilt), 0), scale, mirror=x < 0)
    stage.key *= 1.4
    return stage


def gathering_dark() -> Stage:
    stage = emblem(UNDEAD, 1.9, 2.4)
    stage.key, stage.ambient = 0.03, 0.03
    stage.pole((0.1, 1.1, 2.1), (0.1, 1.15, 2.1), 0.88, "020402", 48)
    stage.pole((0, 1.2, 2.05), (0, 1.25, 2.05), 0.95, "f0ffc0", 48, glow=1.2)
    for side in SIDES:
        outdoors.dead_tree(stage, (side * 1.55, 0.6, 0.4), 2.8)
    for x, z in ((-0.85, -0.5), (0, -0.3), (0.85, -0.55)):
        stage.put(zombies.clerk(GREEN), (x, 0, z), 20 - x * 15)
    mist(stage, "487820", 1, 0.16)
    effects.motes(stage, (0, 0, 1.6), 0.8, "b0ff60", 24)
    return stage


CARDS = (endless_hunger, rising_tide, lurch_forward, unfeeling, grasping_hands, gathering_dark)
