"""Hands. The knuckles point along -Y, and a fist closes round the Z axis."""

from typing import Literal

import numpy as np

from tools.art.figures.clay import Clay
from tools.art.figures.paints import BLOOD, Paint, stained
from tools.art.figures.space import at, vec

Grip = Literal["fist", "claw", "open"]


def add_hand(clay: Clay, grip: Grip, side: int, skin: Paint) -> None:
    if grip == "fist":
        clay.box((side * 0.008, 0.012, 0), (0.032, 0.046, 0.044), skin, 0.028, blend=0.012)
        for z in np.linspace(-0.034, 0.034, 4):
            clay.tube(
                [(side * 0.026, -0.028, z), (-side * 0.012, -0.036, z), (-side * 0.03, -0.012, z)],
                0.0135,
                skin,
            )
        clay.tube(
            [(-side * 0.015, 0.03, 0.035), (-side * 0.028, -0.015, 0.05)], (0.019, 0.014), skin
        )
        return
    hook = 0.045 if grip == "claw" else 0.004
    clay.ball((0, 0.005, 0), (0.048, 0.058, 0.023), skin, blend=0.015)
    for x in np.linspace(-1, 1, 4):
        short = 0.014 * x * x
        finger = [
            (x * 0.033, -0.03, 0),
            (x * 0.05, -0.088 + short, hook / 3),
            (x * 0.06, -0.128 + short, -hook),
        ]
        clay.tube(finger, (0.0145, 0.013, 0.01), skin, blend=0.005)
        if grip == "claw":
            clay.ball(finger[-1], 0.022, BLOOD, mode="paint", blend=0.03)
    clay.tube([(-side * 0.03, 0.02, 0), (-side * 0.085, -0.03, -0.022)], (0.019, 0.012), skin)


def holding_arm(skin: str, sleeve: Paint, droop: float) -> Clay:
    """A fist and forearm for close-ups; the arm leaves `droop` degrees below the knuckles' line."""
    clay = Clay(0.003, wash=0.7)
    clay.frame = at(scale=1.15)
    add_hand(clay, "fist", 1, skin)
    clay.frame = at((0.008, 0.045, -0.005), (-droop, 0, 0))
    clay.tube([(0, 0, 0), (0, 0.2, 0)], (0.038, 0.05), skin, blend=0.02)
    clay.rod((0, 0.12, 0), (0, 0.7, 0), (0.06, 0.085), sleeve, folds=(0.008, (5, 9, 5)))
    clay.rod((0, 0.1, 0), (0, 0.15, 0), 0.068, sleeve)
    return clay


def rising_arm(skin: str = "a4c48c") -> Clay:
    """A dead arm that claws up from the origin, palm to the front, about 0.75 tall."""
    clay, flesh = Clay(0.004), stained(skin, 1.5, grain=7)
    clay.tube([(-0.03, 0, -0.1), (0, 0, 0.46)], (0.075, 0.042), flesh)
    clay.skirt((0.2, -0.1), (0.07, 0.1), stained("585448"), 1, 0.01, (-0.03, 0), folds=(0.012, 12))
    clay.ball((0, 0, 0.54), (0.074, 0.03, 0.085), flesh, blend=0.03)
    for spread, reach in ((-1, 0.9), (-0.33, 1), (0.33, 0.96), (1, 0.78), (-2.6, 0.5)):
        root = vec(max(spread, -1) * 0.052, 0, 0.585 if spread > -2 else 0.5)
        joints = vec(
            [
                (0, 0, 0),
                (spread * 0.034, 0.008, 0.1),
                (spread * 0.055, -0.02, 0.17),
                (spread * 0.06, -0.07, 0.205),
            ]
        )
        finger = root + joints * (1, 1, reach)
        clay.tube(finger, (0.021, 0.019, 0.016, 0.011), flesh, blend=0.008)
        clay.ball(finger[1], 0.022, flesh)
    return clay
