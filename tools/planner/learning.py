"""The net of `sketch.judging` in floats, so that it can be taught by gradient descent."""

import numpy as np
from numpy.typing import NDArray

from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch.judging import (
    HEAD,
    HERO_FACTS,
    HIDDEN,
    NIGHT_FACTS,
    WEIGHT_BITS,
    Weights,
)

Floats = NDArray[np.float32]
FACTS = NIGHT_FACTS + 4 * HERO_FACTS
_SHAPES = ((HIDDEN, NIGHT_FACTS), (HIDDEN, HERO_FACTS), (HEAD, NIGHT_FACTS + HIDDEN), (HEAD,))
_LEAK = np.float32(1 / 16)
_BATCH = 256


class Learner:
    def __init__(self, chance: np.random.Generator) -> None:
        self._chance = chance
        self._layers = [
            (chance.normal(size=shape) / np.sqrt(2 * shape[-1])).astype(np.float32)
            for shape in _SHAPES
        ]
        self._untaught = [layer.copy() for layer in self._layers]
        self._means = [np.zeros_like(layer) for layer in self._layers]
        self._squares = [np.ones_like(layer) * 1e-4 for layer in self._layers]

    def chances(self, facts: Floats) -> Floats:
        return self._forward(facts)[-1]

    def learn(self, facts: Floats, targets: Floats, rate: float) -> None:
        """One pass, by Adam."""
        order = self._chance.permutation(len(facts))
        for batch in np.array_split(order, max(1, len(order) // _BATCH)):
            slopes = self._slopes(facts[batch], targets[batch])
            for layer, mean, square, slope in zip(
                self._layers, self._means, self._squares, slopes, strict=True
            ):
                mean += 0.1 * (slope - mean)
                square += 0.002 * (slope * slope - square)
                layer -= rate * mean / (np.sqrt(square) + 1e-6)

    def weights(self) -> Weights:
        """A fact that never came up counts for nothing, in case a player's own game has it."""
        scaled = (
            np.rint(layer * (1 << WEIGHT_BITS)) * (layer != untaught).any(axis=0)
            for layer, untaught in zip(self._layers, self._untaught, strict=True)
        )
        return Weights(*(layer.astype(int).tolist() for layer in scaled))

    def _forward(self, facts: Floats) -> tuple[Floats, ...]:
        night, hero, head, out = self._layers
        whole, each = facts[:, :NIGHT_FACTS], facts[:, NIGHT_FACTS:].reshape(-1, HERO_FACTS)
        first = (each @ hero.T).reshape(-1, 4, HIDDEN) + (whole @ night.T)[:, None]
        first = np.maximum(first, 0) * each[:, 0].reshape(-1, 4, 1)
        joined = np.hstack((whole, first.sum(axis=1) / 2))
        second = joined @ head.T
        second = np.maximum(second, _LEAK * second)
        return whole, each, first, joined, second, 1 / (1 + np.exp(-np.clip(second @ out, -20, 20)))

    def _slopes(self, facts: Floats, targets: Floats) -> list[Floats]:
        _, _, head, out = self._layers
        whole, each, first, joined, second, chances = self._forward(facts)
        error = (chances - targets) / len(facts)
        at_second = np.outer(error, out) * np.where(second > 0, np.float32(1), _LEAK)
        at_first = (at_second @ head[:, NIGHT_FACTS:] / 2)[:, None] * (first > 0)
        return [
            at_first.sum(axis=1).T @ whole,
            at_first.reshape(-1, HIDDEN).T @ each,
            at_second.T @ joined,
            error @ second,
        ]


def as_facts(record: bytearray) -> Floats:
    return np.frombuffer(record, np.intc).astype(np.float32).reshape(-1, FACTS) / at.UNIT
