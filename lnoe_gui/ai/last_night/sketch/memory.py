"""Arrays. Compiled, these give way to C pointers, so nothing else may take them for lists."""

from array import array
from collections.abc import Sequence
from operator import mul

Ints = list[int]
Rows = list[list[int]]


class Store:
    """Owns the arrays that it makes."""

    def ints(self, values: Sequence[int]) -> Ints:
        return list(values)

    def rows(self, values: Sequence[Sequence[int]]) -> Rows:
        return [list(row) for row in values]


def fill(target: Ints, values: Sequence[int]) -> None:
    target[: len(values)] = values


def overwrite(target: Ints, source: Ints, count: int) -> None:
    """Both are `count` long."""
    target[:] = source


def packed(source: Ints, count: int) -> bytes:
    return array("i", source[:count]).tobytes()


def dot(weights: Ints, values: Ints, count: int) -> int:
    """There are `count` weights."""
    return sum(map(mul, weights, values))
