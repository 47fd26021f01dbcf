"""The band. Each plays `hz` for `seconds`, rings on after, and returns mono with a peak of 1."""

import functools
from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from tools.sound import dsp, materials, voices
from tools.sound.dsp import Rng, Signal, fade, mix, unit

Instrument: TypeAlias = Callable[[Rng, float, float], Signal]


def piano(rng: Rng, hz: float, seconds: float) -> Signal:
    """An old upright: stiff strings, three to a note and slightly out of tune."""
    number = np.arange(1, 25)
    partials = hz * number * np.sqrt(1 + 0.0003 * number**2)
    gains = np.sin(np.pi * number / 8.3) / number / (1 + (partials / 2200) ** 2)
    rings = 9 * (220 / hz) ** 0.4 / (1 + (partials / 1500) ** 1.3)
    length = seconds + 0.9
    layers = [
        (0, gain, dsp.modes(length, partials * tuning, rings * share, gains))
        for tuning, share, gain in ((1, 0.22, 1), (1.0013, 1, 0.45), (0.9991, 0.7, 0.3))
    ]
    hammer = materials.knock(rng, 140, 0.09, 0.3)
    return unit(fade(mix(*layers, (0, 0.12, hammer)), 0.002, 0.8))


def music_box(rng: Rng, hz: float, seconds: float) -> Signal:
    ratios = np.array([1, 1.003, 2, 3.01, 6.27, 17.5])
    rings, gains = [2.8, 2.2, 1.2, 0.6, 0.45, 0.08], [1, 0.4, 0.16, 0.08, 0.3, 0.1]
    tine = dsp.modes(seconds + 1.6, hz * ratios, rings, gains)
    return unit(mix((0, 1, tine), (0, 0.14, materials.knock(rng, 900, 0.04))))


def _plucked(rng: Rng, hz: float, length: float, ring: float, bright_hz: float) -> Signal:
    number = np.arange(1, 40)
    partials = hz * number * np.sqrt(1 + 0.00004 * number**2)
    gains = np.sin(np.pi * number * rng.uniform(0.13, 0.19)) / number
    gains /= 1 + (partials / bright_hz) ** 2
    string = dsp.modes(length, partials, ring / (1 + partials / bright_hz * 2), gains)
    return unit(mix((0, 1, string), (0, 0.12, materials.knock(rng, 180, 0.06, 0.5))))


def guitar(rng: Rng, hz: float, seconds: float) -> Signal:
    """An electric guitar through an amplifier's tremolo."""
    string = dsp.drive(_plucked(rng, hz, seconds + 0.6, 7, 2400), 1.3)
    tremolo = 0.75 + 0.25 * np.cos(dsp.TAU * 5 * np.arange(len(string)) / dsp.RATE)
    return fade(string * tremolo, 0.002, 0.5)


def pizzicato(rng: Rng, hz: float, seconds: float) -> Signal:
    return fade(_bodied(_plucked(rng, hz, seconds + 0.5, 1.1, 900)), 0.003, 0.2)


@functools.cache
def _fiddle_body() -> Signal:
    rng = np.random.default_rng(1)
    hz = np.geomspace(110, 5200, 60) * rng.normal(1, 0.025, 60)
    ringing = dsp.modes(0.12, hz, 55 / (hz + 400), rng.uniform(-1, 1, 60) * hz**0.5)
    ringing *= 0.6 / np.linalg.norm(ringing)
    ringing[0] += 1
    return dsp.lowpass(ringing, 4500)


def _bodied(string: Signal) -> Signal:
    return dsp.convolve(string, _fiddle_body())


def _section(rng: Rng, hz: Signal, players: int, vibrato: float, tilt: float = -1.0) -> Signal:
    """Players in unison, each with their own tuning, drift and vibrato."""
    seconds = len(hz) / dsp.RATE
    total = np.zeros(len(hz))
    for _ in range(players):
        swing = np.sin(dsp.TAU * (rng.uniform(4.6, 6.2) * dsp.times(seconds) + rng.random()))
        drift = rng.normal(0, 0.002) + 0.003 * dsp.wander(rng, seconds, 2.5)
        pitch = hz * (1 + drift + vibrato * swing)
        total += dsp.oscillate(pitch, np.arange(1, 90) ** tilt, rng.random())
    return unit(total)


def bowed(rng: Rng, hz: Signal) -> Signal:
    """A string section following any line of pitch, with no envelope."""
    rosin = dsp.noise(rng, len(hz) / dsp.RATE, 1200, 6000)
    return _bodied(_section(rng, hz, 5, 0.005) + 0.04 * rosin)[: len(hz)]


def strings(rng: Rng, hz: float, seconds: float) -> Signal:
    muted = dsp.lowpass(bowed(rng, dsp.curve(seconds + 0.6, hz)), 900 + 2 * hz, 1)
    return unit(fade(muted, min(0.7, seconds / 2.5), 0.8))


def tremolo(rng: Rng, hz: float, seconds: float) -> Signal:
    length = seconds + 0.3
    desks = []
    for _ in range(2):
        strokes = dsp.cycles(rng.uniform(11, 14) + 1.5 * dsp.wander(rng, length, 2))
        desks.append(bowed(rng, dsp.curve(length, hz)) * np.abs(np.sin(np.pi * strokes)))
    return unit(fade(sum(desks), seconds * 0.6, 0.45))


def spiccato(rng: Rng, hz: float, seconds: float) -> Signal:
    length = seconds + 0.12
    stroke = bowed(rng, dsp.curve(length, hz)) * dsp.decay(length, length * 2.2)
    bite = materials.burst(rng, 0.04, 900, 4000)
    return unit(mix((0, 1, unit(fade(stroke, 0.01, 0.1))), (0, 0.1, bite)))


def brass(rng: Rng, hz: float, seconds: float) -> Signal:
    """Horns scoop up to the note, and grow brighter as they are blown harder."""
    length = seconds + 0.25
    lips = _section(rng, hz * (1 - 0.03 * dsp.decay(length, 0.25)), 3, 0.0012, -0.85)
    force = fade(dsp.curve(length, 1, 0.75, 0.9, 0.6), 0.09, 0.3)
    soft, hard = dsp.lowpass(lips, 350 + hz), dsp.lowpass(lips, 1500 + 2 * hz)
    return unit(fade(soft * (1 - force**2) + hard * force**2, 0.035, 0.28))


def choir(rng: Rng, hz: float, seconds: float) -> Signal:
    length = seconds + 0.7
    singers = _section(rng, dsp.curve(length, hz), 6, 0.011, -1.2)
    throats = singers + 0.1 * dsp.noise(rng, length, 400, 6000)
    vowel = voices.mouth(throats, "a") + voices.mouth(throats, "o", 1.05)
    return unit(fade(vowel, min(0.8, seconds / 2), 0.9))


def bell(rng: Rng, hz: float, seconds: float) -> Signal:
    """A church bell: hum, prime, minor third, fifth, nominal and the clangour above."""
    ratios = np.repeat([0.5, 1, 1.19, 1.5, 2, 2.51, 2.67, 3.01, 4.07, 5.3, 6.6, 8.1], 2)
    gains = np.outer([0.5, 0.6, 0.8, 0.25, 1, 0.3, 0.25, 0.55, 0.4, 0.25, 0.15, 0.1], [1, 0.45])
    warble = np.tile([0, 1], 12) * rng.uniform(0.7, 2.6, 24)
    bronze = dsp.modes(seconds, hz * ratios + warble, 1.7 * seconds / ratios**0.7, gains.ravel())
    return unit(mix((0, 1, bronze), (0, 0.3, materials.clang(rng, hz * 3.3, 0.12))))


def drum(rng: Rng, hz: float, seconds: float) -> Signal:
    """A big skin, which sounds sharp while the blow stretches it."""
    length = seconds + 0.6
    phase = dsp.TAU * dsp.cycles(hz * (1 + 0.3 * dsp.decay(length, 0.2)))
    skin = sum(
        np.sin(phase * ratio) * dsp.decay(length, length / ratio) * rng.uniform(0.7, 1) / ratio
        for ratio in (1, 1.5, 1.98, 2.44, 2.9, 3.6, 4.3)
    )
    mallet = materials.burst(rng, 0.14, 150, 2200, -0.5)
    return dsp.drive(mix((0, 1, unit(fade(skin, 0.001, 0.2))), (0, 0.6, mallet)), 1.5)


def heartbeat(rng: Rng, hz: float, seconds: float) -> Signal:
    first, second = materials.thud(rng, hz, 0.32), materials.thud(rng, hz * 1.2, 0.24)
    return unit(dsp.lowpass(mix((0, 1, first), (min(0.27, seconds / 3), 0.65, second)), 260))


def woodblock(rng: Rng, hz: float, seconds: float) -> Signal:
    return materials.knock(rng, hz, min(0.07, seconds), 0.5)


def bowed_metal(rng: Rng, hz: float, seconds: float) -> Signal:
    """A waterphone: rods whose pitch bends as the water moves."""
    phase = dsp.TAU * dsp.cycles(hz * (1 + 0.012 * dsp.wander(rng, seconds, 1.2)))
    rods = sum(
        np.sin(phase * ratio) * (1 + dsp.wander(rng, seconds, 1.5)) / ratio
        for ratio in (1, 1.41, 2.32, 2.76, 3.93, 5.4)
    )
    hair = 1 + 0.3 * dsp.noise(rng, seconds, 20, 300)
    return unit(fade(rods * hair, seconds * 0.45, seconds * 0.5))


def gong(rng: Rng, hz: float, seconds: float) -> Signal:
    pitches = hz * np.exp(rng.uniform(0, np.log(40), 160))
    gains = rng.uniform(-1, 1, 160) * (hz / pitches) ** 0.5
    return fade(dsp.modes(seconds, pitches, seconds * (hz / pitches) ** 0.2, gains), 0.01, 0.3)


def swell(rng: Rng, hz: float, seconds: float) -> Signal:
    """A gong played backwards, which peaks as it ends."""
    return gong(rng, hz, seconds)[::-1]
