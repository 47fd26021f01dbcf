"""The cues of Noches de Sangre: snow, bells, an organ and vampires."""

from tools.sound import dsp
from tools.sound import instruments as band
from tools.sound.dsp import Rng, Signal, fade, mix, stereo
from tools.sound.materials import clang, creak, grains, knock, rub, splinter, squelch, thud, whoosh
from tools.sound.noches_music import organ
from tools.sound.score import phrase, pitch
from tools.sound.voices import breath, cry


def _snow_step(rng: Rng) -> Signal:
    crunch = grains(rng, 0.17, 500, 4200, 1500, 2600, 500, 0)
    return mix((0, 1, crunch), (0, 0.4, thud(rng, rng.uniform(75, 95), 0.1)))


def _snow_steps(rng: Rng, count: int, gap: float) -> Signal:
    return mix(*((n * gap + rng.uniform(0, 0.02), 0.86**n, _snow_step(rng)) for n in range(count)))


def _shriek(rng: Rng, seconds: float, *contour: float) -> Signal:
    hz = rng.uniform(620, 820)
    voice = cry(rng, seconds, "eaae", tuple(hz * step for step in contour), 0.85, 0.72)
    return fade(voice, seconds / 8, seconds / 2)


def _hiss(rng: Rng, seconds: float) -> Signal:
    return mix(
        (0, 1, breath(rng, seconds, "eae")), (0, 0.5, rub(rng, seconds, 3500, 9000, 0, 1, 0.6, 0))
    )


def _wings(rng: Rng, count: int) -> Signal:
    return mix(
        *(
            (n * 0.085, 1, stereo(whoosh(rng, 0.08, 300, 900), n / count - 0.5))
            for n in range(count)
        )
    )


def _slash(rng: Rng) -> Signal:
    return mix(
        (0, 0.6, whoosh(rng, 0.15, 700, 3200)),
        (0.12, 1, thud(rng, rng.uniform(85, 115), 0.2)),
        (0.12, 0.6, squelch(rng, 0.18)),
    )


def noches_day(rng: Rng) -> Signal:
    return dsp.lowpass(band.bell(rng, pitch("A3"), 1.8), 1700)


def noches_vampire(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, _wings(rng, 6)),
        (0.1, 0.6, _hiss(rng, 0.7)),
        (0.4, 0.7, _shriek(rng, 0.8, 0.8, 1.3, 1.2, 0.9)),
        (0.35, 0.7, phrase(rng, organ, "D2+D3+G#3+Eb4:.8")),
    )


def noches_bite(rng: Rng) -> Signal:
    return mix(
        (0, 0.5, _hiss(rng, 0.2)),
        (0.15, 0.8, knock(rng, 1100, 0.04, 0.9)),
        (0.16, 1, squelch(rng, 0.35)),
        (0.16, 0.8, thud(rng, 80, 0.2)),
    )


def noches_slain(rng: Rng) -> Signal:
    """A last shriek, and ash."""
    return mix(
        (0, 0.9, thud(rng, 60, 0.35)),
        (0.03, 0.8, _shriek(rng, 1, 1.3, 1.4, 0.9, 0.4)),
        (0.5, 0.5, grains(rng, 1, 1500, 8000, 1500, 600, 100, 0)),
        (0.5, 0.4, whoosh(rng, 0.9, 2500, 900, 300)),
    )


def noches_escape(rng: Rng) -> Signal:
    return mix((0, 1, _snow_steps(rng, 6, 0.14)), (0.3, 0.25, breath(rng, 0.4, "a3")))


def noches_caught(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, _snow_steps(rng, 2, 0.13)),
        (0.26, 1, thud(rng, 70, 0.3)),
        (0.26, 0.7, phrase(rng, band.spiccato, "G#4+A4+Eb5:.2")),
        (0.3, 0.4, _hiss(rng, 0.4)),
    )


def noches_strike(rng: Rng) -> Signal:
    return _slash(rng)


def noches_critical(rng: Rng) -> Signal:
    return mix(
        (0, 1, _slash(rng)),
        (0.12, 0.6, splinter(rng)),
        (0.12, 0.8, band.drum(rng, pitch("D2"), 0.3)),
        (0.13, 0.5, clang(rng, pitch("D6"), 0.8)),
    )


def noches_fumble(rng: Rng) -> Signal:
    return mix(
        (0, 1, whoosh(rng, 0.28, 1800, 900, 350)),
        (0.22, 0.6, _snow_steps(rng, 1, 0)),
        (0.2, 0.5, phrase(rng, band.pizzicato, "Eb3:.12 D3")),
    )


def noches_rescue(rng: Rng) -> Signal:
    return mix(
        (0, 0.4, _snow_steps(rng, 2, 0.16)),
        (0.1, 1, phrase(rng, band.music_box, "F5:.1 A5 C6:.3")),
        (0.1, 0.5, phrase(rng, band.strings, "F3+C4+A4:.5")),
    )


def noches_buy(rng: Rng) -> Signal:
    buckles = [(at, 0.45, clang(rng, rng.uniform(1900, 2700), 0.2)) for at in (0.12, 0.19)]
    return mix(
        (0, 0.6, rub(rng, 0.18, 500, 3500, 0.3, 1, 0)), (0.1, 1, knock(rng, 260, 0.1)), *buckles
    )


def noches_rest(rng: Rng) -> Signal:
    return mix(
        (0, 0.4, grains(rng, 0.9, 1200, 6000, 30, 50, 10)),
        (0, 0.35, breath(rng, 0.8, "a3u")),
        (0.05, 1, phrase(rng, band.piano, "A3:.2@.7 F3+D4:.4")),
    )


def noches_explore(rng: Rng) -> Signal:
    return mix(
        (0, 1, _snow_steps(rng, 3, 0.27)),
        (0.8, 0.5, clang(rng, 900, 0.08)),
        (0.86, 0.6, creak(rng, 0.6, 380, 50, 150, 90)),
    )


def noches_event(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, whoosh(rng, 1.3, 300, 1100, 450)),
        (0.2, 0.5, band.bowed_metal(rng, pitch("G#4"), 1.3)),
        (0.3, 0.7, phrase(rng, band.music_box, "D6:.16 Bb5 G#5:.4")),
    )


def noches_feed(rng: Rng) -> Signal:
    """A spoon in a bowl."""
    taps = [(at, 0.6, clang(rng, rng.uniform(1150, 1250), 0.14)) for at in (0.1, 0.24)]
    return mix((0, 1, knock(rng, 320, 0.08)), (0.1, 0.4, squelch(rng, 0.2)), *taps)


def noches_blood_gain(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, band.heartbeat(rng, 70, 0.45)), (0, 1, phrase(rng, band.pizzicato, "D4:.1 A4"))
    )


def noches_blood_loss(rng: Rng) -> Signal:
    return mix((0, 0.4, squelch(rng, 0.15)), (0, 1, phrase(rng, band.pizzicato, "A3:.1 Eb3")))


def noches_death(rng: Rng) -> Signal:
    return mix(
        (0, 0.9, band.heartbeat(rng, 52, 0.9)),
        (0.5, 0.9, band.bell(rng, pitch("D3"), 2.6)),
        (0.5, 0.5, phrase(rng, band.choir, "D3+F3+A3:1.4")),
    )


def noches_leader(rng: Rng) -> Signal:
    """A lantern changes hands."""
    return mix(
        (0, 0.5, creak(rng, 0.2, 1500, 180, 300)),
        (0.16, 0.7, clang(rng, 820, 0.25)),
        (0.16, 1, knock(rng, 240, 0.09)),
    )


def noches_revolt(rng: Rng) -> Signal:
    crowd = []
    for hz in rng.uniform(120, 260, 7):
        shout = fade(cry(rng, 0.8, "eaa", (hz, hz * 1.3, hz), 0.4), 0.08, 0.4)
        crowd.append((rng.uniform(0.3, 0.55), 0.3, stereo(shout, rng.uniform(-0.8, 0.8))))
    return mix((0, 1, phrase(rng, band.drum, "D2:.18 D2 A1:.5")), *crowd)


def noches_sunrise(rng: Rng) -> Signal:
    """The waltz turns to the major, under a peal of bells."""
    peal = [
        (1.5 + 0.3 * n, 0.3, band.bell(rng, pitch(note), 2.2))
        for n, note in enumerate(("D5", "A4", "F#4", "D4"))
    ]
    return mix(
        (0, 0.8, phrase(rng, organ, "Bb2+F3+D4:.75 A2+E3+C#4 D2+A3+D4+F#4:2.4")),
        (0, 0.6, phrase(rng, band.strings, "F5:.5 G5:.25 E5:.75 F#5+A5:2.4")),
        (1.4, 0.6, phrase(rng, band.choir, "D4+F#4+A4+D5:2.5")),
        *peal,
    )


def noches_defeat(rng: Rng) -> Signal:
    return mix(
        (0, 1, phrase(rng, organ, "G2+G3+Bb4:.6 F2+F3+A4 Eb2+Eb3+G4 D2+D3+F4+G#4:2")),
        (1.8, 0.6, band.bell(rng, pitch("D3"), 3.2)),
        (2.2, 0.3, _wings(rng, 14)),
        (2.6, 0.2, _shriek(rng, 1.2, 0.8, 1.3, 0.7)),
    )
