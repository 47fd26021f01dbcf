"""Measure the shipped sound files, and optionally draw them: `python -m tools.sound.measure`."""

import argparse
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image, ImageDraw
from scipy import signal

from tools.sound import master
from tools.sound.dsp import RATE, Signal, highpass
from tools.sound.recipes import SOUNDS

SHEET_WIDTH = 1920
SPECTRUM_HEIGHT = 130
WAVE_HEIGHT = 40


def decibels(level: float) -> float:
    return float(20 * np.log10(max(level, 1e-6)))


def true_peak(sound: Signal) -> float:
    """The peak between samples too, which is what a device that resamples will meet."""
    return float(abs(signal.resample_poly(sound, 4, 1)).max())


def seam_excess(sound: Signal) -> float:
    """The treble where the loop joins, in dB over the highest in the 0.1 s either side."""
    reach, join = RATE // 10, RATE // 1000
    treble = np.abs(highpass(np.concatenate([sound[-2 * reach :], sound[:reach]]), 6000))[reach:]
    around = max(treble[: reach - join].max(), treble[reach + join :].max())
    return decibels(treble[reach - join : reach + join].max() / around)


def describe(path: Path, sound: Signal) -> str:
    if path.parent.name == "effects":
        lufs, ends = master.loudest_moment(sound), f"ends {decibels(abs(sound[[0, -1]]).max()):.0f}"
    else:
        step = decibels(abs(sound[0] - sound[-1]).max())
        lufs, ends = (
            master.loudness(sound),
            f"seam step {step:.0f} treble {seam_excess(sound):+.1f}",
        )
    return (
        f"{path.stem:16}{len(sound) / RATE:6.2f} s {lufs:6.1f} LUFS  "
        f"peak {decibels(abs(sound).max()):5.1f}  true peak {decibels(true_peak(sound)):5.1f}  "
        f"clipped {(abs(sound) >= 1).sum()}  DC {decibels(abs(sound.mean())):4.0f}  {ends} dB"
    )


def picture(name: str, sound: Signal, width: int) -> Image.Image:
    """A spectrogram from 40 Hz to 16 kHz, 70 dB deep, over the waveform."""
    mono = sound.mean(axis=1)
    window = 2048 if len(mono) > 8 * RATE else 512
    hz, _, spectrum = signal.stft(mono, RATE, nperseg=window, noverlap=window * 3 // 4, nfft=2048)
    rows = np.searchsorted(hz, np.geomspace(RATE / 2 - 1, 40, SPECTRUM_HEIGHT * 3))
    heat = np.clip(1 + 20 * np.log10(abs(spectrum[rows]) / abs(spectrum).max() + 1e-9) / 70, 0, 1)
    colours = np.stack([heat * 1.5, heat**2.5 * 1.2, heat * (1 - heat) * 2], axis=2).clip(0, 1)
    tile = Image.new("RGB", (width, SPECTRUM_HEIGHT + WAVE_HEIGHT))
    spectrogram = Image.fromarray((colours * 255).astype(np.uint8))
    tile.paste(spectrogram.resize((width - 4, SPECTRUM_HEIGHT)))
    draw, middle = ImageDraw.Draw(tile), SPECTRUM_HEIGHT + WAVE_HEIGHT / 2
    for x, part in enumerate(np.array_split(mono / abs(mono).max() * WAVE_HEIGHT / 2, width - 4)):
        draw.line([(x, middle - part.max()), (x, middle - part.min())], "lightblue")
    draw.text((3, 1), f"{name} {len(mono) / RATE:.1f} s", "white")
    return tile


def sheet(sounds: dict[str, Signal], columns: int) -> Image.Image:
    width, height = SHEET_WIDTH // columns, SPECTRUM_HEIGHT + WAVE_HEIGHT
    page = Image.new("RGB", (SHEET_WIDTH, height * -(-len(sounds) // columns)))
    for index, (name, sound) in enumerate(sounds.items()):
        page.paste(
            picture(name, sound, width), (index % columns * width, index // columns * height)
        )
    return page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=Path, help="a folder for sheets of spectrograms")
    args = parser.parse_args()
    paths = sorted(SOUNDS.glob("*/*.ogg"))
    sounds = {path: soundfile.read(path)[0] for path in paths}
    for path, sound in sounds.items():
        print(describe(path, sound))
    megabytes = sum(path.stat().st_size for path in paths) / 1e6
    decoded = sum(sound.size * 2 for sound in sounds.values()) / 1e6
    print(f"{len(paths)} files, {megabytes:.2f} MB, {decoded:.1f} MB decoded")
    if args.pictures:
        args.pictures.mkdir(parents=True, exist_ok=True)
        effects = {path.stem: sounds[path] for path in paths if path.stem.endswith("-1")}
        loops = {path.stem: sounds[path] for path in paths if path.parent.name != "effects"}
        sheet(effects, 6).save(args.pictures / "effects.png")
        sheet(loops, 1).save(args.pictures / "loops.png")


if __name__ == "__main__":
    main()
