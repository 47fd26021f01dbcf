"""Short musical cues, in the key of the music and made from its theme."""

from tools.sound import dsp
from tools.sound import instruments as band
from tools.sound.dsp import Rng, Signal, mix
from tools.sound.materials import clang, rub, thud, whoosh
from tools.sound.score import phrase, pitch
from tools.sound.street_effects import groan
from tools.sound.voices import breath


def prompt(rng: Rng) -> Signal:
    return mix(
        (0, 1, phrase(rng, band.piano, "A4:.13@.7 E5:.3")),
        (0, 0.5, phrase(rng, band.pizzicato, "A3:.13@.7 E4:.3")),
    )


def fight(rng: Rng) -> Signal:
    cluster = rng.choice(["D5+Eb5+A5", "G#4+D5+A5", "C#5+D5+G#5"])
    return mix(
        (0, 0.3, band.swell(rng, 200, 0.16)),
        (0.14, 0.9, band.drum(rng, pitch("D2"), 0.4)),
        (0.13, 0.9, phrase(rng, band.spiccato, f"{cluster}:.14@.8 {cluster}:.3")),
        (0.13, 0.7, phrase(rng, band.brass, "D2+D3+G#3:.35")),
    )


def saved(rng: Rng) -> Signal:
    """The blow glances off, and someone breathes again."""
    return mix(
        (0, 0.5, whoosh(rng, 0.14, 600, 2500)),
        (0.1, 0.8, clang(rng, pitch("A5"), 0.6)),
        (0.12, 0.5, phrase(rng, band.strings, "D4+A4+E5:.3")),
        (0.3, 0.25, breath(rng, 0.5, "a3u")),
    )


def heal(rng: Rng) -> Signal:
    bandage = rub(rng, 0.25, 1500, 6000, 0.3, 1, 0.2)
    return mix(
        (0, 0.3, bandage),
        (0.1, 0.8, phrase(rng, band.piano, "F4:.1@.7 A4@.8 C5@.9 F5:.5")),
        (0.1, 0.45, phrase(rng, band.choir, "F3+C4+A4:.6")),
    )


def ability(rng: Rng) -> Signal:
    return mix(
        (0, 0.4, whoosh(rng, 0.22, 500, 3500)),
        (0.1, 1, phrase(rng, band.guitar, "D3:.035 A3 D4 E4:.3")),
        (0.2, 0.3, phrase(rng, band.music_box, "A5:.2")),
    )


def effect_end(rng: Rng) -> Signal:
    """A candle blown out."""
    return mix(
        (0, 0.8, whoosh(rng, 0.4, 2400, 900, 350)),
        (0.05, 0.6, phrase(rng, band.pizzicato, "A3:.15 D3:.2@.7")),
    )


def sun(rng: Rng) -> Signal:
    return band.bell(rng, pitch("D4"), 3.2)


def zombie_turn(rng: Rng) -> Signal:
    return mix(
        (0, 0.9, band.heartbeat(rng, 55, 0.8)),
        (0, 0.7, phrase(rng, band.piano, "D1+D2:.45 Eb2+A2:.5@.8")),
        (0, 0.6, phrase(rng, band.brass, "D2+D3:.45@.7 Eb2+Eb3:.5")),
        (0.3, 0.2, dsp.stereo(groan(rng), 0.4)),
    )


def hero_turn(rng: Rng) -> Signal:
    return mix(
        (0, 0.9, phrase(rng, band.guitar, "A3:.18@.8 D4@.9 F4+A4:.5")),
        (0.1, 0.4, phrase(rng, band.strings, "D3+A3+F4:.6")),
        (0.36, 0.35, band.drum(rng, pitch("D2"), 0.3)),
    )


def hero_ready(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, thud(rng, 120, 0.12)),
        (0, 0.2, rub(rng, 0.14, 600, 3500, 1, 0.2)),
        (0.02, 0.9, phrase(rng, band.guitar, "D3:.04 A3:.1")),
    )


def heroes_win(rng: Rng) -> Signal:
    """Dawn: the theme reaches D major."""
    tune = "A3:.4 D4 F4:.6 E4:.2 G4:.6 F#4:2.2"
    chords = "Bb2+F3+D4:1.4 C3+G3+E4:.8 D3+A3+D4+A4:2.2"
    return mix(
        (0, 0.8, phrase(rng, band.brass, tune)),
        (0, 0.5, phrase(rng, band.strings, tune, octave=1)),
        (0, 0.7, phrase(rng, band.strings, chords)),
        (0, 0.6, phrase(rng, band.drum, "Bb1:1.4@.7 C2:.4@.6 C2:.2@.5 C2@.7 D2:1.4")),
        (1.0, 0.25, band.swell(rng, 220, 1.2)),
        (2.1, 0.5, phrase(rng, band.choir, "D4+F#4+A4+D5:2.2")),
        (2.2, 0.4, phrase(rng, band.music_box, "D5:.14 F#5 A5 D6 F#6 A6:1")),
    )


def zombies_win(rng: Rng) -> Signal:
    """The theme sinks, the horde closes in, and the music box runs down."""
    sinking = [
        (1.5, 0.16, dsp.fade(band.bowed(rng, dsp.curve(2.6, hz, hz * 0.93, hz * 0.6)), 0.2, 1.6))
        for hz in (587, 622, 831)
    ]
    horde = [(rng.uniform(1.7, 3), 0.22, dsp.stereo(groan(rng), pan)) for pan in (-0.7, 0, 0.7)]
    return mix(
        (0, 0.9, phrase(rng, band.brass, "F2+F3:.5 E2+E3 Eb2+Eb3 D2+G#2+D3:2")),
        (0, 0.7, phrase(rng, band.drum, "D2:.5@.6 D2@.7 D2@.8 A1:1.6")),
        (1.5, 0.5, band.gong(rng, 70, 3.5)),
        (1.5, 0.4, phrase(rng, band.choir, "D3+F3+G#3+Eb4:2")),
        (3.2, 0.25, phrase(rng, band.music_box, "A5:.35 D6:.45 F6:.65 Eb6:.5")),
        *sinking,
        *horde,
    )
