"""Signals, envelopes, filters and rooms. Mono has shape (frames,), stereo (frames, 2)."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import signal as filters

RATE = 32_000
TOP_HZ = 14_000
TAU = 2 * np.pi

Signal: TypeAlias = NDArray[np.float64]
Rng: TypeAlias = np.random.Generator
Layer: TypeAlias = tuple[float, float, Signal]  # Start in seconds, gain, sound.


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(frames(seconds)) / RATE


def curve(seconds: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(values)), values)


def decay(seconds: float, ring: float | None = None) -> Signal:
    """Falls by 60 dB in `ring` seconds, or over its whole length."""
    return np.exp(-6.91 * times(seconds) / (ring or seconds))


def fade(sound: Signal, attack: float, release: float) -> Signal:
    at = np.arange(len(sound)) / RATE
    ramp = np.minimum(1, np.minimum(at / attack, at[::-1] / release))
    return (sound.T * np.sin(ramp * np.pi / 2) ** 2).T


def unit(sound: Signal) -> Signal:
    return sound / np.abs(sound).max()


def drive(sound: Signal, amount: float) -> Signal:
    return unit(np.tanh(unit(sound) * amount))


def cycles(hz: Signal) -> Signal:
    return np.cumsum(hz) / RATE


def noise(rng: Rng, seconds: float, low: float, high: float, tilt: float = 0.0) -> Signal:
    """A band of noise that loops, with peaks near 1. A tilt of -0.5 is pink, -1 brown."""
    count = frames(seconds)
    hz = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1e-3)
    gain = hz**tilt / np.sqrt((1 + (low / hz) ** 6) * (1 + (hz / high) ** 4))
    band = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * gain, count)
    return band / (3 * band.std())


def wander(rng: Rng, seconds: float, hz: float) -> Signal:
    """A smooth random drift that loops, between -1 and 1, turning about `hz` times a second."""
    points = rng.uniform(-1, 1, max(3, round(seconds * hz * 2)))
    position = np.linspace(0, len(points), frames(seconds), endpoint=False)
    before = position.astype(int)
    blend = np.sin((position - before) * np.pi / 2) ** 2
    return points[before] * (1 - blend) + points[(before + 1) % len(points)] * blend


def lowpass(sound: Signal, hz: float, order: int = 2) -> Signal:
    return filters.sosfilt(filters.butter(order, hz, fs=RATE, output="sos"), sound, axis=0)


def highpass(sound: Signal, hz: float) -> Signal:
    return filters.sosfilt(filters.butter(2, hz, "high", fs=RATE, output="sos"), sound, axis=0)


def resonate(sound: Signal, hz: float | Signal, q: float) -> Signal:
    """A band-pass filter whose centre may move on every frame."""
    if np.ndim(hz) == 0:
        return filters.lfilter(*filters.iirpeak(hz, q, fs=RATE), sound)
    first = second = 0.0
    output = []
    for sample, g in zip(sound.tolist(), np.tan(np.pi * hz / RATE).tolist(), strict=True):
        band = (first + g * (sample - second)) / (1 + g * (g + 1 / q))
        first, second = 2 * band - first, second + 2 * g * band
        output.append(band)
    return np.array(output) / q


def modes(seconds: float, hz: ArrayLike, rings: ArrayLike, gains: ArrayLike) -> Signal:
    """A struck body: one dying sine for each of its modes."""
    at = times(seconds)
    sound = np.zeros_like(at)
    for pitch, ring, gain in np.broadcast(hz, rings, gains):
        if pitch < TOP_HZ:
            alive = at[: frames(ring * 1.4)]
            sound[: len(alive)] += gain * np.sin(TAU * pitch * alive) * np.exp(-6.91 * alive / ring)
    return fade(unit(sound), 0.0002, seconds / 5)


def oscillate(hz: Signal, harmonics: Signal, start: float = 0.0) -> Signal:
    """A periodic wave of moving pitch, without the harmonics that would alias."""
    spectrum = np.zeros(2049, complex)
    kept = harmonics[: int(TOP_HZ / hz.max())]
    spectrum[1 : len(kept) + 1] = kept
    table = unit(np.fft.irfft(spectrum * -1j))
    phase = (cycles(hz) + start) % 1 * len(table)
    return np.interp(phase, np.arange(len(table) + 1), np.append(table, table[0]))


def pulses(rng: Rng, hz: Signal, unevenness: float) -> Signal:
    """A train of impulses of uneven strength."""
    return np.diff(np.floor(cycles(hz)), prepend=0) * rng.lognormal(0, unevenness, len(hz))


def convolve(sound: Signal, body: Signal) -> Signal:
    return unit(filters.fftconvolve(sound, body))


def stereo(sound: Signal, pan: float = 0.0) -> Signal:
    if sound.ndim == 2:
        return sound
    return np.outer(sound, np.sqrt([1 - pan, 1 + pan]))


def mix(*layers: Layer) -> Signal:
    if any(sound.ndim == 2 for _, _, sound in layers):
        layers = tuple((start, gain, stereo(sound)) for start, gain, sound in layers)
    length = max(frames(start) + len(sound) for start, _, sound in layers)
    total = np.zeros((length, *layers[0][2].shape[1:]))
    for start, gain, sound in layers:
        total[frames(start) : frames(start) + len(sound)] += gain * sound
    return total


def wrap(sound: Signal, seconds: float) -> Signal:
    """Make a loop, by laying whatever rings past its end over its start."""
    length = frames(seconds)
    padded = np.pad(stereo(sound), ((0, -len(sound) % length), (0, 0)))
    return padded.reshape(-1, length, 2).sum(axis=0)


@dataclass(frozen=True)
class Room:
    ring: float
    delay: float
    wet: float

    def response(self) -> Signal:
        """Early echoes, then a diffuse tail whose high notes die first."""
        rng = np.random.default_rng(frames(self.ring))
        bands = ((90, 500, 1.0, 1.0), (500, 2500, 0.8, 1.2), (2500, 7000, 0.4, 0.8))
        sides = []
        for _ in range(2):
            tail = sum(
                gain * noise(rng, self.ring, low, high) * decay(self.ring, self.ring * share)
                for low, high, share, gain in bands
            )
            tail = fade(tail, self.delay, 0.02)
            tail[rng.integers(0, frames(self.delay * 4), 7)] += rng.uniform(-3, 3, 7)
            sides.append(np.pad(tail / np.linalg.norm(tail), (frames(self.delay), 0)))
        return np.stack(sides, axis=1)

    def __call__(self, sound: Signal) -> Signal:
        dry = stereo(sound)
        wet = filters.fftconvolve(dry * 0.7 + dry[:, ::-1] * 0.3, self.response(), axes=0)
        return mix((0, 1, dry), (0, self.wet * dry.std() / wet[: len(dry)].std(), wet))


TABLE = Room(ring=0.28, delay=0.005, wet=0.2)
HOUSE = Room(ring=0.7, delay=0.011, wet=0.28)
STREET = Room(ring=1.5, delay=0.035, wet=0.24)
HALL = Room(ring=2.4, delay=0.025, wet=0.45)
CRYPT = Room(ring=4.0, delay=0.04, wet=0.8)
