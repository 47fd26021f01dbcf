"""What happens on the table: dice, cards, miniatures and the interface."""

import numpy as np

from tools.sound import dsp
from tools.sound.dsp import Rng, Signal, mix, stereo
from tools.sound.materials import bounces, burst, clang, grains, knock, rub, thud, whoosh


def _on_board(rng: Rng, hz: float, weight: float) -> Signal:
    """A hard little thing meets the board, and the table under it answers."""
    return mix(
        (0, 1, knock(rng, hz, 0.028, 0.7)),
        (0, weight, knock(rng, rng.uniform(190, 240), 0.09, 0.45)),
    )


def _die(rng: Rng) -> Signal:
    """It bounces, tumbles over its edges, then rocks to rest, crossing the table as it goes."""
    hz, side = rng.uniform(1900, 2700), rng.uniform(-0.5, 0.5)
    landings = bounces(rng, rng.uniform(0.1, 0.14), 0.74, 8)
    rest = landings[-1][0] + 0.05
    landings += [(rest + start, 0.2 * force) for start, force in bounces(rng, 0.035, 0.75, 5)]
    return mix(
        *(
            (start, force, stereo(_on_board(rng, hz, 0.9 * force**0.5), side * start / rest))
            for start, force in landings
        )
    )


def _throw(rng: Rng, count: int) -> Signal:
    dice = [(0.03 * index * rng.uniform(0.7, 1.6), 1, _die(rng)) for index in range(count)]
    clacks = [(rng.uniform(0.05, 0.3), 0.5, knock(rng, 3000, 0.022, 0.9)) for _ in range(count)]
    return mix(*dice, *clacks)


def dice(rng: Rng) -> Signal:
    return _throw(rng, 3)


def reroll(rng: Rng) -> Signal:
    shakes = [
        (0.085 * (index // 3) + rng.uniform(0, 0.03), 0.35, knock(rng, 1900, 0.025, 0.4))
        for index in range(9)
    ]
    return mix(*shakes, (0.27, 1, _throw(rng, 1)))


def die_change(rng: Rng) -> Signal:
    rocks = [
        (0.11 + at, hard, _on_board(rng, 2200, 0.7)) for at, hard in bounces(rng, 0.04, 0.5, 4)
    ]
    return mix((0, 0.4, _on_board(rng, 2500, 0.2)), (0, 0.15, whoosh(rng, 0.13, 900, 3000)), *rocks)


def _flick(rng: Rng) -> Signal:
    """A card's corner snapping free."""
    return mix((0, 1, burst(rng, 0.03, 1200, 7500)), (0, 0.5, knock(rng, 520, 0.03, 0.5)))


def _slap(rng: Rng) -> Signal:
    return mix((0, 1, burst(rng, 0.07, 350, 4500, -0.4)), (0, 0.6, knock(rng, 150, 0.1, 0.3)))


def card_draw(rng: Rng) -> Signal:
    slide = rng.uniform(0.15, 0.22)
    return mix(
        (0, 0.5, rub(rng, slide, 1300, 6500, 0.3, 0.6, 1, 0.7)),
        (slide - 0.015, 0.9, _flick(rng)),
        (slide, 0.15, whoosh(rng, 0.12, 2200, 900)),
    )


def card_play(rng: Rng) -> Signal:
    return mix(
        (0, 0.3, whoosh(rng, 0.15, 700, 2400)),
        (0.11, 1, _slap(rng)),
        (0.11, 0.4, thud(rng, 85, 0.22)),
        (rng.uniform(0.135, 0.155), 0.6, _flick(rng)),
    )


def card_discard(rng: Rng) -> Signal:
    skid = rub(rng, rng.uniform(0.17, 0.24), 800, 4500, 1, 0.6, 0.3, 0)
    return mix((0, 0.4, _flick(rng)), (0.07, 0.7, _slap(rng)), (0.08, 0.4, skid))


def card_cancel(rng: Rng) -> Signal:
    """Torn in two."""
    return mix(
        (0, 0.9, grains(rng, 0.32, 900, 7000, 500, 2500, 900, 3500, 2500)),
        (0, 0.3, rub(rng, 0.32, 600, 4000, 0.3, 1, 0.5, 1)),
        (0.31, 0.6, _flick(rng)),
        (0.32, 0.55, thud(rng, 70, 0.35)),
    )


def shuffle(rng: Rng) -> Signal:
    """A riffle, the bridge, and two taps to square the deck."""
    falls = np.cumsum(np.linspace(0.02, 0.008, 40) * rng.uniform(0.5, 1.5, 40))
    riffle = [
        (start, rng.uniform(0.25, 0.7), stereo(_flick(rng), 0.3 * (-1) ** index))
        for index, start in enumerate(falls)
    ]
    bridge = grains(rng, 0.28, 900, 5000, 300, 900, 500, 50)
    return mix(*riffle, (0.62, 0.5, bridge), (0.96, 0.7, _slap(rng)), (1.08, 0.5, _slap(rng)))


def hero_step(rng: Rng) -> Signal:
    hz = rng.uniform(1100, 1500)
    heel, toe = _on_board(rng, hz, 1.2), _on_board(rng, hz * 1.1, 0.6)
    return mix((0, 1, heel), (rng.uniform(0.018, 0.03), 0.4, toe))


def zombie_step(rng: Rng) -> Signal:
    drag = rng.uniform(0.13, 0.2)
    return mix(
        (0, 0.25, rub(rng, drag, 280, 1900, 0.3, 1, 0.7)),
        (0, 0.15, grains(rng, drag, 600, 3000, 200)),
        (drag - 0.02, 0.5, _on_board(rng, 650, 1.4)),
        (drag - 0.02, 0.4, thud(rng, 80, 0.15)),
    )


def item(rng: Rng) -> Signal:
    """Canvas, then buckles."""
    jingle = [
        (0.09 + start, force * 0.6, clang(rng, rng.uniform(1300, 2400), 0.22))
        for start, force in bounces(rng, 0.06, 0.65, 3)
    ]
    cloth = rub(rng, 0.2, 500, 3500, 0.2, 1, 0.3)
    return mix((0, 0.4, cloth), (0.09, 0.7, knock(rng, 260, 0.1, 0.4)), *jingle)


def search(rng: Rng) -> Signal:
    """A drawer slides open and its contents are pushed about."""
    things = []
    for start in np.linspace(0.25, 0.8, 8) + rng.uniform(-0.03, 0.03, 8):
        is_tin = rng.random() < 0.35
        hz = rng.uniform(300, 900)
        thing = clang(rng, hz * 2, 0.16) if is_tin else knock(rng, hz, 0.07)
        things.append((start, rng.uniform(0.25, 0.7), stereo(thing, rng.uniform(-0.4, 0.4))))
    return mix(
        (0, 0.4, rub(rng, 0.22, 180, 1200, 0.4, 1, 0.8)),
        (0.2, 0.7, knock(rng, 170, 0.12)),
        (0.25, 0.45, grains(rng, 0.65, 1200, 6000, 100, 900, 150, 800, 0)),
        *things,
    )


def click(rng: Rng) -> Signal:
    return mix((0, 1, knock(rng, 1000, 0.03, 0.5)), (0, 0.45, knock(rng, 330, 0.05, 0.3)))


def step(rng: Rng) -> Signal:
    return dsp.lowpass(knock(rng, 760, 0.045, 0.35), 3500)


def refuse(rng: Rng) -> Signal:
    """Two dull knocks, the second lower."""
    return mix((0, 1, knock(rng, 190, 0.11, 0.4)), (0.11, 0.9, knock(rng, 140, 0.15, 0.35)))


def undo(rng: Rng) -> Signal:
    backwards = dsp.HOUSE(knock(rng, 600, 0.12))[: dsp.frames(0.2)][::-1]
    return mix(
        (0, 0.6, dsp.fade(backwards, 0.05, 0.004)),
        (0, 0.4, whoosh(rng, 0.22, 2600, 600)),
        (0.21, 0.5, click(rng)),
    )
