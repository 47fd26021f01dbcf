"""Models of things struck, rubbed and broken. Each returns mono with a peak near 1."""

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal, curve, decay, fade, mix, noise, unit


def burst(rng: Rng, seconds: float, low: float, high: float, tilt: float = 0.0) -> Signal:
    return unit(fade(noise(rng, seconds, low, high, tilt) * decay(seconds), 0.0004, seconds / 8))


def knock(rng: Rng, hz: float, ring: float, hardness: float = 0.6) -> Signal:
    """A well-damped solid, such as wood or resin, whose lowest mode is near `hz`."""
    ratios = np.cumsum(rng.uniform(0.35, 0.95, 14)) + 0.4
    gains = rng.uniform(0.3, 1, 14) * rng.choice([-1, 1], 14) * ratios ** (2 * hardness - 2)
    body = dsp.modes(ring * 1.2, hz * ratios, ring / ratios**0.6, gains)
    return unit(mix((0, 1, body), (0, hardness * 0.6, burst(rng, 0.012, hz, 9000))))


def clang(rng: Rng, hz: float, ring: float) -> Signal:
    """A metal bar or plate, each mode split in two so that it shimmers."""
    ratios = np.repeat([1, 1.59, 2.14, 2.76, 3.5, 4.2, 5.4, 6.8, 8.93], 2)
    pitches = hz * ratios * rng.normal(1, 0.008, 18)
    body = dsp.modes(ring, pitches, ring / ratios**0.5, rng.uniform(-1, 1, 18) / ratios**0.4)
    return unit(mix((0, 1, body), (0, 0.6, burst(rng, 0.015, 1500, 11000))))


def thud(rng: Rng, hz: float, ring: float) -> Signal:
    """A soft heavy blow, driven a little so that small speakers carry it."""
    tone = np.sin(dsp.TAU * dsp.cycles(hz * (1 + 1.1 * decay(ring, 0.09)))) * decay(ring)
    air = burst(rng, ring * 0.7, hz, hz * 7, -0.5)
    return dsp.drive(mix((0, 1, fade(tone, 0.001, ring / 5)), (0, 0.7, air)), 1.8)


def grains(rng: Rng, seconds: float, low: float, high: float, *density: float) -> Signal:
    """Many tiny fractures, such as soil, splinters or fire; `density` is a curve, per second."""
    rate = curve(seconds, *density)
    layers = []
    for hz in np.geomspace(low, high, 7):
        hits = rng.random(len(rate)) < rate / 7 / dsp.RATE
        hits[rng.integers(len(rate) // 3)] = True
        strength = np.minimum(rng.lognormal(0, 0.7, len(rate)), 4) * np.sqrt(rate / rate.max())
        grain = burst(rng, 0.004 + 10 / hz, hz * 0.7, hz * 1.4)
        layers.append((0, rng.uniform(0.6, 1), dsp.convolve(hits * strength, grain)))
    return unit(mix(*layers))


def whoosh(rng: Rng, seconds: float, *hz: float) -> Signal:
    air = dsp.resonate(noise(rng, seconds, 80, 9000, -0.4), curve(seconds, *hz), 2.2)
    return unit(fade(air, seconds * 0.5, seconds * 0.5))


def rub(rng: Rng, seconds: float, low: float, high: float, *level: float) -> Signal:
    """Friction: noise that catches and slips on a surface's grain."""
    catching = np.exp(0.6 * dsp.wander(rng, seconds, 90) + 0.3 * dsp.wander(rng, seconds, 14))
    hiss = noise(rng, seconds, low, high, -0.3)
    return unit(fade(hiss * catching * curve(seconds, *level), 0.006, 0.015))


def creak(rng: Rng, seconds: float, body_hz: float, *slips: float) -> Signal:
    """Stick and slip, `slips` times a second, ringing a wooden body."""
    rate = curve(seconds, *slips) * (1 + 0.14 * dsp.wander(rng, seconds, 11))
    train = dsp.pulses(rng, rate, 0.25) * (1 + 0.5 * dsp.wander(rng, seconds, 6))
    return dsp.convolve(fade(train, seconds / 6, seconds / 4), knock(rng, body_hz, 0.05, 0.7))


def splinter(rng: Rng) -> Signal:
    return unit(
        mix(
            (0, 1, knock(rng, 700, 0.05, 0.95)),
            (0.004, 0.8, grains(rng, 0.2, 700, 6000, 900, 160, 30, 0)),
        )
    )


def squelch(rng: Rng, seconds: float) -> Signal:
    pops = grains(rng, seconds, 300, 4000, 900, 400, 90, 0)
    cavity = 1100 * 2 ** dsp.wander(rng, len(pops) / dsp.RATE, 22)
    return unit(dsp.resonate(pops, cavity, 4))


def rumble(rng: Rng, seconds: float, high: float, *level: float) -> Signal:
    rolling = np.exp(0.7 * dsp.wander(rng, seconds, 7)) * curve(seconds, *level)
    return unit(fade(noise(rng, seconds, 38, high, -0.5) * rolling, 0.02, seconds / 4))


def bounces(rng: Rng, gap: float, keep: float, count: int) -> list[tuple[float, float]]:
    """When and how hard a dropped thing lands, keeping a share of its speed each time."""
    speeds = keep ** np.arange(count)
    gaps = gap * speeds * rng.uniform(0.7, 1.3, count)
    starts = np.concatenate([[0], np.cumsum(gaps)[:-1]])
    return list(zip(starts, speeds * rng.uniform(0.65, 1, count), strict=True))
