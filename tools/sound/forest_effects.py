"""What the expansions add: explosives, fire, tokens, experience and champions."""

from tools.sound import instruments as band
from tools.sound.dsp import Rng, Signal, curve, drive, mix, stereo, unit
from tools.sound.materials import burst, grains, knock, rub, rumble, splinter, squelch, thud, whoosh
from tools.sound.score import phrase
from tools.sound.voices import cry, moan


def explosion(rng: Rng) -> Signal:
    return mix(
        (0, 1, drive(burst(rng, 0.9, 40, 5000, -0.7), 3)),
        (0, 1, thud(rng, 48, 0.6)),
        (0.03, 0.8, rumble(rng, 2.2, 160, 1, 0.6, 0.25, 0)),
        (0.06, 0.4, splinter(rng)),
        (0.45, 0.3, stereo(grains(rng, 1.4, 500, 5000, 300, 120, 30, 0), 0.3)),
    )


def fire(rng: Rng) -> Signal:
    return mix(
        (0, 1, whoosh(rng, 0.6, 160, 900, 400)),
        (0.1, 0.6, rumble(rng, 1.3, 320, 0.3, 1, 0.6, 0)),
        (0.15, 0.6, stereo(grains(rng, 1.3, 1200, 7000, 40, 90, 50, 0), -0.2)),
    )


def pour(rng: Rng) -> Signal:
    glugs = [(0.13 * n, 0.8, thud(rng, rng.uniform(170, 260), 0.09)) for n in range(5)]
    return mix(
        *glugs, (0.08, 0.5, squelch(rng, 0.7)), (0.1, 0.3, rub(rng, 0.7, 1500, 6000, 1, 1, 0))
    )


def _woof(rng: Rng, hz: float) -> Signal:
    throat = cry(rng, 0.17, "uau", (hz, hz * 1.25, hz * 0.7), 0.6, 1.1)
    return drive(unit(throat), 2) * curve(0.17, 0, 1, 0.8, 0.4, 0)


def bark(rng: Rng) -> Signal:
    return mix((0, 1, _woof(rng, 330)), (0.27, 0.9, _woof(rng, 300)))


def token(rng: Rng) -> Signal:
    return mix((0, 1, knock(rng, rng.uniform(700, 950), 0.05)), (0.06, 0.4, knock(rng, 1200, 0.03)))


def experience(rng: Rng) -> Signal:
    return phrase(rng, band.music_box, "A5:.07 D6:.25")


def upgrade(rng: Rng) -> Signal:
    return mix(
        (0, 0.4, whoosh(rng, 0.3, 400, 3000)),
        (0.1, 1, phrase(rng, band.brass, "D4:.12 A4 D5:.45")),
        (0.34, 0.4, phrase(rng, band.music_box, "D6:.4")),
    )


def champion(rng: Rng) -> Signal:
    return mix(
        (0, 1, thud(rng, 55, 0.4)),
        (0.05, 0.5, splinter(rng)),
        (0.1, 1, drive(moan(rng, 1.4, 0.6, 1, 0.9, 0.5), 3)),
        (0.1, 0.5, rumble(rng, 1.6, 140, 0.4, 1, 0)),
    )
