"""What Growing Hunger and Grave Weapons add."""

from tools.sound.dsp import Rng, Signal, mix, stereo
from tools.sound.materials import (
    bounces,
    clang,
    creak,
    grains,
    knock,
    rub,
    rumble,
    splinter,
    squelch,
    thud,
    whoosh,
)
from tools.sound.voices import moan


def grave_weapon(rng: Rng) -> Signal:
    """Rusty iron dragged over stone, and a wet groan."""
    scrapes = [(0.09 * n, 0.14, clang(rng, rng.uniform(520, 600), 0.3)) for n in range(6)]
    return mix(
        (0, 0.7, rub(rng, 0.7, 1200, 5500, 0.3, 1, 0.7, 1, 0)),
        (0, 0.5, creak(rng, 0.7, 1300, 140, 320, 210)),
        *scrapes,
        (0.45, 0.9, moan(rng, 1.1, 0.9, 1.1, 0.7)),
        (0.5, 0.5, squelch(rng, 0.7)),
    )


def collapse(rng: Rng) -> Signal:
    beams = [
        (rng.uniform(0.5, 1.6), 0.5, stereo(splinter(rng), rng.uniform(-0.7, 0.7)))
        for _ in range(6)
    ]
    falls = [
        (0.75 + at, force, thud(rng, rng.uniform(45, 75), 0.5))
        for at, force in bounces(rng, 0.35, 0.75, 6)
    ]
    return mix(
        (0, 0.5, creak(rng, 0.8, 170, 25, 70, 110)),
        (0.5, 0.9, rumble(rng, 2.4, 260, 0.5, 1, 0.5, 0.2, 0)),
        (0.7, 0.6, grains(rng, 2.1, 250, 4500, 900, 500, 90, 0)),
        *beams,
        *falls,
    )


def crossbow(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, knock(rng, 1500, 0.03, 0.9)),
        (0.02, 1, knock(rng, rng.uniform(130, 160), 0.28, 0.5)),
        (0.04, 0.5, whoosh(rng, 0.2, 3800, 1500)),
        (0.24, 0.9, thud(rng, 130, 0.12)),
        (0.25, 0.3, creak(rng, 0.25, 420, 48, 40)),
    )


def lock(rng: Rng) -> Signal:
    return mix(
        (0, 0.3, clang(rng, 1400, 0.06)),
        (0.03, 0.4, rub(rng, 0.17, 1400, 6000, 0.4, 1)),
        (0.2, 1, clang(rng, rng.uniform(560, 680), 0.16)),
        (0.2, 0.9, knock(rng, 150, 0.16)),
    )
