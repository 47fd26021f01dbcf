"""Heads, living and dead. The eyes are near z = 0.01 and the skull is 0.24 wide."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from tools.art.figures.clay import Clay, smoothed
from tools.art.figures.paints import BLOOD, BONE, WHITE, Finish, Paint, shade, stained, tint
from tools.art.figures.space import SIDES, Array

Mood = Literal["set", "smile", "shout", "fear"]
EYE_X, EYE_Z, MOUTH_Z = 0.049, 0.008, -0.079
LASH = "1c1014"
THROAT = "34070c"


@dataclass(frozen=True)
class Face:
    """Sizes are multiples of the average. `extras` add hair, hats and the like, in order."""

    skin: str
    hair: str
    extras: tuple[Callable[[Clay, "Face"], None], ...] = ()
    iris: str = "5a3a1e"
    lipstick: str | None = None
    jaw: float = 1
    chin: float = 1
    cheeks: float = 1
    nose: float = 1
    nose_width: float = 1
    eyes: float = 1
    lips: float = 1
    brows: float = 1
    frown: float = 0.5
    aged: bool = False
    dead: bool = False
    mood: Mood = "set"


def _lens(
    x: float, z: float, half: float, above: float, below: float, bend: float = 0, slant: float = 0
) -> Array:
    """An eye or mouth shape; `bend` lifts both corners, `slant` only tilts."""
    across = np.linspace(-1, 1, 9)
    swell, line = (1 - across**2) ** 0.65, z + bend * across**2 + slant * across
    upper = np.stack([x + across * half, line + above * swell], 1)
    lower = np.stack([x + across * half, line - below * swell], 1)
    return np.concatenate([upper, lower[-2:0:-1]])


def _line(
    clay: Clay,
    path: list[tuple[float, float]] | Array,
    radii: tuple[float, ...],
    paint: Paint | None,
    **style: object,
) -> None:
    clay.strand([clay.front(x, z) for x, z in path], radii, paint, **style)


def _skull(clay: Clay, face: Face, skin: Paint) -> None:
    drop = 0.04 if face.dead else 0.014 * (face.mood in ("shout", "fear"))
    chin = -0.106 - 0.012 * face.chin - drop
    clay.ball((0, 0.01, 0.03), (0.116, 0.132, 0.13), skin)
    clay.ball((0, -0.034, -0.042), (0.088, 0.088, 0.085), skin, blend=0.03)
    for side in SIDES:
        jawline = [
            (side * 0.066 * face.jaw, -0.005, -0.06 - 0.008 * face.jaw),
            (side * 0.016 * face.jaw**2, -0.083, chin),
        ]
        clay.tube(jawline, (0.026, 0.021 + 0.004 * face.chin), skin, blend=0.03)
        clay.ball((side * 0.056, -0.072, -0.034), 0.033 * face.cheeks, skin, blend=0.025)
        clay.ball(
            (side * 0.117, 0.005, -0.01),
            (0.013, 0.022, 0.033),
            skin,
            (10, 0, side * -25),
            blend=0.008,
        )
        clay.ball(
            (side * 0.128, -0.004, -0.01),
            (0.008, 0.011, 0.019),
            shade(face.skin, 0.2),
            mode="cut",
            blend=0.006,
        )


def _nose(clay: Clay, face: Face) -> None:
    tip = clay.front(0, -0.022 - 0.01 * face.nose, 0.013 * face.nose)
    radius = 0.0125 * face.nose**0.6 * face.nose_width**0.5
    clay.tube([clay.front(0, 0.018, -0.005), tip], (0.007, radius), face.skin, blend=0.014)
    for side in SIDES:
        wing = tip + np.array((side * 0.015 * face.nose_width, 0.011, -0.005))
        clay.ball(wing, radius * 0.8, face.skin, blend=0.007)
    clay.ball(tip, 0.018, tint(face.skin, "d04038", 0.25), mode="paint", blend=0.025)


def _eye(clay: Clay, face: Face, side: int) -> None:
    x, wide = side * EYE_X, 1.25 if face.mood == "fear" else 1
    frown = {"fear": -1.3, "shout": 1.3, "smile": face.frown - 0.4}.get(face.mood, face.frown)
    clay.ball(
        clay.front(x, EYE_Z + 0.004, 0.013), (0.03, 0.02, 0.02), None, mode="cut", blend=0.016
    )
    clay.ball(clay.front(x, EYE_Z, -0.012), (0.028, 0.018, 0.022), face.skin, blend=0.006)
    clay.spot(x, EYE_Z + 0.006, 0.027, shade(face.skin, 0.4), blend=0.02, opacity=0.5)
    opening = _lens(
        x,
        EYE_Z - 0.002,
        0.0255 * face.eyes**0.4,
        0.0135 * face.eyes * wide,
        0.009 * face.eyes * wide,
        slant=side * 0.002,
    )
    clay.decal(opening, Finish(WHITE, glow=0.08))

    def within(points: Array) -> Array:
        lids = [np.interp(points[:, 0], *edge.T) for edge in (opening[:9], opening[:7:-1])]
        return np.maximum(points[:, 2] - lids[0], lids[1] - points[:, 2])

    gaze, iris = x - side * 0.002, 0.0128 * face.eyes**0.6
    for radius, paint in (
        (iris, shade(face.iris, 0.6)),
        (iris * 0.8, face.iris),
        (iris * 0.48, "08060a"),
    ):
        clay.spot(gaze, EYE_Z + 0.002, radius, paint, keep=within)
    clay.spot(gaze - 0.004, EYE_Z + 0.005, 0.0028, Finish("ffffff", glow=0.8))
    lash = (0.0022, 0.0032, 0.0046 if face.lipstick else 0.0026)
    _line(clay, opening[:9:2][::side], lash, LASH, blend=0.001)
    height = EYE_Z + 0.037 + 0.006 * (face.eyes * wide - 1)
    brow = [
        (side * 0.02, height - 0.009 * frown),
        (side * 0.055, height + 0.006),
        (side * 0.083, height),
    ]
    _line(
        clay, brow, tuple(face.brows * r for r in (0.0062, 0.0066, 0.003)), shade(face.hair, 0.25)
    )


def _mouth(clay: Clay, face: Face) -> None:
    lip = face.lipstick or tint(shade(face.skin, 0.12), "b04848", 0.35)
    half, gape, bend = {
        "set": (0.031, 0, -0.001),
        "smile": (0.036, 0.01, 0.009),
        "shout": (0.033, 0.03, -0.012),
        "fear": (0.026, 0.036, -0.013),
    }[face.mood]
    z, full = MOUTH_Z + gape * 0.2, 0.0058 * face.lips
    clay.ball(clay.front(0, MOUTH_Z, -0.022), (0.038, 0.027, 0.028), face.skin, blend=0.014)
    edge = _lens(0, z, half, 0, gape, bend)
    upper, lower = (
        edge[:9:2] + np.array((0, full * 0.5)),
        edge[[0, 14, 12, 10, 8]] - (0, full * 0.6),
    )
    lips = [[clay.front(x, y, -0.002) for x, y in path] for path in (upper, lower)]
    for path, fullness in zip(lips, (0.85, 1.15), strict=True):
        clay.strand(path, (0.002, full * fullness, full * fullness, 0.002), lip, blend=0.003)
    inside = _lens(0, z, half, 0.0013, gape + 0.0013, bend)
    if gape > 0.02:
        clay.slab(inside, 0.04, THROAT, y=-0.135, mode="cut")
        clay.ball((0, -0.1, z - gape), (0.018, 0.016, 0.01), "b0404c")
        clay.strand(
            [
                clay.front(x, z + 0.004, -0.008) - (0, 0, 0.005 + 6 * x * x)
                for x in (-0.02, 0, 0.02)
            ],
            0.0052,
            WHITE,
        )
    else:
        clay.decal(inside, THROAT)
        if gape:
            clay.decal(_lens(0, z - 0.001, half * 0.85, 0, gape * 0.7, bend * 0.75), WHITE)


def _age(clay: Clay, face: Face) -> None:
    creases = [[(-0.05, z - 0.003), (0, z), (0.05, z - 0.003)] for z in (0.072, 0.088)]
    for side in SIDES:
        creases.append([(side * 0.027, -0.04), (side * 0.043, -0.06), (side * 0.048, -0.088)])
        creases.append([(side * 0.03, -0.012), (side * 0.052, -0.019), (side * 0.074, -0.011)])
    for crease in creases:
        path = [clay.front(x, z, 0.0012) for x, z in smoothed(crease, 5)]
        clay.tube(path, (0.0012, 0.0026, 0.0012), shade(face.skin, 0.14), mode="cut", blend=0.004)


def _rot(clay: Clay, face: Face, skin: Paint) -> None:
    bruise = tint(shade(face.skin, 0.6), "401838", 0.4)
    for side in SIDES:
        x = side * EYE_X
        clay.ball((side * 0.07, -0.088, -0.022), (0.028, 0.022, 0.016), skin, blend=0.012)
        clay.ball((side * 0.094, -0.08, -0.075), (0.024, 0.03, 0.034), None, mode="cut", blend=0.02)
        clay.ball((x, -0.124, 0.012), (0.032, 0.03, 0.027), "1c0c14", mode="cut", blend=0.012)
        clay.spot(x, 0.006, 0.038, bruise, blend=0.02, opacity=0.8)
        clay.ball((x, -0.096, 0.012), 0.0165 + side * 0.002, Finish("fff0a0", glow=1.1))
        clay.spot(x - side * 0.002, 0.012, 0.004, "503010")
        brow = [
            (side * 0.012, -0.121, 0.028),
            (side * 0.05, -0.116, 0.046 + side * 0.004),
            (side * 0.088, -0.086, 0.044),
        ]
        clay.strand(brow, (0.012, 0.013, 0.009), skin, blend=0.012)
    clay.tube([(0, -0.122, 0.015), (0, -0.134, -0.018)], (0.008, 0.014), skin, blend=0.012)
    for side in SIDES:
        clay.ball(
            (side * 0.008, -0.143, -0.027),
            (0.007, 0.018, 0.013),
            THROAT,
            (0, side * -18, 0),
            mode="cut",
        )
    clay.ball(
        (0.004, -0.11, -0.12),
        (0.055, 0.06, 0.055),
        BLOOD,
        mode="paint",
        folds=(0.02, (26, 9, 4)),
        opacity=0.9,
    )
    clay.ball((0, -0.112, -0.096), (0.048, 0.07, 0.04), THROAT, (0, 8, 0), mode="cut", blend=0.008)
    clay.ball((0.005, -0.085, -0.122), (0.024, 0.03, 0.012), "8c3444")
    for place, upper, lower in zip(
        np.linspace(-1, 1, 6), (10, 14, 12, 0, 15, 9), (0, 12, 9, 13, 0, 10), strict=True
    ):
        curve = 0.016 * place**2
        for size, y, z in (
            (upper, -0.114, -0.066 - curve * 0.6),
            (lower, -0.099, -0.129 + curve * 0.7),
        ):
            if size:
                clay.box(
                    (place * 0.034, y + curve, z),
                    (0.0058, 0.005, size / 1000),
                    BONE,
                    0.004,
                    (0, size * 5 - 58, 0),
                )


def head(face: Face) -> Clay:
    clay = Clay(0.0021, wash=0.9 if face.dead else 0.5)
    skin = (
        stained(face.skin, 1.5, shade(tint(face.skin, BLOOD, 0.5)), 9) if face.dead else face.skin
    )
    _skull(clay, face, skin)
    if face.dead:
        _rot(clay, face, skin)
    else:
        for side in SIDES:
            clay.spot(
                side * 0.066,
                -0.038,
                0.022,
                tint(face.skin, "e04848", 0.4),
                blend=0.05,
                opacity=0.55,
            )
            _eye(clay, face, side)
        _nose(clay, face)
        _mouth(clay, face)
    if face.aged:
        _age(clay, face)
    for extra in face.extras:
        extra(clay, face)
    return clay
