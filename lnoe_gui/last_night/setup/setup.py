"""What is fixed for a whole game: scenario, board, Heroes and seats."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from lnoe_gui.board.board import board_for
from lnoe_gui.board.indoor_pits import with_pits_indoors
from lnoe_gui.board.section import Placement, Record, Section
from lnoe_gui.engine.dice import Dice
from lnoe_gui.errors import InputError, look_up
from lnoe_gui.last_night.model.campaign import Journey
from lnoe_gui.last_night.model.card import Card
from lnoe_gui.last_night.model.catalogue import all_rules, deck_list, rules_with
from lnoe_gui.last_night.model.content import (
    DECKS,
    EXPANSIONS,
    LAYOUTS,
    Expansion,
    Goal,
    HeroSheet,
    Scenario,
    Sheets,
    ZombieSheet,
    includes,
    least_with,
    shipped_sheets,
)
from lnoe_gui.last_night.model.rule import Rules
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Seat, Side
from lnoe_gui.last_night.setup.laying_out import (
    expansion_for_layout,
    expansion_for_section,
    fill,
    lay_out,
    layout_for,
)
from lnoe_gui.last_night.setup.own_cards import cards_in_game, cards_named, expansion_for_card
from lnoe_gui.last_night.setup.rule_mix import (
    entries_of,
    expansion_for_rule,
    read_added,
    rules_in_play,
    why_no_room,
    why_not_mix,
)
from lnoe_gui.last_night.setup.winnable import seeking_its_goal, why_unplayable, why_unwinnable
from lnoe_gui.words import counted, listed

__all__ = ["DEFAULT_SCENARIO", "HERO_COUNT", "LAYOUTS", "SEAT_COUNTS", "Setup", "make_setup"]

DEFAULT_SCENARIO = "die-zombies-die"
HERO_COUNT = 4
SEAT_COUNTS = {2: (1, 1), 3: (1, 2), 4: (2, 2), 5: (1, 4), 6: (2, 4)}
"""Zombie seats and Hero seats, by the number of players."""
EXPANSION_TITLES: dict[Expansion, str] = {
    "basic": "the Basic game",
    "advanced": "the Advanced game",
    "forest": "Blood in the Forest",
    "hunger": "Growing Hunger",
    "all": "every expansion",
}
HALF_STRENGTH = "half-strength"
"""The special rule that leaves a lone Zombie seat with what one of two would have."""
PITS_INDOORS = "pits-indoors"


class Veteran(Record, frozen=True):
    """A Hero who has lived through an earlier night."""

    hero: str
    items: tuple[tuple[str, int], ...]
    """Each card, with the use tokens spent from it."""
    wounds: int = 0
    upgrades: tuple[tuple[str, bool], ...] = ()
    """Each with whether it is boosted."""
    experience: int = 0


class Prologue(Record, frozen=True):
    """Four games of One in the Dark, and the choices for the scenario that follows them."""

    heroes: tuple[str, ...]
    scenario: str
    layout: str
    expansion: Expansion
    mission: str
    rules: tuple[str, ...]
    corners: tuple[str, ...]
    seed: int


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
    red_figures: tuple[ZombieSheet, ...] = ()
    """What the red figures are in this game, if it uses them."""
    prologue: Prologue | None = None
    """Set if this game is one night of it."""
    veterans: tuple[Veteran, ...] = ()
    cards: tuple[Card, ...] = ()
    """A player's own: new ones, and changes to those that ship."""
    journey: Journey | None = None
    """Set if this game is one night of a campaign."""
    risen: tuple[str, ...] = ()
    """Those of the reserve who died on an earlier night, and start as Zombie Heroes."""

    @property
    def rules(self) -> Rules:
        return rules_with(self.cards)

    def deck(self, side: Side) -> tuple[str, ...]:
        return deck_list(side, self.scenario.decks, self.rules)

    @property
    def zombie_seats(self) -> int:
        """How many there are. They come first, then the Hero seats."""
        return SEAT_COUNTS[self.players][0]

    @property
    def zombie_share(self) -> int:
        """What the whole hand, pool and spawn dice are divided by for each Zombie seat."""
        return 2 if HALF_STRENGTH in self.scenario.rules else self.zombie_seats

    @property
    def hand_size(self) -> int:
        return 4 // self.zombie_share

    @property
    def pool_size(self) -> int:
        return 14 // self.zombie_share

    def seat_of_hero(self, index: int) -> int:
        return self.zombie_seats + index * SEAT_COUNTS[self.players][1] // HERO_COUNT

    def veteran(self, hero_id: str) -> Veteran | None:
        return next((veteran for veteran in self.veterans if veteran.hero == hero_id), None)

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
    cards: Sequence[str] = (),
    sheets: Sheets | None = None,
) -> Setup:
    """A set-up from ids. The seed picks any Heroes, corners and mission that are not named.

    Those that the scenario requires are added. `corners` may name a centre or sides too. The
    layout defaults to the scenario's first that has a place for them, the expansion to the least
    that will do, and `sheets` to those that ship.
    """
    sheets = sheets or shipped_sheets()
    printed = look_up("scenario", scenario, sheets.scenarios)
    corners = with_required(printed.with_sections, corners)
    heroes = with_required(printed.with_heroes, heroes)
    if printed.with_heroes and len(heroes) > printed.heroes:
        room = counted(printed.heroes - len(printed.with_heroes), "other Hero", "other Heroes")
        raise InputError(
            f"{printed.title} needs {listed(printed.with_heroes)}, and has room for {room}."
        )
    named = [look_up("section", name, sections) for name in corners]
    layout = layout or layout_for(printed, named)
    _require_playable(printed, layout, players, seed)
    added = read_added(rules)
    chosen = [look_up("Hero", name, sheets.heroes) for name in heroes]
    extras = cards_named(sheets, with_required(printed.with_cards, cards))
    needs = _needs(printed, layout, added, chosen, named)
    level = _expansion(expansion, needs + [(expansion_for_card(r), r.title) for r in extras])
    goals = {goal.objective: goal for goal in (printed.hero_goal, *printed.missions)}
    mission = mission or Dice.seeded(seed, stream=4).sample(list(goals), 1)[0]
    in_play = rules_in_play(printed, level, added)
    played = replace(
        printed,
        expansion=level,
        hero_goal=look_up("mission", mission, goals),
        rules=entries_of(in_play),
    )
    played = seeking_its_goal(played)
    cast = sheets.cast(level, heroes)
    party = fill("Hero", heroes, cast, Dice.seeded(seed, stream=2), printed.heroes)
    dealt = {
        name: section
        for name, section in sections.items()
        if name in (*corners, printed.centre) or ("section", name) not in sheets.added
    }
    placements = lay_out(dealt, played, layout, corners, Dice.seeded(seed, stream=1))
    if PITS_INDOORS in in_play:
        placements = with_pits_indoors(placements)
    if refusal := why_not_mix(printed, in_play) or why_no_room(placements, in_play):
        raise InputError(refusal)
    setup = Setup(
        played,
        placements,
        tuple(party),
        players,
        seed,
        layout,
        reserve=() if level == "basic" else tuple(s for s in cast.values() if s not in party),
        champions=tuple(s for s in sheets.champions.values() if s.rule in in_play),
        red_figures=tuple(s for s in sheets.red_figures.values() if s.rule in in_play),
    )
    figures: list[HeroSheet | ZombieSheet] = [*party, *setup.reserve]
    figures += (*setup.champions, *setup.red_figures)
    setup = replace(setup, cards=cards_in_game(sheets, extras, figures))
    _require_winnable(setup, sheets)
    return setup


def for_party(scenario: Scenario, count: int) -> Scenario:
    """For so many Heroes. A goal that needs more of them needs them all."""

    def within_reach(goal: Goal) -> Goal:
        is_beyond = all_rules()[goal.objective].counts_heroes and count < goal.count
        # The scenario's own words would give the old number.
        return replace(goal, count=count, text="") if is_beyond else goal

    hero_goal, zombie_goal = map(within_reach, (scenario.hero_goal, scenario.zombie_goal))
    return replace(scenario, hero_goal=hero_goal, zombie_goal=zombie_goal, heroes=count)


def with_required(required: Sequence[str], named: Sequence[str]) -> tuple[str, ...]:
    return (*(name for name in required if name not in named), *named)


def _require_winnable(setup: Setup, sheets: Sheets) -> None:
    played, placements = setup.scenario, setup.placements
    parts = [("scenario", played.id), *(("section", p.section.id) for p in placements)]
    parts += [("red figure", name) for name in sheets.red_figures]
    if setup.cards or any(sheets.is_own(*part) for part in parts):
        board = board_for(placements)
        if refusal := why_unplayable(board):
            raise InputError(refusal)
        if refusal := why_unwinnable(played, board, sheets.red_figures, setup.rules):
            raise InputError(f"{played.title} cannot be won: {refusal}")


def _require_playable(scenario: Scenario, layout: str, players: int, seed: int) -> None:
    look_up("layout", layout, dict.fromkeys(LAYOUTS))
    if layout not in scenario.layouts:
        allowed = " or ".join(scenario.layouts)
        raise InputError(f"{scenario.title} is played on the layout {allowed}, not {layout}.")
    if players not in SEAT_COUNTS:
        raise InputError(f"The game seats 2 to 6 players, not {players}.")
    if scenario.heroes < HERO_COUNT and players > 2:
        raise InputError(f"{scenario.title} seats 2 players, not {players}.")
    if not 0 <= seed < 2**63:
        raise InputError(f"A seed is a whole number from 0 to {2**63 - 1}, not {seed}.")


def _needs(
    scenario: Scenario,
    layout: str,
    added: Mapping[str, int],
    heroes: Sequence[HeroSheet],
    corners: Sequence[Section],
) -> list[tuple[Expansion, str]]:
    """The expansion that each choice needs, with the choice's name."""
    return [
        (scenario.expansion, scenario.title),
        *((sheet.expansion, sheet.name) for sheet in heroes),
        (expansion_for_layout(layout), f"The layout {layout}"),
        *((expansion_for_rule(name), all_rules()[name].title) for name in added),
        *((expansion_for_section(section), section.title) for section in corners),
    ]


def _expansion(asked: str | None, needs: list[tuple[Expansion, str]]) -> Expansion:
    least = least_with(*(need for need, _ in needs))
    level = look_up("expansion", asked or least, {name: name for name in EXPANSIONS})
    for need, cause in sorted(needs, key=lambda need: -len(DECKS[need[0]])):
        if not includes(level, need):
            raise InputError(f"{cause} needs {EXPANSION_TITLES[need]} (expansion '{least}').")
    return level
