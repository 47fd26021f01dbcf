"""Loops of weather and wildlife."""

import numpy as np

from tools.sound import dsp, materials
from tools.sound.dsp import Rng, Signal, curve, fade, mix, noise, stereo, wander, wrap

NIGHT_S = 26
RAIN_S = 13


def _wind(rng: Rng, gusts: Signal) -> Signal:
    air = noise(rng, NIGHT_S, 70, 900, -0.5)
    whistle = np.tile(430 + 260 * gusts + 40 * wander(rng, NIGHT_S, 0.6), 2)
    # The second time round, the filter starts as it will end.
    eaves = dsp.resonate(np.tile(air, 2), whistle, 14)[len(air) :]
    leaves = noise(rng, NIGHT_S, 1800, 6500) * (1 + 0.5 * wander(rng, NIGHT_S, 14))
    return air * (0.35 + 0.5 * gusts) + 2.4 * eaves * gusts + 0.11 * leaves * gusts**3


def _cricket(rng: Rng, hz: float, gap: float) -> Signal:
    """Chirps of three or four wing strokes, in bouts with rests between."""
    bouts = wander(rng, NIGHT_S, 0.2)
    chirps = []
    for start in np.arange(0, NIGHT_S - gap / 2, gap):
        seconds = rng.integers(3, 5) / 34
        strokes = np.sin(np.pi * 34 * dsp.times(seconds)) ** 4
        sag = 1 - 0.04 * (34 * dsp.times(seconds) % 1)
        wing = np.sin(dsp.TAU * dsp.cycles(hz * sag)) * strokes
        eagerness = np.clip(0.6 + bouts[dsp.frames(start)], 0, 1)
        chirps.append((start + rng.uniform(0, 0.04), eagerness, wing))
    return mix(*chirps)


def _call(rng: Rng, seconds: float, *hz: float) -> Signal:
    """The nearly pure voice of an owl or a far-off dog."""
    pitch = curve(seconds, *hz) * (1 + 0.012 * wander(rng, seconds, 12))
    voice = dsp.oscillate(pitch, np.array([1, 0.22, 0.08, 0.02]))
    return fade(voice + 0.15 * noise(rng, seconds, 300, 900), seconds * 0.3, seconds * 0.5)


def night(rng: Rng) -> Signal:
    gusts = 0.5 + 0.35 * wander(rng, NIGHT_S, 0.16) + 0.15 * wander(rng, NIGHT_S, 0.7)
    wind = np.stack([_wind(rng, gusts), _wind(rng, np.roll(gusts, dsp.frames(0.6)))], axis=1)
    insects = [(4300, 0.52, -0.7, 0.05), (3850, 0.74, 0.6, 0.04), (4750, 0.41, 0.15, 0.02)]
    crickets = mix(
        *((0, gain, stereo(_cricket(rng, hz, gap), pan)) for hz, gap, pan, gain in insects)
    )
    hoots = ((0, 0.4), (0.62, 0.16), (0.84, 0.2), (1.3, 0.55))
    owl = mix(*((start, 1, _call(rng, length, 330, 375, 365, 335)) for start, length in hoots))
    dog = _call(rng, 2.6, 310, 470, 520, 510, 480, 380)
    gate = dsp.lowpass(materials.creak(rng, 1.3, 420, 60, 170, 210, 90), 2200)
    distance = mix(
        (5, 0.1, stereo(owl, -0.6)), (13, 0.1, stereo(gate, 0.7)), (19, 0.05, stereo(dog, 0.4))
    )
    return wind + wrap(dsp.STREET(crickets), NIGHT_S) + wrap(dsp.CRYPT(distance), NIGHT_S)


def _drip(rng: Rng) -> Signal:
    """A bubble rises in pitch as it nears the surface."""
    seconds, hz = rng.uniform(0.03, 0.07), rng.uniform(800, 2600)
    bubble = np.sin(dsp.TAU * dsp.cycles(curve(seconds, hz, hz * 1.6))) * dsp.decay(seconds)
    return stereo(fade(bubble, 0.001, 0.005), rng.uniform(-0.9, 0.9))


def rain(rng: Rng) -> Signal:
    sides = [
        mix(
            (0, 0.3, noise(rng, RAIN_S, 350, 7000, -0.4) * (1 + 0.2 * wander(rng, RAIN_S, 0.4))),
            (0, 0.1, noise(rng, RAIN_S, 70, 400)),
            (0, 0.8, materials.grains(rng, RAIN_S, 1400, 8000, 700)),
            (0, 0.4, materials.grains(rng, RAIN_S, 350, 1500, 60)),
        )
        for _ in range(2)
    ]
    drips = mix(*((rng.uniform(0, RAIN_S), rng.uniform(0.04, 0.22), _drip(rng)) for _ in range(90)))
    drops = mix((0, 1, stereo(sides[0], -1)), (0, 1, stereo(sides[1], 1)), (0, 1, drips))
    return wrap(dsp.HOUSE(drops), RAIN_S)
