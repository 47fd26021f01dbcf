"""A player's Hero, champion or scenario. One with a shipped id gives only what it changes."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import asdict, replace

from lnoe_gui.board.section import Record, Section
from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.last_night.definitions.vocabulary.checks import is_a_card
from lnoe_gui.last_night.model.card import EVERY_CARD
from lnoe_gui.last_night.model.catalogue import all_rules, shipped_rules
from lnoe_gui.last_night.model.content import (
    ARMABLE,
    LAYOUTS,
    POOLED,
    RANDOM_START,
    RETURNABLE,
    UNCOUNTED,
    UNLIMITED,
    UNTIL_DAWN,
    Content,
    Expansion,
    Goal,
    HeroSheet,
    Scenario,
    Sheets,
    ZombieSheet,
    least_with,
    shipped_sheets,
    split_rule,
)
from lnoe_gui.last_night.model.rule import Kind, Rules
from lnoe_gui.last_night.model.state import HEROES, ZOMBIE, ZOMBIES, Side
from lnoe_gui.last_night.setup.laying_out import expansion_for_section
from lnoe_gui.last_night.setup.own_cards import cards_named, expansion_for_card
from lnoe_gui.last_night.setup.rule_mix import Mix, entries_of, expansion_for_rule
from lnoe_gui.last_night.setup.winnable import PLACE_ALLOWED, PLACE_NEEDED
from lnoe_gui.lenient_toml import Table, as_id, convert, known_name, merged, quoted, read_table
from lnoe_gui.user_content.faults import needed
from lnoe_gui.user_content.folders import id_of
from lnoe_gui.user_content.last_night.names import new_cards_in, new_cards_on, unknown_cards
from lnoe_gui.user_content.last_night.places import with_its_places
from lnoe_gui.words import listed

LONGEST = {
    "title": 40,
    "name": 30,
    "short_name": 14,
    "story": 400,
    "note": 200,
    "background": 300,
    "house": 160,
    "search_items": 120,
    "text": 90,
}
"""The characters that fit on the screen."""
MOST = {"abilities": 4, "items": 4, "keywords": 4, "missions": 3, "rules": 12}
MOST_X = 12

_LONGEST_KEYWORD = 20
_BASIC_GOALS = ("kill-zombies", "kill-heroes")
_USUAL_X = {"number-tokens": 6}
"""For rules with an X that set-up does not offer."""
_PROLOGUE_ONLY = "veterans"

_Health = Annotated[int, Meta(ge=1, le=6)]


# A player's file is read with these limits in place of those of a save, so that a message names
# the one that holds.
class _OwnHero(HeroSheet, frozen=True):
    health: _Health


class _OwnZombie(ZombieSheet, frozen=True):
    dice: Annotated[int, Meta(ge=1, le=5)] = 1
    health: _Health = 1
    figures: Annotated[int, Meta(ge=1, le=14)] = 1


class _OwnGoal(Goal, frozen=True):
    count: Annotated[int, Meta(ge=1)] = 1
    """Its limit depends on the objective and the board, so `winnable` names it."""


class _OwnScenario(Scenario, frozen=True):
    turns: Annotated[int, Meta(ge=1, le=40)]
    hero_goal: _OwnGoal
    zombie_goal: _OwnGoal
    missions: tuple[_OwnGoal, ...] = ()


_AS_OWN: dict[type, type[Record]] = {
    HeroSheet: _OwnHero,
    ZombieSheet: _OwnZombie,
    Scenario: _OwnScenario,
}


def read_hero(path: Path, sections: Mapping[str, Section], rules: Rules) -> HeroSheet:
    table, shipped = read_table(path), shipped_sheets()
    with blaming(path):
        if is_a_zombies(id_of(path)):
            raise InputError("a kind of zombie has that id. Rename the file.")
        blank = {"short_name": "", "keywords": [], "abilities": [], "start": RANDOM_START}
        sheet = _over(shipped.heroes, blank, table, path, HeroSheet)
        if not sheet.short_name:
            fits = len(sheet.name) <= LONGEST["short_name"]
            sheet = replace(sheet, short_name=sheet.name if fits else sheet.name.split()[0])
        places = {place.name for each in sections.values() for place in each.places if place.name}
        if as_id(sheet.start) in ("random", "random-building"):
            sheet = replace(sheet, start=RANDOM_START)
        starts = (*sorted(places), *(each.start for each in shipped.heroes.values()), RANDOM_START)
        usual = {keyword for each in shipped.heroes.values() for keyword in each.keywords}
        sheet = replace(
            sheet,
            start=known_name("start", "place", sheet.start, starts),
            keywords=keywords_from(sheet.keywords, usual),
            abilities=_rules("abilities", sheet.abilities, "ability", HEROES, rules),
            items=tuple(
                _rule("items", name, "item", HEROES, rules) for name in _items(sheet.items)
            ),
        )
        _check_sizes(sheet)
        needs = (expansion_for_card(rules[card]) for card in (*sheet.abilities, *sheet.items))
        return replace(sheet, expansion=least_with(sheet.expansion, *needs))


def read_zombie(path: Path, shipped: Mapping[str, ZombieSheet], rules: Rules) -> ZombieSheet:
    """Each kind has rules and art of its own, so a player may change one but not add one."""
    table = read_table(path)
    with blaming(path):
        if (printed := shipped.get(id_of(path))) is None:
            hint = suggestion(id_of(path), shipped)
            raise InputError(f"it must have the name of the zombie that it changes. {hint}")
        sheet = _over(shipped, {}, table, path, ZombieSheet)
        if as_id(sheet.rule) != printed.rule:
            raise InputError(f"'rule' can only be '{printed.rule}'.")
        known = (POOLED, RETURNABLE, ARMABLE, UNCOUNTED)
        keywords = _once(
            known_name("keywords", "keyword", k, known) for k in _items(sheet.keywords)
        )
        if set(keywords) != set(printed.keywords):
            raise InputError("'keywords' are part of a zombie's rules, and cannot be changed.")
        abilities = _rules("abilities", sheet.abilities, "ability", ZOMBIES, rules)
        sheet = replace(sheet, rule=printed.rule, keywords=keywords, abilities=abilities)
        _check_sizes(sheet)
        return sheet


def read_scenario(path: Path, sections: Mapping[str, Section], sheets: Sheets) -> Scenario:
    """Its names are checked. Whether it can be won depends on the board."""
    table = read_table(path)
    with blaming(path):
        if isinstance(table.get("heroes"), list):
            raise InputError("'heroes' is how many start. Name Heroes in 'with_heroes'.")
        given = _over(shipped_sheets().scenarios, {"story": ""}, table, path, Scenario)
        centres = [name for name, section in sections.items() if section.shape == "centre"]
        centre = given.centre and needed("centre", "section", given.centre, centres, "centre")
        layouts = _once(known_name("layouts", "layout", n, LAYOUTS) for n in _items(given.layouts))
        if not layouts:
            raise InputError(f"'layouts' cannot be empty. Choose from: {', '.join(LAYOUTS)}.")
        for fault in unknown_cards(given.search_items, sheets.rules):
            raise InputError(f"in 'search_items', {fault}")
        rules = special_rules(given.rules)
        scenario = replace(
            given,
            hero_goal=_goal("hero_goal", given.hero_goal, HEROES, given.turns),
            zombie_goal=_goal("zombie_goal", given.zombie_goal, ZOMBIES, given.turns),
            missions=tuple(_goal("missions", goal, HEROES, given.turns) for goal in given.missions),
            rules=entries_of(rules),
            layouts=layouts,
            centre=centre,
            with_sections=_needs("with_sections", "section", given.with_sections, sections),
            with_heroes=_needs("with_heroes", "hero", given.with_heroes, sheets.heroes),
        )
        scenario = with_its_places(scenario, sections)
        scenario = replace(scenario, with_cards=_cards_of(scenario, sections, sheets))
        if (count := len(scenario.with_heroes)) > scenario.heroes:
            raise InputError(f"'with_heroes' names {count}, and only {scenario.heroes} start.")
        goals = [goal.objective for goal in (scenario.hero_goal, *scenario.missions)]
        if len(set(goals)) < len(goals):
            raise InputError("in 'missions', each goal needs an objective of its own.")
        _check_sizes(scenario)
        needs: list[Expansion] = [given.expansion, *map(expansion_for_rule, rules)]
        if not {*goals, scenario.zombie_goal.objective}.issubset(_BASIC_GOALS):
            needs.append("advanced")
        needs += (expansion_for_section(sections[name]) for name in scenario.sure_sections)
        needs += (sheets.heroes[name].expansion for name in scenario.with_heroes)
        needs += (expansion_for_card(sheets.rules[name]) for name in scenario.with_cards)
        return replace(scenario, expansion=least_with(*needs))


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error


def is_a_zombies(name: str) -> bool:
    shipped = shipped_sheets()
    return name.split("-")[0] == ZOMBIE or name in (*shipped.champions, *shipped.red_figures)


def _over(
    shipped: Mapping[str, Content], blank: Table, table: Table, path: Path, kind: type[Content]
) -> Content:
    name = id_of(path)
    if printed := shipped.get(name):
        # What the owner has copied from the box is no longer a house value.
        given = {key.replace("_", " ") for key in table}
        house = [part for part in printed.house.split(", ") if part not in given]
        blank = msgspec.to_builtins(replace(printed, house=", ".join(house)))
    sheet = kind(**asdict(convert({**merged(blank, table), "id": name}, _AS_OWN[kind])))
    key = "title" if isinstance(sheet, Scenario) else "name"
    if not getattr(sheet, key):
        raise InputError(f"'{key}' cannot be empty.")
    return sheet


def _check_sizes(sheet: Any) -> None:
    for key in sheet.__struct_fields__:
        value = getattr(sheet, key)
        if key in LONGEST and len(value) > LONGEST[key]:
            raise InputError(f"'{key}' has {len(value)} characters, and {LONGEST[key]} fit.")
        if key in MOST and len(value) > MOST[key]:
            raise InputError(f"'{key}' has {len(value)} items, over the limit of {MOST[key]}.")


def _items(entries: Iterable[str]) -> list[str]:
    """A list may be typed as one string with commas."""
    return [item.strip() for entry in entries for item in entry.split(",") if item.strip()]


def _once(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))


def _needs(key: str, kind: str, names: Iterable[str], known: Iterable[str]) -> tuple[str, ...]:
    return _once(needed(key, kind, name, known, kind) for name in _items(names))


def _cards_of(
    scenario: Scenario, sections: Mapping[str, Section], sheets: Sheets
) -> tuple[str, ...]:
    """Those that it names, and those that its search items and its maps' Pick Ups would lack."""
    known = [EVERY_CARD, *(rule.id for rule in sheets.rules.values() if is_a_card(rule))]
    names = _needs("with_cards", "card", scenario.with_cards, known)
    try:
        cards = [rule.id for rule in cards_named(sheets, names)]
    except InputError as error:
        raise InputError(f"in 'with_cards', {error}") from error
    cards += new_cards_in(scenario.search_items, sheets)
    for name in scenario.sure_sections:
        cards += new_cards_on(sections[name], sheets)
    return _once(cards)


def keywords_from(
    words: Iterable[str], usual: Collection[str], key: str = "keywords"
) -> tuple[str, ...]:
    return _once(_keyword(key, word, usual) for word in _items(words))


def _keyword(key: str, word: str, usual: Iterable[str]) -> str:
    """Any word may be one, but the rules would miss a slip in one that they look for."""
    known = {as_id(each): each for each in usual}
    if get_close_matches(as_id(word)[:80], known, cutoff=0.8):
        return known_name(key, "keyword", word, known.values())
    if len(word) > _LONGEST_KEYWORD:
        raise InputError(f"in '{key}', {quoted(word)} is over {_LONGEST_KEYWORD} characters.")
    return word


def _rule(
    key: str, name: str, kind: Kind, side: Side | None = None, known: Rules | None = None
) -> str:
    """By its id, or by the title that the game shows."""
    known = known or shipped_rules()
    rules = [r for r in known.values() if r.kind == kind and side in (None, r.side)]
    ids = [rule.id for rule in rules if rule.id != _PROLOGUE_ONLY]
    titled = [rule.id for rule in rules if as_id(rule.title) == as_id(name)]
    name = titled[0] if len(titled) == 1 and as_id(name) not in ids else name
    what = "special rule" if kind == "special" else kind
    if side and (other := known.get(as_id(name))) and other.kind == kind and other.side != side:
        raise InputError(f"in '{key}', the {what} '{other.id}' is for the {other.side.title()}.")
    if kind in ("ability", "item"):
        return needed(key, "card", name, ids, what)
    return known_name(key, what, name, ids)


def _rules(key: str, names: Iterable[str], kind: Kind, side: Side, known: Rules) -> tuple[str, ...]:
    return _once(_rule(key, name, kind, side, known) for name in _items(names))


def _goal(key: str, goal: Goal, side: Side, turns: int) -> Goal:
    objective = _rule(key, goal.objective, "objective", side)
    if objective in PLACE_NEEDED and not goal.place:
        raise InputError(f"in '{key}', {objective} needs a place. Add one: place = \"Church\".")
    if goal.place and objective not in PLACE_ALLOWED:
        able = listed(name for name in PLACE_ALLOWED if all_rules()[name].side == side)
        raise InputError(f"in '{key}', {objective} takes no place. Only these do: {able}.")
    if len(goal.text) > (longest := LONGEST["text"]):
        raise InputError(f"in '{key}', 'text' has {len(goal.text)} characters, and {longest} fit.")
    return Goal(objective, turns if objective in UNTIL_DAWN else goal.count, goal.place, goal.text)


def special_rules(entries: Iterable[str]) -> Mix:
    rules: Mix = {}
    for entry in _items(entries):
        words, amount = split_rule(entry)
        name = _rule("rules", words, "special")
        offered = all_rules()[name].amounts
        usual = _USUAL_X.get(name, offered[0] if offered else 0)
        if amount and not usual:
            raise InputError(f"in 'rules', '{name}' takes no number.")
        is_reserve = amount == UNLIMITED and UNLIMITED in offered
        if "=" in entry and not (0 < amount <= MOST_X or is_reserve):
            endless = ", or unlimited" * (UNLIMITED in offered)
            raise InputError(f"in 'rules', '{name}' takes a number from 1 to {MOST_X}{endless}.")
        if rules.setdefault(name, amount or usual) != (amount or usual):
            raise InputError(f"in 'rules', '{name}' is given twice. Remove one.")
    return rules
