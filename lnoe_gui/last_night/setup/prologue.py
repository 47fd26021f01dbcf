"""Four games of One in the Dark, whose survivors carry their items into a full scenario."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from lnoe_gui.board.section import Section
from lnoe_gui.engine.dice import Dice
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import Goal, Sheets, least_with, split_rule
from lnoe_gui.last_night.model.state import HEROES, World
from lnoe_gui.last_night.setup.own_cards import carried_over
from lnoe_gui.last_night.setup.setup import (
    HERO_COUNT,
    Prologue,
    Setup,
    Veteran,
    for_party,
    make_setup,
)

NIGHT = "one-in-the-dark"
_VETERANS = "veterans"


def part_rules(rules: Sequence[str]) -> tuple[list[str], list[str]]:
    """The added rules that are for the prologue's nights, and those for its last game."""
    lone = {rule.id for rule in all_rules().values() if rule.lone_hero}
    nights = [entry for entry in rules if split_rule(entry)[0] in lone]
    return nights, [entry for entry in rules if entry not in nights]


def with_prologue(
    sections: Mapping[str, Section],
    finale: Setup,
    rules: Sequence[str] = (),
    corners: Sequence[str] = (),
    sheets: Sheets | None = None,
) -> Setup:
    """The first night before a game. `rules` and `corners` are those that were chosen for both."""
    scenario = finale.scenario
    if scenario.heroes < HERO_COUNT:
        raise InputError(f"A prologue leads to a full scenario, which {scenario.title} is not.")
    if finale.players != 2:
        raise InputError(f"A prologue seats 2 players, not {finale.players}.")
    nightly, final = part_rules(rules)
    prologue = Prologue(
        tuple(sheet.id for sheet in finale.heroes),
        scenario.id,
        finale.layout,
        least_with(scenario.expansion, "hunger"),
        scenario.hero_goal.objective,
        tuple(final),
        tuple(corners),
        finale.seed,
    )
    full = _after(finale, _full_game(sections, sheets, prologue))
    return _after(full, _night(sections, sheets, prologue, 0, nightly, ()))


def _after(earlier: Setup, later: Setup) -> Setup:
    return replace(later, cards=carried_over(earlier.cards, later.cards))


def night_number(setup: Setup) -> int:
    """From 1 to 4."""
    assert setup.prologue is not None
    return setup.prologue.heroes.index(setup.heroes[0].id) + 1


def survivors(setup: Setup, world: World) -> tuple[Veteran, ...]:
    """Those of the nights so far. A Hero survives its night only by winning it."""
    if world.winner != HEROES:
        return setup.veterans
    hero = next(figure for figure in world.figures.values() if figure.side == HEROES)
    items = tuple((item.card, world.uses_spent.get(item.id, 0)) for item in hero.items)
    return (*setup.veterans, Veteran(hero.kind, items))


def goes_on(setup: Setup, world: World) -> bool:
    """Whether this is a night of a prologue that has more to come."""
    if setup.prologue is None:
        return False
    return night_number(setup) < len(setup.prologue.heroes) or bool(survivors(setup, world))


def next_setup(
    sections: Mapping[str, Section], setup: Setup, world: World, sheets: Sheets | None = None
) -> Setup | None:
    """What follows a finished night. None if it is no prologue, or nobody has lived through it."""
    prologue = setup.prologue
    if prologue is None or world.winner is None:
        return None
    veterans, played = survivors(setup, world), night_number(setup)
    if played < len(prologue.heroes):
        rules = part_rules(setup.scenario.rules)[0]
        return _after(setup, _night(sections, sheets, prologue, played, rules, veterans))
    return _after(setup, _finale(sections, sheets, prologue, veterans)) if veterans else None


def _night(
    sections: Mapping[str, Section],
    sheets: Sheets | None,
    prologue: Prologue,
    index: int,
    rules: Sequence[str],
    veterans: tuple[Veteran, ...],
) -> Setup:
    night = make_setup(
        sections,
        seed=Dice.seeded(prologue.seed, stream=10 + index).below(10**9),
        scenario=NIGHT,
        expansion=prologue.expansion,
        rules=rules,
        heroes=[prologue.heroes[index]],
        sheets=sheets,
    )
    return replace(night, prologue=prologue, veterans=veterans)


def _full_game(sections: Mapping[str, Section], sheets: Sheets | None, prologue: Prologue) -> Setup:
    return make_setup(
        sections,
        seed=prologue.seed,
        scenario=prologue.scenario,
        layout=prologue.layout,
        expansion=prologue.expansion,
        mission=prologue.mission,
        rules=prologue.rules,
        heroes=prologue.heroes,
        corners=prologue.corners,
        sheets=sheets,
    )


def _finale(
    sections: Mapping[str, Section],
    sheets: Sheets | None,
    prologue: Prologue,
    veterans: tuple[Veteran, ...],
) -> Setup:
    full, count = _full_game(sections, sheets, prologue), len(veterans)
    scenario = replace(for_party(full.scenario, count), rules=(*full.scenario.rules, _VETERANS))
    if all_rules()[scenario.zombie_goal.objective].counts_heroes:
        scenario = replace(scenario, zombie_goal=Goal(scenario.zombie_goal.objective, count))
    heroes = tuple(full.sheet(veteran.hero) for veteran in veterans)
    return replace(full, scenario=scenario, heroes=heroes, veterans=veterans)
