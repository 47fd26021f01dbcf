"""Hero sheets and scenarios: TOML under assets/content, built from named rules."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec

from lnoe_gui.board.board import Board, Site
from lnoe_gui.board.section import Record
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.last_night.model.card import Card
from lnoe_gui.last_night.model.catalogue import all_rules, rule_ids, rules_with
from lnoe_gui.last_night.model.rule import Rules
from lnoe_gui.lenient_toml import convert, read_table
from lnoe_gui.paths import ASSETS
from lnoe_gui.words import with_the

Expansion = Literal["basic", "advanced", "forest", "hunger", "all"]
DECKS: dict[Expansion, tuple[str, ...]] = {
    "basic": ("basic",),
    "advanced": ("basic", "advanced"),
    "forest": ("basic", "advanced", "forest"),
    "hunger": ("basic", "advanced", "hunger"),
    "all": ("basic", "advanced", "forest", "hunger"),
}
"""What each way to play shuffles together. Heroes and boards come with their decks."""
EXPANSIONS = tuple(DECKS)
LAYOUTS = ("standard", "random-set", "ring-of-forests", "dense-forest", "two-sections")
USUAL_LAYOUTS = LAYOUTS[:3]
POOLED, RETURNABLE, ARMABLE, UNCOUNTED = "Pooled", "Returnable", "Armable", "Uncounted"
"""A kind of zombie may be an ordinary one from a pool; one that a card can send back; one that can
take a Grave Weapon; or one that the spawn check overlooks."""
RANDOM_START = "a random building"
UNLIMITED = 99
"""The X of a champion's reserve to which its dead return."""
USUAL_DEATHS = 4
UNTIL_DAWN = ("survive", "outlast")
_MOST_DIGITS = 40

MOST_COUNT = 99
Count = Annotated[int, msgspec.Meta(ge=1, le=MOST_COUNT)]


def includes(expansion: Expansion, other: Expansion) -> bool:
    return set(DECKS[expansion]).issuperset(DECKS[other])


def least_with(*needed: Expansion) -> Expansion:
    return next(name for name in EXPANSIONS if all(includes(name, need) for need in needed))


class HeroSheet(Record, frozen=True):
    id: str
    name: str
    short_name: str
    health: Count
    keywords: tuple[str, ...]
    start: str
    abilities: tuple[str, ...]
    background: str = ""
    house: str = ""
    """Which parts of the sheet are this project's own design."""
    expansion: Expansion = "basic"
    items: tuple[str, ...] = ()
    """The cards that it starts with."""


class ZombieSheet(Record, frozen=True):
    """A kind of zombie. A champion's, or a red figure's, is read from TOML."""

    id: str
    name: str
    move: Literal["1", "2", "3", "D3"] = "1"
    dice: Count = 1
    health: Count = 1
    abilities: tuple[str, ...] = ()
    rule: str = ""
    """The special rule that gives the Zombies a reserve of these."""
    spawn_points: Count = 1
    experience: Annotated[int, msgspec.Meta(ge=0, le=99)] = 0
    figures: Count = 1
    background: str = ""
    house: str = ""
    keywords: tuple[str, ...] = ()
    scent: Annotated[int, msgspec.Meta(ge=0, le=9)] = 0
    """If it has one, it moves only towards the nearest Hero within so many zones."""


class Goal(Record, frozen=True):
    objective: str
    count: Count = 1
    place: str = ""
    """The name of a place on one of the sections that the scenario requires."""
    text: str = ""

    @property
    def terms(self) -> str:
        """What wins, in the rules' words."""
        return all_rules()[self.objective].text_for(self.count, with_the(self.place))

    @property
    def words(self) -> str:
        return self.text or self.terms


class Scenario(Record, frozen=True):
    id: str
    title: str
    story: str
    turns: Count
    hero_goal: Goal
    zombie_goal: Goal
    expansion: Expansion = "basic"
    """The least that it needs. In a set-up, the one being played."""
    rules: tuple[str, ...] = ()
    """Special rules, each as "id" or "id=X". In a set-up, all that are in play."""
    missions: tuple[Goal, ...] = ()
    """Other goals that the Heroes may have instead."""
    layouts: tuple[str, ...] = USUAL_LAYOUTS
    centre: str = ""
    search_items: str = ""
    """Titles and keywords, as in a Pick Up."""
    house: str = ""
    heroes: Annotated[int, msgspec.Meta(ge=1, le=4)] = 4
    """How many start. With fewer than four, it seats two players."""
    note: str = ""
    """Advice for set-up."""
    with_sections: tuple[str, ...] = ()
    with_heroes: tuple[str, ...] = ()
    with_cards: tuple[str, ...] = ()
    """It is always dealt with these."""

    @property
    def sure_sections(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.centre, *self.with_sections)))

    def site_of(self, goal: Goal, board: Board) -> Site | None:
        """A section that is dealt besides may have a place of the same name."""
        named = (site for site in board.sites if goal.place and site.name == goal.place)
        sure = self.sure_sections
        return next((s for s in named if board.placements[s.placement].section.id in sure), None)

    @property
    def decks(self) -> tuple[str, ...]:
        return DECKS[self.expansion]

    @property
    def fatal_deaths(self) -> int:
        """The Zombies win by killing so many Heroes, whatever else they are after."""
        goal = self.zombie_goal
        return goal.count if all_rules()[goal.objective].counts_heroes else USUAL_DEATHS


@dataclass(frozen=True, eq=False)
class Sheets:
    """What a set-up is made from, besides its sections. Each mapping is by id."""

    scenarios: Mapping[str, Scenario]
    heroes: Mapping[str, HeroSheet]
    champions: Mapping[str, ZombieSheet]
    red_figures: Mapping[str, ZombieSheet]
    added: frozenset[tuple[str, str]] = frozenset()
    """The kind and id of what a player has made. It is in a game only if it is named."""
    changed: frozenset[tuple[str, str]] = frozenset()
    """The same, for what ships and a player has altered."""
    cards: Mapping[str, Card] = field(default_factory=dict)
    """A player's own: new ones, and changes to those that ship."""

    @cached_property
    def rules(self) -> Rules:
        return rules_with(tuple(self.cards.values()))

    def cast(self, level: Expansion, named: Container[str] = ()) -> dict[str, HeroSheet]:
        """The Heroes who can be dealt."""
        return {
            name: sheet
            for name, sheet in self.heroes.items()
            if includes(level, sheet.expansion)
            and (name in named or ("hero", name) not in self.added)
        }

    def is_own(self, kind: str, name: str) -> bool:
        return (kind, name) in self.added or (kind, name) in self.changed


Content = TypeVar("Content", HeroSheet, Scenario, ZombieSheet)


def split_rule(entry: str) -> tuple[str, int]:
    """A special rule's id and its X, which is 0 if it has none. The caller knows X's limits."""
    name, _, amount = (part.strip().casefold() for part in entry.partition("="))
    if amount == "unlimited":
        return name, UNLIMITED
    if amount and not (amount.isascii() and amount.isdigit() and len(amount) <= _MOST_DIGITS):
        raise InputError(f"In '{entry}', what follows = must be a whole number.")
    return name, int(amount or 0)


def read_hero(path: Path) -> HeroSheet:
    sheet = _read(path, HeroSheet)
    check_hero(sheet, path.name)
    return sheet


def read_scenario(path: Path) -> Scenario:
    scenario = _read(path, Scenario)
    check_scenario(scenario, path.name)
    return scenario


def read_champion(path: Path) -> ZombieSheet:
    sheet = _read(path, ZombieSheet)
    check_champion(sheet, path.name)
    return sheet


def check_hero(sheet: HeroSheet, where: str, rules: Rules | None = None) -> None:
    _require_known(where, "ability", sheet.abilities, rule_ids("ability", rules))
    _require_known(where, "item", sheet.items, rule_ids("item", rules))


def check_scenario(scenario: Scenario, where: str) -> None:
    goals = (scenario.hero_goal, scenario.zombie_goal, *scenario.missions)
    _require_known(where, "objective", tuple(g.objective for g in goals), rule_ids("objective"))
    rules = [split_rule(entry) for entry in scenario.rules]
    _require_known(where, "special rule", tuple(name for name, _ in rules), rule_ids("special"))
    if any(amount > UNLIMITED for _, amount in rules):
        raise InputError(f"{where}: a special rule's number is too large.")
    _require_known(where, "layout", scenario.layouts or ("",), list(LAYOUTS))


def check_champion(sheet: ZombieSheet, where: str, rules: Rules | None = None) -> None:
    _require_known(where, "ability", sheet.abilities, rule_ids("ability", rules))
    _require_known(where, "special rule", (sheet.rule,), rule_ids("special"))


@cache
def shipped_champions() -> dict[str, ZombieSheet]:
    return {path.stem: read_champion(path) for path in _files("champions")}


@cache
def shipped_red_figures() -> dict[str, ZombieSheet]:
    return {path.stem: read_champion(path) for path in _files("red-figures")}


@cache
def shipped_heroes() -> dict[str, HeroSheet]:
    return {path.stem: read_hero(path) for path in _files("heroes")}


@cache
def shipped_scenarios() -> dict[str, Scenario]:
    return {path.stem: read_scenario(path) for path in _files("scenarios")}


@cache
def shipped_sheets() -> Sheets:
    return Sheets(shipped_scenarios(), shipped_heroes(), shipped_champions(), shipped_red_figures())


def _files(folder: str) -> list[Path]:
    return sorted((ASSETS / "content" / folder).glob("*.toml"))


def _read(path: Path, kind: type[Content]) -> Content:
    table = read_table(path)
    try:
        return convert({**table, "id": path.stem}, kind)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error


def _require_known(where: str, what: str, names: tuple[str, ...], known: list[str]) -> None:
    for name in names:
        if name not in known:
            raise InputError(f"{where}: there is no {what} '{name}'. {suggestion(name, known)}")
