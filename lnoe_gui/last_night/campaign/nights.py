"""A campaign's next night, as an ordinary set-up."""

import dataclasses
from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from lnoe_gui.board.section import Section
from lnoe_gui.engine.dice import Dice
from lnoe_gui.errors import InputError, look_up
from lnoe_gui.last_night.campaign.camp import Camp
from lnoe_gui.last_night.model.campaign import Night
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import (
    UNTIL_DAWN,
    Goal,
    Scenario,
    Sheets,
    least_with,
    split_rule,
)
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.setup.own_cards import carried_over
from lnoe_gui.last_night.setup.rule_mix import entries_of, expansion_for_rule
from lnoe_gui.last_night.setup.setup import HERO_COUNT, Setup, Veteran, for_party, make_setup

_DEALS = 8
"""A player's scenario may not suit every board."""
_SHORTEST_NIGHT = 3


def scenario_of(sheets: Sheets, camp: Camp, night: Night) -> Scenario:
    """As the campaign changes it, and the nights so far. No player's file can have its id."""
    journey, printed = camp.journey, look_up("scenario", night.scenario, sheets.scenarios)
    goals = {goal.objective: goal for goal in (printed.hero_goal, *printed.missions)}
    goal = look_up("mission", night.mission or printed.hero_goal.objective, goals)
    turns = night.turns or printed.turns
    if night.number == journey.campaign.length:
        turns = max(_SHORTEST_NIGHT, turns + sum(outcome.turns for outcome in journey.outcomes))
    count = turns if goal.objective in UNTIL_DAWN else night.count or goal.count
    hunts = all_rules()[printed.zombie_goal.objective].counts_heroes
    rules = dict(map(split_rule, (*printed.rules, *night.rules)))
    carried = [split_rule(entry) for last in journey.outcomes[-1:] for entry in last.rules]
    for name, amount in carried:
        rules[name] = max(amount, rules.get(name, 0))
    added = (*(name for name, _ in carried), *(split_rule(entry)[0] for entry in night.rules))
    needs = (printed.expansion, night.expansion, camp.expansion, *map(expansion_for_rule, added))
    return replace(
        printed,
        id=f"{journey.campaign.id}/{printed.id}",
        title=night.title,
        story=night.story or printed.story,
        note=night.note,
        turns=turns,
        hero_goal=goal if count == goal.count else replace(goal, count=count, text=""),
        zombie_goal=Goal(printed.zombie_goal.objective, night.deaths)
        if hunts
        else printed.zombie_goal,
        missions=(),
        rules=entries_of(rules),
        expansion=least_with(*needs),
        with_sections=(*printed.with_sections, *night.with_sections),
        with_heroes=(),
        heroes=HERO_COUNT,
    )


def night_setup(sections: Mapping[str, Section], sheets: Sheets, camp: Camp, way: int) -> Setup:
    """Strangers take the places of the dead, for as long as there are any."""
    journey = camp.journey
    night, dead = journey.campaign.night[way], [m for m in journey.members if m.death]
    known = [hero.hero for hero in camp.survivors][:HERO_COUNT] if journey.path else camp.places
    scenario, living = scenario_of(sheets, camp, night), dict(sheets.heroes)
    for member in dead:
        living.pop(member.hero, None)
    setup = _dealt(sections, dataclasses.replace(sheets, heroes=living), scenario, camp, known)
    newcomers = (sheet for sheet in setup.heroes if sheet.id not in camp.places)
    stayers = {sheet.id: sheet for sheet in setup.heroes}
    party = [stayers.get(hero) or next(newcomers, None) for hero in camp.places]
    walkers = [m.hero for m in reversed(dead) if m.walks and m.hero in sheets.heroes]
    risen = tuple(walkers[: night.risen])
    setup = replace(
        setup,
        heroes=(*filter(None, party), *newcomers),
        reserve=(*setup.reserve, *(sheets.heroes[hero] for hero in risen)),
        cards=carried_over(camp.cards, setup.cards),
        journey=replace(journey, path=(*journey.path, way)),
        risen=risen,
    )
    return replace(setup, veterans=_equipped(setup, (v for v in camp.survivors if v.hero in known)))


def _dealt(
    sections: Mapping[str, Section],
    sheets: Sheets,
    scenario: Scenario,
    camp: Camp,
    heroes: Iterable[str],
) -> Setup:
    heroes = list(heroes)
    count = min(HERO_COUNT, len({*heroes, *sheets.cast(scenario.expansion)}))
    sheets = dataclasses.replace(
        sheets,
        scenarios={scenario.id: for_party(scenario, count)},
        added=sheets.added | {("scenario", scenario.id)},
    )
    dice = Dice.seeded(camp.journey.seed, stream=20 + len(camp.journey.path))
    players = camp.players if count == HERO_COUNT else 2
    for deal in range(1, _DEALS + 1):
        try:
            seed = dice.below(10**9)
            return make_setup(
                sections,
                seed=seed,
                scenario=scenario.id,
                players=players,
                heroes=heroes,
                sheets=sheets,
            )
        except InputError:
            if deal == _DEALS:
                raise
    raise AssertionError


def _equipped(setup: Setup, survivors: Iterable[Veteran]) -> tuple[Veteran, ...]:
    """A player's files may have changed since the last night, and the deck with them."""
    deck, veterans = Counter(setup.deck(HEROES)), []
    for veteran in survivors:
        items = []
        for card, spent in veteran.items:
            deck[card] -= 1
            items += [(card, spent)] * (deck[card] >= 0)
        wounds = min(veteran.wounds, setup.sheet(veteran.hero).health - 1)
        veterans.append(replace(veteran, items=tuple(items), wounds=wounds))
    return tuple(veterans)
