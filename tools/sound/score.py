"""A small notation: "A4:1.5 -:0.5 D3+F3+A3:2@0.6" is a note, a rest and a softer chord.

A length is in beats and holds until the next one is given. Bar lines, "|", are for the reader.
"""

from dataclasses import dataclass

from tools.sound import dsp, master
from tools.sound.dsp import Rng, Signal
from tools.sound.instruments import Instrument

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11, "#": 1, "b": -1}
LOOSENESS_S = 0.012


def pitch(name: str) -> float:
    midi = 12 * (int(name[-1]) + 1) + sum(SEMITONES[letter] for letter in name[:-1])
    return 440 * 2 ** ((midi - 69) / 12)


def phrase(
    rng: Rng,
    instrument: Instrument,
    notes: str,
    beat: float = 1.0,
    octave: int = 0,
    pan: float = 0.0,
) -> Signal:
    """Play the notes in stereo, a little unevenly in time and force, with chords spread wide."""
    layers, now, length = [], 0.0, beat
    for word in notes.replace("|", " ").split():
        timed, _, force = word.partition("@")
        chord, _, beats = timed.partition(":")
        length = float(beats) * beat if beats else length
        names = [] if chord == "-" else chord.split("+")
        for index, name in enumerate(names):
            note = instrument(rng, pitch(name) * 2**octave, length)
            place = pan + 0.4 * (-1) ** index * (len(names) > 1)
            gain = float(force or 1) * rng.uniform(0.85, 1)
            layers.append((now + rng.uniform(0, LOOSENESS_S), gain, dsp.stereo(note, place)))
        now += length
    return dsp.unit(dsp.mix(*layers))


@dataclass(frozen=True)
class Part:
    """One player's notes from `bar` on. `level` is their loudest moment against the rest, in dB."""

    instrument: Instrument
    notes: str
    level: float
    bar: int = 0
    octave: int = 0
    pan: float = 0.0
    room: dsp.Room = dsp.HALL


def perform(rng: Rng, beats_a_minute: float, *parts: Part) -> Signal:
    beat = 60 / beats_a_minute
    layers = []
    for part in parts:
        played = part.room(phrase(rng, part.instrument, part.notes, beat, part.octave, part.pan))
        gain = master.amplitude(part.level - master.loudest_moment(played))
        layers.append((part.bar * 4 * beat, gain, played))
    return dsp.mix(*layers)
