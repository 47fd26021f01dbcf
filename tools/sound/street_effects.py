"""What happens in the story: zombies, blows, guns and weather."""

import numpy as np

from tools.sound import dsp, instruments
from tools.sound.dsp import Rng, Signal, curve, drive, fade, mix, stereo
from tools.sound.materials import (
    bounces,
    burst,
    clang,
    creak,
    grains,
    knock,
    rub,
    rumble,
    splinter,
    squelch,
    thud,
    whoosh,
)
from tools.sound.score import phrase
from tools.sound.voices import breath, cry, moan


def _latch(rng: Rng) -> Signal:
    return mix((0, 0.7, clang(rng, 1300, 0.06)), (0.045, 1, clang(rng, 850, 0.09)))


def door(rng: Rng) -> Signal:
    seconds, slips = rng.uniform(0.4, 0.55), rng.uniform(170, 380)
    hinge = creak(rng, seconds, rng.uniform(380, 560), 35, slips * 0.6, slips, slips * 0.8, 70)
    return mix((0, 0.6, _latch(rng)), (0.07, 0.6, hinge), (seconds, 0.7, knock(rng, 105, 0.22)))


def groan(rng: Rng) -> Signal:
    return moan(rng, rng.uniform(1.1, 1.5), 0.85, rng.uniform(1.1, 1.4), 1.15, 0.95, 0.65)


def spawn(rng: Rng) -> Signal:
    return mix(
        (0, 0.6, thud(rng, 58, 0.4)),
        (0, 0.5, rumble(rng, 0.9, 220, 0.6, 1, 0.3)),
        (0.02, 0.8, stereo(grains(rng, 0.9, 250, 3500, 300, 1500, 500, 90, 10), -0.25)),
        (0.15, 0.25, splinter(rng)),
        (0.3, 0.4, stereo(grains(rng, 0.9, 1200, 6000, 300, 120, 40, 0), 0.35)),
        (0.35, 0.5, moan(rng, 0.85, 0.7, 1.1, 1.35, 0.9)),
    )


def pit(rng: Rng) -> Signal:
    """The ground cracks, gives way, and breathes out."""
    return mix(
        (0, 0.7, splinter(rng)),
        (0, 0.8, rumble(rng, 1.8, 200, 0.5, 1, 0.6, 0.1)),
        (0.05, 0.7, stereo(grains(rng, 1.4, 150, 2000, 100, 900, 300, 40, 0), 0.3)),
        (0.2, 0.4, stereo(grains(rng, 1.4, 700, 5000, 700, 200, 40, 0), -0.4)),
        (0.3, 0.9, thud(rng, 46, 0.9)),
        (0.6, 0.3, breath(rng, 1.1, "aou")),
    )


def _blow(rng: Rng) -> Signal:
    layers = mix(
        (0, 0.9, thud(rng, rng.uniform(72, 98), 0.26)),
        (0, 1, burst(rng, 0.11, 350, 3500, -0.4)),
        (0.008, 0.5, squelch(rng, 0.2)),
    )
    return drive(layers, 2)


def _fall(rng: Rng) -> Signal:
    """A body hits the ground, and the miniature clatters over with it."""
    plastic = [(at, 0.4 * hard, knock(rng, 1100, 0.035)) for at, hard in bounces(rng, 0.09, 0.6, 5)]
    dust = grains(rng, 0.3, 500, 4000, 600, 80, 0)
    return mix(
        (0, 1, thud(rng, 60, 0.38)), (0.11, 0.5, thud(rng, 78, 0.2)), (0, 0.3, dust), *plastic
    )


def hit(rng: Rng) -> Signal:
    return mix(
        (0, 0.3, whoosh(rng, 0.1, 500, 1800)), (0.07, 1, _blow(rng)), (0.08, 0.4, splinter(rng))
    )


def fend_off(rng: Rng) -> Signal:
    """A shove, and feet scraping back."""
    return mix(
        (0, 0.4, whoosh(rng, 0.14, 400, 1300)),
        (0.09, 0.8, thud(rng, 110, 0.16)),
        (0.09, 0.7, knock(rng, 280, 0.1)),
        (0.13, 0.35, moan(rng, 0.32, 1.4, 1.1, 0.8)),
        (0.22, 0.3, rub(rng, 0.3, 500, 3500, 1, 0.3, 0.8, 0)),
    )


def hero_wound(rng: Rng) -> Signal:
    """A bite and a gasp. The gasp has no pitch, so that it suits any Hero."""
    return mix(
        (0, 1, _blow(rng)),
        (0.02, 0.6, grains(rng, 0.22, 900, 6000, 2500, 1200, 0)),
        (0.08, 0.7, breath(rng, 0.36, "ae3")),
        (0.02, 0.45, phrase(rng, instruments.spiccato, "G#5+A5+D6:.3")),
    )


def hero_death(rng: Rng) -> Signal:
    scream = cry(rng, 1.1, "3aaao", (260, 430, 410, 350, 200), 0.35, 0.93)
    return mix(
        (0, 1, _blow(rng)),
        (0.06, 0.4, dsp.lowpass(fade(scream, 0.06, 0.7), 3000)),
        (0.05, 0.6, phrase(rng, instruments.piano, "D1+D2+Eb2+G#2:2")),
        (0.75, 0.8, _fall(rng)),
        (1.1, 0.55, instruments.bell(rng, 146.8, 2.6)),
    )


def zombie_death(rng: Rng) -> Signal:
    return mix(
        (0, 0.8, splinter(rng)),
        (0, 0.8, squelch(rng, 0.4)),
        (0.03, 0.6, moan(rng, 0.6, 1.7, 1.3, 0.8, 0.5)),
        (rng.uniform(0.4, 0.5), 0.9, _fall(rng)),
    )


def _gunshot(rng: Rng, size: float) -> Signal:
    """A pressure wave, the roar of gas behind it, and echoes off the houses."""
    at = dsp.times(0.03) / (0.0011 * size)
    blast = mix(
        (0, 1, (1 - at) * np.exp(-at)),
        (0, 1, burst(rng, 0.06, 1000, 11000)),
        (0, 1.2, burst(rng, 0.26 * size, 140, 4200 / size, -0.4)),
        (0, 0.6, thud(rng, 105 / size, 0.22 * size)),
    )
    shot = drive(blast, 4)
    echoes = [
        (delay * rng.uniform(0.85, 1.15), gain, stereo(dsp.lowpass(shot, 1500), pan))
        for delay, gain, pan in ((0.14, 0.2, -0.7), (0.27, 0.12, 0.7), (0.46, 0.05, -0.2))
    ]
    return mix((0, 1, shot), *echoes, (0.02, 0.12, rumble(rng, 0.9, 600, 1, 0.4, 0.1, 0)))


def revolver(rng: Rng) -> Signal:
    return mix((0, 0.15, clang(rng, 2100, 0.04)), (0.04, 1, _gunshot(rng, 1.0)))


def shotgun(rng: Rng) -> Signal:
    pump = mix((0, 0.5, rub(rng, 0.07, 900, 5000, 0.5, 1)), (0.03, 1, _latch(rng)))
    return mix((0, 1, _gunshot(rng, 1.8)), (0.62, 0.25, pump), (0.79, 0.32, pump))


def flare(rng: Rng) -> Signal:
    return mix(
        (0, 1, thud(rng, 150, 0.16)),
        (0, 0.8, burst(rng, 0.08, 500, 5000)),
        (0.02, 0.6, whoosh(rng, 0.6, 900, 3600, 2200)),
        (0.03, 0.35, rub(rng, 1.3, 1800, 8000, 1, 0.8, 0.4, 0)),
        (0.2, 0.45, stereo(grains(rng, 1.1, 900, 7000, 80, 200, 90, 0), 0.3)),
    )


def miss(rng: Rng) -> Signal:
    """Something passes close by and strikes the dirt."""
    return mix(
        (0, 1, stereo(whoosh(rng, 0.26, 700, rng.uniform(2400, 3400), 1100, 500), -0.2)),
        (0.21, 0.35, stereo(grains(rng, 0.2, 600, 5000, 1200, 100, 0), 0.4)),
    )


def weapon_break(rng: Rng) -> Signal:
    pieces = [
        (
            0.3 + start,
            0.5 * force,
            mix((0, 1, clang(rng, 780, 0.25)), (0, 1, knock(rng, 420, 0.07))),
        )
        for start, force in bounces(rng, 0.14, 0.62, 5)
    ]
    strain = creak(rng, 0.1, 500, 90, 260)
    return mix((0, 0.4, strain), (0.08, 1, drive(splinter(rng), 3)), *pieces)


def chainsaw(rng: Rng) -> Signal:
    """A two-stroke engine: each firing rings the exhaust, and the chain whines with the revs."""
    seconds = 1.6
    revs = curve(seconds, 38, 48, 150, 185, 190, 150, 142, 170, 186, 100, 55, 42)
    revs *= 1 + 0.035 * dsp.wander(rng, seconds, 18)
    firings = dsp.pulses(rng, revs, 0.2)
    exhaust = dsp.convolve(firings, knock(rng, 240, 0.025, 0.85))[: len(revs)]
    teeth = dsp.noise(rng, seconds, 2000, 7000) * (1 + np.sin(dsp.TAU * dsp.cycles(revs * 4)))
    engine = (drive(exhaust, 4) + 0.25 * teeth * revs / 190) * (0.4 + revs / 300)
    return mix((0, 1, fade(dsp.lowpass(engine, 7000), 0.02, 0.3)), (0.65, 0.7, squelch(rng, 0.55)))


def lights_out(rng: Rng) -> Signal:
    """The mains stutter, a bulb bursts, and the power runs down."""
    stutter = np.clip(3 * dsp.wander(rng, 0.45, 16) + 1, 0, 1)
    mains = dsp.oscillate(curve(0.45, 120), np.arange(1, 70) ** -0.7) * stutter
    dying = dsp.oscillate(curve(1.1, 120, 62, 38, 26), np.arange(1, 25) ** -1.1)
    glass = [
        (rng.uniform(0.46, 0.85), 0.12, stereo(clang(rng, hz, 0.13), rng.uniform(-0.6, 0.6)))
        for hz in rng.uniform(2800, 5200, 7)
    ]
    return mix(
        (0, 0.35, fade(mains, 0.01, 0.01)),
        (0, 0.5, grains(rng, 0.45, 2000, 9000, 60, 300)),
        (0.44, 1, burst(rng, 0.07, 700, 9000)),
        (0.45, 0.8, thud(rng, 62, 0.45)),
        (0.45, 0.35, fade(dying, 0.01, 0.9)),
        *glass,
    )


def taken_over(rng: Rng) -> Signal:
    """Fists on the boards, the boards giving way, and the horde coming in."""
    fists = [(start, 0.8, knock(rng, 88, 0.26, 0.5)) for start in (0, 0.2, 0.33)]
    horde = [
        (rng.uniform(0.45, 0.8), 0.3, stereo(groan(rng), pan)) for pan in (-0.7, -0.2, 0.3, 0.7)
    ]
    horns = phrase(rng, instruments.brass, "D2+G#2:1.1")
    return mix(*fists, (0.5, 1, splinter(rng)), (0.5, 0.7, _blow(rng)), (0.5, 0.4, horns), *horde)


def thunder(rng: Rng) -> Signal:
    """Each kink in the bolt arrives later and duller than the last."""
    claps = []
    for start in np.append(0, rng.exponential(0.75, 34).clip(0, 2.6)):
        clap = burst(rng, 0.4 + start * 0.6, 45, 4200 / (1 + 9 * start), -0.6)
        gain = rng.uniform(0.4, 1) / (1 + start)
        claps.append((start, gain, stereo(clap, rng.uniform(-0.7, 0.7))))
    tearing = grains(rng, 0.5, 500, 5000, 1500, 600, 100, 0)
    return mix(*claps, (0, 0.7, tearing), (0.1, 0.8, rumble(rng, 4, 170, 0.7, 1, 0.6, 0.3, 0.1)))
