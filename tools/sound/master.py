"""Measures loudness, sets levels and writes Ogg Vorbis files."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile
from scipy import ndimage, signal

from tools.sound.dsp import RATE, Signal, fade, frames, highpass, stereo

PEAK_STEP_S = 0.1
SLOW_S = 0.4
MOST_LIMITING = 2.5  # Past 8 dB the limiter would blunt an impact, so it is left quieter instead.
REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _weighted_power(sound: Signal) -> Signal:
    """The K-weighting of ITU-R BS.1770, its 48 kHz filters applied as a gain curve."""
    padded = np.pad(stereo(sound), ((0, -len(sound) % 16384), (0, 0)))
    hz = np.fft.rfftfreq(len(padded), 1 / RATE)
    sections = [
        [1.53512486, -2.69169619, 1.19839281, 1, -1.69065929, 0.73248077],
        [1, -2, 1, 1, -1.99004745, 0.99007225],
    ]
    gain = np.abs(signal.sosfreqz(sections, hz, fs=48_000)[1])
    weighted = np.fft.irfft(np.fft.rfft(padded, axis=0) * gain[:, None], axis=0)
    return (weighted[: len(sound)] ** 2).sum(axis=1)


def loudness(sound: Signal) -> float:
    """LUFS over the whole sound, ungated."""
    return float(10 * np.log10(_weighted_power(sound).mean()) - 0.691)


def loudest_moment(sound: Signal) -> float:
    """LUFS of the loudest 0.4 s."""
    power = np.pad(_weighted_power(sound), frames(SLOW_S))
    return float(10 * np.log10(ndimage.uniform_filter1d(power, frames(SLOW_S)).max()) - 0.691)


def amplitude(decibels: float) -> float:
    return 10 ** (decibels / 20)


def _limit(sound: Signal, ceiling: float, reach: float, edges: str) -> Signal:
    needed = ceiling / np.maximum(np.abs(sound).max(axis=1), ceiling)
    half = frames(reach)
    gain = ndimage.minimum_filter1d(needed, 2 * half + 3, mode=edges)
    for _ in range(2):
        gain = ndimage.uniform_filter1d(gain, half, mode=edges)
    return sound * gain[:, None]


def master_effect(sound: Signal, lufs: float, ceiling: float, longest: float) -> Signal:
    sound = highpass(np.pad(stereo(sound), ((frames(0.004), 0), (0, 0))), 32)
    level = np.abs(sound).max(axis=1)
    sound = sound[: min(np.flatnonzero(level > level.max() * 0.003)[-1], frames(longest))]
    sound = np.pad(fade(sound, 0.004, len(sound) / RATE / 4), ((0, frames(0.01)), (0, 0)))
    most, gain = MOST_LIMITING * ceiling / np.abs(sound).max(), 1.0
    limited = sound
    for _ in range(4):
        gain = min(most, gain * amplitude(lufs - loudest_moment(limited)))
        limited = _limit(sound * gain, ceiling, 0.003, "nearest")
    return limited


def master_loop(sound: Signal, lufs: float, ceiling: float) -> Signal:
    # Filtering from the loop's last second on leaves the filter settled at the seam.
    sound = highpass(np.concatenate([sound[-RATE:], sound]), 30)[RATE:]
    return _limit(sound * amplitude(lufs - loudness(sound)), ceiling, 0.015, "wrap")


def _encode(sound: Signal, compression: float, comment: str) -> bytes:
    buffer = io.BytesIO()
    with soundfile.SoundFile(
        buffer, "w", RATE, 2, format="OGG", compression_level=compression
    ) as file:
        file.comment = comment
        for start in range(0, len(sound), RATE):  # One long write overflows libvorbis's stack.
            file.write(sound[start : start + RATE])
    return buffer.getvalue()


def _without_serial(ogg: bytes) -> bytes:
    """The encoder numbers each stream at random, which would make every build differ."""
    pages, start = [], 0
    while start < len(ogg):
        body = start + 27 + ogg[start + 26]
        page = bytearray(ogg[start : body + sum(ogg[start + 27 : body])])
        page[14:18] = page[22:26] = bytes(4)
        # Ogg's checksum is zlib's with the bits in the other order and nothing inverted.
        checksum = zlib.crc32(page.translate(REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = checksum.to_bytes(4, "big").translate(REVERSED_BITS)
        pages.append(page)
        start += len(page)
    return b"".join(pages)


def write_loop(path: Path, sound: Signal) -> None:
    path.write_bytes(_without_serial(_encode(sound, 0.4, "loop")))


def write_effect(path: Path, sound: Signal) -> None:
    """The comment tells the game how high the decoded sound can still peak, step by step."""
    compression = 0.45
    decoded, _ = soundfile.read(io.BytesIO(_encode(sound, compression, "trial")))
    to_come = np.maximum.accumulate(np.abs(decoded).max(axis=1)[::-1])[::-1]
    peaks = ",".join(str(int(peak * 1000) + 1) for peak in to_come[:: frames(PEAK_STEP_S)])
    path.write_bytes(_without_serial(_encode(sound, compression, f"peaks={peaks};")))
