"""The loops of Noches de Sangre: a blizzard, and one waltz in D minor that quickens twice."""

import numpy as np

from tools.sound import dsp
from tools.sound import instruments as band
from tools.sound.dsp import CRYPT, HOUSE, Rng, Signal, noise, wander, wrap
from tools.sound.score import Part, perform

BLIZZARD_S = 20
WALTZ = (
    "D5:2 E5:1 | F5:2 A5:1 | G5:1.5 F5:.5 Eb5:1 | D5:3 | "
    "F5:2 G5:1 | A5:2 D6:1 | Bb5:1.5 A5:.5 G5:1 | A5:3 | "
    "Bb5:2 G5:1 | A5:2 F5:1 | G5:1.5 F5:.5 Eb5:1 | C#5:3 "
)
HARMONY = (
    *("D F A", "D F A", "Eb G Bb", "D F A", "Bb D F", "F A D", "G Bb D", "A C# E"),
    *("G Bb D", "D F A", "Eb G Bb", "A C# E"),
)
BEATS = 3 * len(HARMONY)


def organ(rng: Rng, hz: float, seconds: float) -> Signal:
    """Two ranks of pipes, slightly out of tune with each other."""
    length, stops = seconds + 0.15, np.array([1, 0.7, 0.35, 0.45, 0.05, 0.2, 0, 0.2])
    ranks = [
        dsp.oscillate(dsp.curve(length, hz * tuning), stops, rng.random()) for tuning in (1, 1.003)
    ]
    return dsp.unit(dsp.fade(ranks[0] + 0.6 * ranks[1], 0.04, 0.16))


def _bars(pattern: str) -> str:
    """A bar's pattern over each chord; {0}, {1} and {2} stand for its notes, less their octave."""
    return " ".join(pattern.format(*chord.split()) for chord in HARMONY) + " "


def _waltz(rng: Rng, beats_a_minute: float, verses: int, *parts: Part) -> Signal:
    return wrap(perform(rng, beats_a_minute, *parts), verses * BEATS * 60 / beats_a_minute)


def noches_calm(rng: Rng) -> Signal:
    """A music box in an empty house."""
    return _waltz(
        rng,
        56,
        1,
        Part(band.music_box, WALTZ, 0, pan=0.15, room=CRYPT),
        Part(band.piano, _bars("{0}2:1 {2}3@.5 {1}4@.45"), -4, pan=-0.3),
        Part(band.choir, _bars("{1}3+{2}3:3"), -9, room=CRYPT),
        Part(band.bell, "D3:6", -10, pan=0.5, room=CRYPT),
    )


def noches_uneasy(rng: Rng) -> Signal:
    """Cellos take the tune, over a pulse."""
    return _waltz(
        rng,
        69,
        1,
        Part(band.strings, WALTZ, 0, octave=-2, pan=0.2),
        Part(band.pizzicato, _bars("{0}2:1 {1}3:.5@.6 {2}3@.5 {1}3@.6 {2}3@.5"), -3, pan=-0.3),
        Part(band.heartbeat, "A1:1.5 " * 24, -5, room=HOUSE),
        Part(organ, _bars("{0}2:3"), -9, room=CRYPT),
        Part(band.tremolo, "A5+Bb5:9 G#5+A5 Bb5+C#6 A5+Bb5", -10, pan=-0.4),
        Part(band.music_box, _bars("-:2 {2}6:1"), -10, pan=0.5, room=CRYPT),
    )


def noches_dread(rng: Rng) -> Signal:
    """A dance of death: the organ has the tune, and a choir joins its second verse."""
    second_verse = BEATS // 4
    return _waltz(
        rng,
        138,
        2,
        Part(organ, WALTZ * 2, 0, octave=-1, room=CRYPT),
        Part(organ, _bars("{0}2:3") * 2, -5),
        Part(
            band.spiccato, _bars("{0}3:.5 {0}3@.5 {1}3@.8 {0}3@.5 {2}3@.8 {0}3@.5") * 2, -2, pan=0.3
        ),
        Part(band.drum, "D2:1 A2@.4 A2:.5@.5 A2@.6 " * 24, -3),
        Part(band.strings, WALTZ, -2, bar=second_verse, pan=-0.3),
        Part(band.choir, _bars("{1}4+{2}4:3"), -4, bar=second_verse, room=CRYPT),
        Part(band.bell, "D3:6 -:12 " * 4, -5, pan=0.4, room=CRYPT),
    )


def _gale(rng: Rng, gusts: Signal) -> Signal:
    air = noise(rng, BLIZZARD_S, 60, 1300, -0.5)
    # The second time round, the filter starts as it will end.
    howl = dsp.resonate(np.tile(air, 2), np.tile(330 + 520 * gusts, 2), 22)[len(air) :]
    spindrift = noise(rng, BLIZZARD_S, 2500, 8000) * (1 + 0.3 * wander(rng, BLIZZARD_S, 9))
    return air * (0.4 + 0.5 * gusts) + 4 * howl * gusts + 0.13 * spindrift * gusts**2


def blizzard(rng: Rng) -> Signal:
    gusts = 0.55 + 0.33 * wander(rng, BLIZZARD_S, 0.22) + 0.12 * wander(rng, BLIZZARD_S, 0.9)
    return np.stack([_gale(rng, gusts), _gale(rng, np.roll(gusts, dsp.frames(0.5)))], axis=1)
