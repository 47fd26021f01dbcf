"""Throats: pulses from the vocal folds, shaped by the formants of a moving vowel."""

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal, curve, wander

FORMANTS = {
    "a": (730, 1090, 2440, 3400),
    "e": (530, 1750, 2480, 3500),
    "o": (520, 840, 2410, 3300),
    "u": (320, 800, 2240, 3200),
    "3": (560, 1250, 2400, 3350),
}
# Neighbouring formants are opposite in sign, or they would cancel in the valley between them.
FORMANT_GAINS = (1.0, -0.7, 0.32, -0.16)
FORMANT_SHARPNESS = (6, 9, 14, 16)


def mouth(source: Signal, vowels: str, size: float = 1.0) -> Signal:
    """Glide through `vowels`. A `size` over 1 is a longer throat."""
    seconds = len(source) / dsp.RATE
    tracks = np.array([FORMANTS[vowel] for vowel in vowels]).T / size
    bands = (
        gain * dsp.resonate(source, curve(seconds, *track) if len(vowels) > 1 else track[0], q)
        for track, gain, q in zip(tracks, FORMANT_GAINS, FORMANT_SHARPNESS, strict=True)
    )
    return dsp.unit(sum(bands))


def cry(
    rng: Rng, seconds: float, vowels: str, pitch: tuple[float, ...], rasp: float, size: float = 1.0
) -> Signal:
    """One utterance. Rasp adds jitter, breath and the halved pitch of a growl."""
    jitter = 0.03 * wander(rng, seconds, 7) + (0.01 + 0.13 * rasp) * wander(rng, seconds, 55)
    hz = curve(seconds, *pitch) * (1 + jitter)
    phase = dsp.cycles(hz)
    folds = dsp.oscillate(hz, np.arange(1, 120) ** -0.8)
    growl = 1 + rasp * (0.7 * np.sin(np.pi * phase) + 0.6 * wander(rng, seconds, 26))
    breath = dsp.noise(rng, seconds, 400, 6000) * (1 + 0.8 * np.cos(dsp.TAU * phase))
    source = folds * growl + (0.12 + 0.3 * rasp) * breath
    return dsp.drive(mouth(source, vowels, size), 1 + rasp)


def moan(rng: Rng, seconds: float, *contour: float) -> Signal:
    """A zombie, different each time: a low voice over a rattle in the chest."""
    hz = rng.uniform(68, 105)
    vowels = str(rng.choice(["u3aa3u", "oaa3o", "u3e3ou", "3aaou", "uoaeau"]))
    size = rng.uniform(1.08, 1.28)
    voice = cry(rng, seconds, vowels, tuple(hz * step for step in contour), 0.75, size)
    rattle = dsp.pulses(rng, curve(seconds, 38, 30, 19) * (1 + 0.3 * wander(rng, seconds, 9)), 0.4)
    throat = voice * curve(seconds, 0.5, 1, 0.9, 0.6, 0.2) + 0.5 * mouth(rattle, vowels, size)
    return dsp.unit(dsp.fade(throat, seconds / 7, seconds / 4))


def breath(rng: Rng, seconds: float, vowels: str) -> Signal:
    air = dsp.noise(rng, seconds, 350, 7000) * (1 + 0.25 * wander(rng, seconds, 12))
    return dsp.fade(mouth(air, vowels, 0.92), seconds * 0.3, seconds * 0.65)
