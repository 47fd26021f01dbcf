"""The music of the big moments, each timed to its scene."""

from tools.sound import dsp
from tools.sound import instruments as band
from tools.sound.dsp import Rng, Signal, mix
from tools.sound.materials import grains, knock, rub, rumble, whoosh
from tools.sound.score import phrase, pitch
from tools.sound.voices import moan


def last_stand(rng: Rng) -> Signal:
    """A heart pounds while the dice hang in the air. It is the same however they land."""
    return mix(
        (0, 1, band.heartbeat(rng, 58, 0.45)),
        (0.4, 1, band.heartbeat(rng, 62, 0.45)),
        (0, 0.35, phrase(rng, band.tremolo, "G#4+D5+Eb5:.7")),
        (0.1, 0.3, band.swell(rng, 200, 0.7)),
        (0.8, 0.7, band.drum(rng, pitch("D2"), 0.4)),
    )


def hero_rises(rng: Rng) -> Signal:
    """The Heroes' own tune, gone sour, over a throat that has forgotten how to speak."""
    climbing = dsp.fade(band.bowed(rng, dsp.curve(1.3, 392, 440, 622)), 0.8, 0.15)
    return mix(
        (0, 0.4, grains(rng, 0.9, 300, 3000, 60, 300, 120, 0)),
        (0, 0.5, rumble(rng, 1.8, 130, 0.3, 1, 0)),
        (0, 0.4, phrase(rng, band.music_box, "A4:.3 D5:.35 F5:.45 Eb5:.6")),
        (0, 0.25, climbing),
        (0.6, 0.8, moan(rng, 1.5, 0.8, 1.2, 1, 0.6)),
        (1.2, 0.7, phrase(rng, band.brass, "D2+G#2+D3:.9")),
        (1.2, 0.4, band.gong(rng, 70, 2)),
    )


def token_turn(rng: Rng) -> Signal:
    """It is slid off the table, held, and slapped down."""
    return mix(
        (0, 0.4, rub(rng, 0.2, 700, 4000, 0.4, 1, 0)),
        (0.05, 0.6, phrase(rng, band.tremolo, "A4+E5:.6")),
        (0.55, 0.5, whoosh(rng, 0.25, 600, 2600)),
        (0.8, 1, knock(rng, 620, 0.07)),
    )


def discovery(rng: Rng) -> Signal:
    return mix(
        (0, 0.7, phrase(rng, band.music_box, "D5:.09 F#5 A5 D6:.7")),
        (0, 0.7, phrase(rng, band.strings, "D3+A3+F#4:1")),
        (0.1, 0.4, phrase(rng, band.choir, "D4+F#4+A4:.9")),
    )


def last_turn(rng: Rng) -> Signal:
    """The church bell tolls three times, and the chord under it will not settle."""
    return mix(
        *((0.75 * toll, 0.8, band.bell(rng, pitch("D4"), 2.6)) for toll in range(3)),
        (0, 0.6, phrase(rng, band.drum, "D2:.75@.6 D2@.7 A1:1")),
        (0.2, 0.45, phrase(rng, band.tremolo, "A3+D4+E4:1.2 A3+C#4+G4:1")),
        (1.4, 0.35, phrase(rng, band.choir, "A3+E4+A4:1.2")),
    )
