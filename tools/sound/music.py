"""Four loops in D minor and 4/4 on one theme, so that any two can cross-fade."""

import re

from tools.sound import instruments as band
from tools.sound.dsp import CRYPT, HOUSE, Rng, Signal, wrap
from tools.sound.score import Part, perform

THEME = (
    "A4:1 D5 F5:1.5 E5:.5 | D5:3 A4:1@.7 | Bb4 D5 G5:1.5 F5:.5 | E5:2 C#5@.8 | "
    "A4:1 D5 F5:1.5 A5:.5 | G#5:3 F5:1@.7 | G5:1.5 F5:.5 Eb5:1 Bb4 | C#5:4@.8 | "
)
THEME_CHORDS = "A3+D4+F4:4 Bb3+D4+F4 Bb3+D4+G4 A3+C#4+E4 A3+D4+F4 G#3+D4+F4 G3+Bb3+Eb4 A3+C#4+E4 "
THEME_BASS = "D2:4 Bb1 G1 A1 D2 Bb1 Eb2 A1 "
ANSWER = (
    "D5:1 G5 Bb5:1.5 A5:.5 | A5:2 F5:1 D5 | Eb5 G5 Bb5:1.5 C6:.5 | D6:3 Bb5:1 | "
    "Bb5:1.5 A5:.5 G5:1 D5 | F5:1.5 E5:.5 D5:1 A4 | G#4 Bb4 D5 F5 | E5:2 C#5@.7 | "
)
ANSWER_CHORDS = "Bb3+D4+G4:4 A3+D4+F4 Bb3+Eb4+G4 Bb3+D4+F4 Bb3+D4+G4 A3+D4+F4 G#3+D4+F4 A3+C#4+E4 "
ANSWER_BASS = "G1:4 F2 Eb2 Bb1 G1 A1 Bb1 A1 "


def _loop(rng: Rng, beats_a_minute: float, bars: int, *parts: Part) -> Signal:
    return wrap(perform(rng, beats_a_minute, *parts), bars * 4 * 60 / beats_a_minute)


def _figure(pattern: str, chords: str) -> str:
    """Repeat a bar's pattern for each chord; {0}, {1} and {2} stand for the chord's notes."""
    return " ".join(pattern.format(*chord.split(":")[0].split("+")) for chord in chords.split())


def title(rng: Rng) -> Signal:
    """A music box states the theme over a piano; strings and choir answer it."""
    rocking = "{0}:.5 {1}@.6 {2}@.7 {1}@.5 {0}@.8 {1}@.55 {2}@.7 {1}@.5"
    return _loop(
        rng,
        72,
        16,
        Part(band.music_box, THEME, -1, octave=1, pan=0.2),
        Part(band.piano, THEME + ANSWER, -3, pan=-0.1),
        Part(band.piano, _figure(rocking, THEME_CHORDS + ANSWER_CHORDS), -6, pan=-0.35),
        Part(band.piano, THEME_BASS + ANSWER_BASS, -6),
        Part(band.strings, THEME_BASS + ANSWER_BASS, -7, octave=1, pan=0.3),
        Part(band.strings, ANSWER, 0, bar=8, pan=-0.25),
        Part(band.strings, ANSWER, -4, bar=8, octave=-1, pan=0.35),
        Part(band.choir, ANSWER_CHORDS, -4, bar=8, room=CRYPT),
        Part(band.bell, "D3:8 -:8 D3@.6", -5, pan=0.4, room=CRYPT),
        Part(band.swell, "D3:4", -10, bar=7),
        Part(band.drum, _figure("{0}:3.5 {0}:.5@.4", "G2 F2 Eb2 Bb1 G2 A1 Bb1 A1"), -5, bar=8),
    )


def calm(rng: Rng) -> Signal:
    """A small town after dark: a lone guitar, with room between the notes."""
    coda = "A3+D4+F4:4 Bb3+D4+G4 A3+D4+E4 A3+C#4+E4"
    bass = THEME_BASS + "D2 G1 A1 A1"
    return _loop(
        rng,
        60,
        12,
        Part(band.guitar, THEME + "D5:4@.8", 0, octave=-1, pan=-0.2),
        Part(band.strings, THEME_CHORDS + coda, -8, room=CRYPT),
        Part(band.strings, bass, -9, octave=1, pan=0.2),
        Part(band.pizzicato, _figure("{0}:3 {0}:1@.45", bass), -7),
        Part(band.piano, _figure("-:1.5 {2}:.5@.7 {1}:2@.5", THEME_CHORDS), -10, octave=1, pan=0.4),
        Part(band.piano, "-:1 A4 D5 F5 | G5:3 D5:1@.7 | F5:1.5 E5:.5 D5:2 | E5:4@.7", -2, bar=8),
        Part(band.music_box, "-:2 A5:1 E6:5@.7", -11, bar=10, pan=0.5, room=CRYPT),
    )


def uneasy(rng: Rng) -> Signal:
    """A clock, a pulse and a creeping bass under the theme, which has turned sour."""
    creep = "{0}:.5 -:.5 {0}@.6 {1}@.8 -:.5 {0}@.6 {2}@.9 {1}@.6"
    steps = "D2+A2+Bb2 D2+A2+G#2 Eb2+Bb2+B2 D2+A2+G#2 " * 2
    steps += "G2+D3+Eb3 G2+D3+C#3 F2+C3+Db3 F2+C3+B2 Eb2+Bb2+B2 Eb2+Bb2+A2 A1+E2+F2 A1+E2+Eb2"
    soured = (
        "A4:1 D5 F5:1.5 Eb5:.5 | D5:4 | Bb4:1 Eb5 Gb5:1.5 F5:.5 | D5:2 G#4 | "
        "A4:1 D5 F5:1.5 A5:.5 | G#5:4 | Gb5:1.5 F5:.5 Eb5:1 Bb4 | A4:4"
    )
    cellos = (
        "D3:1 G3 Bb3:1.5 A3:.5 | G3:2 C#3 | C3:1 F3 Ab3:1.5 G3:.5 | F3:2 B2 | "
        "Bb2:1 Eb3 Gb3:1.5 Bb3:.5 | A3:4 | Bb3:2 A3 | E3 C#3"
    )
    return _loop(
        rng,
        84,
        16,
        Part(band.pizzicato, _figure(creep, steps), -2, pan=0.15),
        Part(band.strings, "D2:8 Eb2:4 D2:12 Eb2:4 D2 G2:8 F2 Eb2 A1", -7),
        Part(band.woodblock, "A5:1 E5@.7 " * 32, -17, pan=-0.5, room=HOUSE),
        Part(band.heartbeat, "A1:2 " * 32, -7, room=HOUSE),
        Part(band.piano, soured, -1, pan=-0.2, room=CRYPT),
        Part(band.strings, cellos, 0, bar=8, pan=0.25),
        Part(band.tremolo, "A4+Bb4:8 Bb4+B4 D5+Eb5 C5+Db5 Bb4+Eb5 A4+Bb4+E5", -7, bar=4),
        Part(band.music_box, "-:2 C#6:.5 D6:7.5 B5:.5 C6:7.5 A5:.5 Bb5:4", -8, bar=9, pan=0.5),
        Part(band.bowed_metal, "G#4:7 -:17 D5:7 -:17 Eb5:7", -10, bar=1, pan=-0.5, room=CRYPT),
    )


def dread(rng: Rng) -> Signal:
    """The chase: strings in 3+3+2, war drums, and the theme at half speed in the horns."""
    gallop = "{0}:.5 {0}@.5 {0}@.55 {1} {0}@.5 {0}@.55 {2} {0}@.6"
    roots = "D2+D2+Eb2 D2+F2+Eb2 " * 3 + "Bb1+Bb1+A1 Bb1+D2+A1 G1+G1+A1 G1+Bb1+G#1 "
    roots += "A1+A1+Bb1 A1+C#2+Bb1 D2+D2+Eb2 D2+F2+Eb2 Bb1+Bb1+A1 Bb1+D2+A1 "
    roots += "Eb2+Eb2+D2 Eb2+G2+D2 A1+A1+Bb1 A1+C#2+Bb1 " + "A1+Bb1+Eb2 A1+Bb1+C#2 " * 2
    drums = "D2:1.5 D2@.7 D2:1@.8 | D2:1.5 D2@.7 A2:.5@.6 A2@.7 | "
    fill = "D2:1.5 D2@.7 D2:1@.8 | D2:.5 A2@.5 A2@.6 F2@.7 A2:.25@.5 A2@.5 F2@.6 F2@.7 D2:.5 D2 | "
    chords = "D4+F4+A4:8 D4+F4+Bb4 D4+G4+Bb4 C#4+E4+A4 D4+F4+A4 D4+F4+G#4 Eb4+G4+Bb4 C#4+E4+Bb4"
    slow_theme = _stretched(THEME, 2)
    shrieks = "A5+Bb5:.5 A5+Bb5@.6 -:.5 A5+Bb5 -:1 G#5+A5:.5 -:4.5 "
    flurry = _figure("{0}:.25 {1}@.6 {2}@.7 {1}@.6 " * 8, " ".join(chords.split()[4:]))
    return _loop(
        rng,
        132,
        24,
        Part(band.spiccato, _figure(gallop, roots), -2, octave=1, pan=0.3),
        Part(band.spiccato, _figure(gallop, roots), -5, pan=-0.1),
        Part(band.drum, (drums + fill) * 6, -2),
        Part(
            band.woodblock, "D6:.5 D6@.4 D6@.5 D6@.9 D6@.4 D6@.5 D6@.9 D6@.5 " * 24, -16, pan=-0.5
        ),
        Part(band.brass, "D2+A2:3 -:5 D2+G#2:3", -2),
        Part(band.brass, slow_theme, 1, bar=4, octave=-1, pan=-0.2),
        Part(band.choir, chords, -4, bar=4, room=CRYPT),
        Part(band.spiccato, flurry, -6, bar=12, octave=1, pan=-0.45),
        Part(band.spiccato, shrieks * 2, -5),
        Part(band.tremolo, "A4+Bb4:4@.5 C#5+D5@.65 E5+F5@.8 G#5+A5+Bb5", -1, bar=20),
        Part(band.brass, "A2+Bb2:4@.6 A2+Eb3@.7 A2+E3+Bb3@.8 A2+Eb3+C#4", -1, bar=20),
        Part(band.bell, "D3:8 -:8 D3 -:24 D3:8", -4, pan=0.4, room=CRYPT),
        Part(band.swell, "D3:4 -:28 D3:4 -:44 D3:4", -8, bar=3),
    )


def _stretched(notes: str, factor: float) -> str:
    return re.sub(r":([\d.]+)", lambda length: f":{float(length[1]) * factor}", notes)
