"""What is fixed for a whole game: scenario, board, Heroes and seats."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from lnoe_gui.board.layouts import standard_layout
from lnoe_gui.board.section import Placement, Record, Section
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.last_night.catalogue import rule_ids
from lnoe_gui.last_night.content import HeroSheet, Scenario, shipped_heroes, shipped_scenarios
from lnoe_gui.last_night.state import HEROES, ZOMBIES, Seat
from lnoe_gui.table.dice import Dice

DEFAULT_SCENARIO = "die-zombies-die"
LAYOUTS = ("standard",)
HERO_COUNT = 4
SEAT_COUNTS = {2: (1, 1), 3: (1, 2), 4: (2, 2), 5: (1, 4), 6: (2, 4)}
"""Zombie seats and Hero seats, by the number of players."""

Named = TypeVar("Named")


class Setup(Record, frozen=True):
    """It holds its own content, so that editing a map or a sheet cannot break a save."""

    scenario: Scenario
    placements: tuple[Placement, ...]
    heroes: tuple[HeroSheet, ...]
    players: int
    seed: int

    @property
    def zombie_seats(self) -> int:
        """How many there are. They come first, then the Hero seats."""
        return SEAT_COUNTS[self.players][0]

    @property
    def hand_size(self) -> int:
        return 4 // self.zombie_seats

    @property
    def pool_size(self) -> int:
        return 14 // self.zombie_seats

    def seat_of_hero(self, index: int) -> int:
        return self.zombie_seats + index * SEAT_COUNTS[self.players][1] // HERO_COUNT

    def sheet(self, hero_id: str) -> HeroSheet:
        return next(sheet for sheet in self.heroes if sheet.id == hero_id)

    def seats(self) -> list[Seat]:
        if self.zombie_seats == 1:
            seats = [Seat(ZOMBIES, "Zombies")]
        else:
            seats = [Seat(ZOMBIES, f"{c.title()} Zombies", c) for c in ("green", "brown")]
        for seat in range(self.zombie_seats, self.players):
            names = [
                sheet.short_name
                for index, sheet in enumerate(self.heroes)
                if self.seat_of_hero(index) == seat
            ]
            seats.append(Seat(HEROES, "Heroes" if self.players == 2 else " & ".join(names)))
        return seats


def make_setup(
    sections: Mapping[str, Section],
    *,
    seed: int,
    scenario: str = DEFAULT_SCENARIO,
    players: int = 2,
    layout: str = "standard",
    rules: Sequence[str] = (),
    heroes: Sequence[str] = (),
    corners: Sequence[str] = (),
) -> Setup:
    """A set-up from ids. The seed picks any Heroes and corners that are not named."""
    chosen = _look_up("scenario", scenario, shipped_scenarios())
    _look_up("layout", layout, dict.fromkeys(LAYOUTS))
    for rule in rules:
        _look_up("special rule", rule.partition("=")[0], dict.fromkeys(rule_ids("special")))
    if players not in SEAT_COUNTS:
        raise InputError(f"The game seats 2 to 6 players, not {players}.")
    if not 0 <= seed < 2**63:
        raise InputError(f"A seed is a whole number from 0 to {2**63 - 1}, not {seed}.")
    all_corners = {name: s for name, s in sections.items() if s.shape == "corner" and s.set == "base"}
    placements = standard_layout(
        _look_up("section", "town-center", sections),
        _fill("corner section", corners, all_corners, Dice.seeded(seed, stream=1)),
    )
    sheets = _fill("Hero", heroes, shipped_heroes(), Dice.seeded(seed, stream=2))
    return Setup(chosen, placements, tuple(sheets), players, seed)


def _look_up(what: str, name: str, known: Mapping[str, Named]) -> Named:
    if name not in known:
        raise InputError(f"There is no {what} '{name}'. {suggestion(name, known)}")
    return known[name]


def _fill(what: str, named: Sequence[str], known: Mapping[str, Named], dice: Dice) -> list[Named]:
    """Those named, then others at random, to make four."""
    if len(named) > 4 or len(set(named)) < len(named):
        raise InputError(f"Name each {what} once, and four at most.")
    spare = dice.sample(sorted(set(known) - set(named)), 4 - len(named))
    return [_look_up(what, name, known) for name in (*named, *spare)]
