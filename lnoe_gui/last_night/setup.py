"""What is fixed for a whole game: scenario, board, Heroes and seats."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import TypeVar

from msgspec.structs import replace

from lnoe_gui.board.layouts import dense_layout, ring_layout, standard_layout
from lnoe_gui.board.section import Placement, Record, Section
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.last_night.catalogue import all_rules
from lnoe_gui.last_night.content import (
    EXPANSIONS,
    LAYOUTS,
    UNLIMITED,
    Expansion,
    HeroSheet,
    Scenario,
    ZombieSheet,
    shipped_champions,
    shipped_heroes,
    shipped_scenarios,
    split_rule,
)
from lnoe_gui.last_night.state import HEROES, ZOMBIES, Seat
from lnoe_gui.table.dice import Dice

__all__ = ["DEFAULT_SCENARIO", "HERO_COUNT", "LAYOUTS", "SEAT_COUNTS", "Setup", "make_setup"]

DEFAULT_SCENARIO = "die-zombies-die"
HERO_COUNT = 4
SEAT_COUNTS = {2: (1, 1), 3: (1, 2), 4: (2, 2), 5: (1, 4), 6: (2, 4)}
"""Zombie seats and Hero seats, by the number of players."""
EXPANSION_TITLES: dict[Expansion, str] = {
    "basic": "the Basic game",
    "advanced": "the Advanced game",
    "forest": "Blood in the Forest",
}
STANDARD_RULES: dict[Expansion, tuple[str, ...]] = {
    "basic": (),
    "advanced": ("zombie-heroes",),
    "forest": (
        "zombie-heroes",
        "heroes-replenish",
        "always-zombie-heroes",
        "experience",
        "fury",
        "forest",
        "fires",
    ),
}

Named = TypeVar("Named")


class Setup(Record, frozen=True):
    """It holds its own content, so that editing a map or a sheet cannot break a save."""

    scenario: Scenario
    placements: tuple[Placement, ...]
    heroes: tuple[HeroSheet, ...]
    players: int
    seed: int
    layout: str = "standard"
    reserve: tuple[HeroSheet, ...] = ()
    """The Heroes who may enter in place of the dead."""
    champions: tuple[ZombieSheet, ...] = ()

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
        return next(sheet for sheet in (*self.heroes, *self.reserve) if sheet.id == hero_id)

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
    layout: str | None = None,
    expansion: str | None = None,
    mission: str | None = None,
    rules: Sequence[str] = (),
    heroes: Sequence[str] = (),
    corners: Sequence[str] = (),
) -> Setup:
    """A set-up from ids. The seed picks any Heroes, corners and mission that are not named.

    The layout defaults to the scenario's first, and the expansion to the least that will do.
    """
    printed = _look_up("scenario", scenario, shipped_scenarios())
    layout = layout or printed.layouts[0]
    _look_up("layout", layout, dict.fromkeys(LAYOUTS))
    if layout not in printed.layouts:
        allowed = " or ".join(printed.layouts)
        raise InputError(f"{printed.title} is played on the layout {allowed}, not {layout}.")
    if players not in SEAT_COUNTS:
        raise InputError(f"The game seats 2 to 6 players, not {players}.")
    if not 0 <= seed < 2**63:
        raise InputError(f"A seed is a whole number from 0 to {2**63 - 1}, not {seed}.")
    added = _added_rules(rules)
    level = _expansion(expansion, _needs(printed, layout, added, heroes))
    goals = {goal.objective: goal for goal in (printed.hero_goal, *printed.missions)}
    mission = mission or Dice.seeded(seed, stream=4).sample(list(goals), 1)[0]
    played = replace(
        printed,
        expansion=level,
        hero_goal=_look_up("mission", mission, goals),
        rules=_rules_in_play(printed, level, added),
    )
    cast = {name: s for name, s in shipped_heroes().items() if s.expansion in played.decks}
    sheets = _fill("Hero", heroes, cast, Dice.seeded(seed, stream=2))
    in_play = dict(map(split_rule, played.rules))
    placements = _lay_out(sections, played, layout, corners, Dice.seeded(seed, stream=1))
    _require_room_for_tokens(placements, in_play)
    return Setup(
        played,
        placements,
        tuple(sheets),
        players,
        seed,
        layout,
        reserve=() if level == "basic" else tuple(s for s in cast.values() if s not in sheets),
        champions=tuple(s for s in shipped_champions().values() if s.rule in in_play),
    )


def _added_rules(entries: Sequence[str]) -> dict[str, int]:
    addable = {rule.id: rule for rule in all_rules().values() if rule.amounts}
    added = {}
    for entry in entries:
        name, amount = split_rule(entry)
        amounts = _look_up("special rule", name, addable).amounts
        if "=" in entry and (amount not in amounts or not amount):
            known = ", ".join("unlimited" if x == UNLIMITED else str(x) for x in amounts)
            takes = "no number" if amounts == (0,) else known
            raise InputError(f"The special rule '{name}' takes {takes}, not {amount}.")
        added[name] = amount or amounts[0]
    return added


def _needs(
    scenario: Scenario, layout: str, added: Mapping[str, int], heroes: Sequence[str]
) -> list[tuple[Expansion, str]]:
    """The expansion that each choice needs, with the choice's name."""
    champions = {sheet.rule for sheet in shipped_champions().values()}
    sheets = [_look_up("Hero", name, shipped_heroes()) for name in heroes]
    needs = [(scenario.expansion, scenario.title), *((s.expansion, s.name) for s in sheets)]
    if layout != "standard":
        needs.append(("forest", f"The layout {layout}"))
    for name in added:
        needs.append(("forest" if name in champions else "advanced", all_rules()[name].title))
    return needs


def _expansion(asked: str | None, needs: list[tuple[Expansion, str]]) -> Expansion:
    least, cause = max(needs, key=lambda need: EXPANSIONS.index(need[0]))
    level = _look_up("expansion", asked or least, {name: name for name in EXPANSIONS})
    if EXPANSIONS.index(level) < EXPANSIONS.index(least):
        raise InputError(f"{cause} needs {EXPANSION_TITLES[least]} (expansion '{least}').")
    return level


def _rules_in_play(
    scenario: Scenario, level: Expansion, added: Mapping[str, int]
) -> tuple[str, ...]:
    printed = dict(map(split_rule, (*STANDARD_RULES[level], *scenario.rules)))
    rules = {**printed, **added}
    for brought in [other for name in rules for other in all_rules()[name].brings]:
        rules.setdefault(brought, 0)
    # Half of a champion's figures rate one dot, and the Heroes get a card for every two dots.
    dots = sum(
        _dots(sheet, rules.get(sheet.rule, 0)) - _dots(sheet, printed.get(sheet.rule, 0))
        for sheet in shipped_champions().values()
    )
    if dots > 0:
        rules["starting-cards"] = rules.get("starting-cards", 0) + ceil(dots / 2)
    return tuple(f"{name}={amount}" if amount else name for name, amount in rules.items())


def _dots(champion: ZombieSheet, reserve: int) -> int:
    return ceil(2 * min(reserve, champion.figures) / champion.figures)


def _lay_out(
    sections: Mapping[str, Section],
    scenario: Scenario,
    layout: str,
    named: Sequence[str],
    dice: Dice,
) -> tuple[Placement, ...]:
    def pick(shape: str, *terrains: str) -> list[Section]:
        known = {n: s for n, s in sections.items() if s.shape == shape and s.terrain in terrains}
        return _fill(f"{shape} section", [name for name in named if name in known], known, dice)

    _require_usable_corners(sections, layout, named)
    centres = ["town-center", "thicket", "airstrip"] if layout == "random-set" else ["town-center"]
    if layout == "dense-forest":
        centres = ["thicket"]
    name = scenario.centre or (centres[0] if len(centres) == 1 else dice.sample(centres, 1)[0])
    centre = _look_up("section", name, sections)
    if layout == "standard":
        return standard_layout(centre, pick("corner", "town"))
    if layout == "random-set":
        return standard_layout(centre, pick("corner", "town", "forest"))
    forest, sides = pick("corner", "forest"), pick("side", "forest")
    if layout == "dense-forest":
        return dense_layout(centre, forest, sides)
    return ring_layout(centre, pick("corner", "town"), forest, sides)


def _require_usable_corners(
    sections: Mapping[str, Section], layout: str, named: Sequence[str]
) -> None:
    corners = {name: section for name, section in sections.items() if section.shape == "corner"}
    only = {"standard": "town", "dense-forest": "forest"}.get(layout)
    for name in named:
        terrain = _look_up("corner section", name, corners).terrain
        if only and terrain != only:
            raise InputError(
                f"The layout {layout} takes only {only} corners, and '{name}' is a {terrain} one."
            )


def _require_room_for_tokens(placements: Sequence[Placement], rules: Mapping[str, int]) -> None:
    room = sum(bool(place.numbers) for p in placements for place in p.section.places)
    for name, amount in rules.items():
        rule = all_rules()[name]
        if rule.places and (needed := rule.places(amount)) > room:
            raise InputError(
                f"{rule.title} needs {needed} numbered buildings or forest zones, "
                f"and this board has {room}. Choose other sections or a larger layout."
            )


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
