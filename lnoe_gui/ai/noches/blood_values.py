"""Arithmetic on what each amount of Blood is worth, all amounts at once."""

from collections.abc import Sequence

Values = list[float]
"""By Blood. With none the player is dead, and more than the last is worth no more."""


def gaining(values: Values, blood: int) -> Values:
    """Before a gain, from the values after it."""
    blood = min(blood, len(values) - 1)
    return [0.0, *values[1 + blood :], *[values[-1]] * blood]


def paying(values: Values, blood: int) -> Values:
    blood = min(blood, len(values))
    return [0.0] * blood + values[: len(values) - blood]


def best(values: Values, others: Values) -> Values:
    # Several times quicker than `max`.
    return [one if one > other else other for one, other in zip(values, others, strict=True)]


def mixed(outcomes: Sequence[tuple[float, Values]]) -> Values:
    """The weighted sum, two outcomes to a pass since the passes are most of the look-ahead."""
    weight, values = outcomes[0]
    total = [weight * value for value in values] if len(outcomes) % 2 else [0.0] * len(values)
    for index in range(len(outcomes) % 2, len(outcomes), 2):
        (one, ones), (other, others) = outcomes[index : index + 2]
        total = [t + one * a + other * b for t, a, b in zip(total, ones, others, strict=True)]
    return total
