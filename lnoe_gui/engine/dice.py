"""A game's only source of chance. It is plain data, so it is saved with the state."""

from secrets import randbelow
from typing import TypeVar

from msgspec import Struct, field

_MASK = (1 << 64) - 1
Thing = TypeVar("Thing")


def fresh_seed() -> int:
    return randbelow(10**9)


def d3(face: int) -> int:
    """A D6 halved and rounded up."""
    return (face + 1) // 2


class Dice(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """SplitMix64, which gives the same numbers on every machine and Python version."""

    state: int
    script: list[int] = field(default_factory=list)
    """Faces to show before any is rolled, for lessons and tests."""

    @classmethod
    def seeded(cls, seed: int, stream: int = 0) -> "Dice":
        """A generator. Neighbouring seeds and streams give unrelated numbers."""
        mixed = cls(seed & _MASK).below(_MASK)
        return cls(cls(mixed ^ stream).below(_MASK))

    def below(self, limit: int) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ (mixed >> 31)) % limit

    def roll(self) -> int:
        return self.script.pop(0) if self.script else self.below(6) + 1

    def shuffle(self, things: list[Thing]) -> None:
        for last in range(len(things) - 1, 0, -1):
            other = self.below(last + 1)
            things[last], things[other] = things[other], things[last]

    def sample(self, things: list[Thing], count: int) -> list[Thing]:
        shuffled = list(things)
        self.shuffle(shuffled)
        return shuffled[:count]
