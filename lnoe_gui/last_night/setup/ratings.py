"""Rating dots: how far added special rules tilt a scenario, and what would level it again."""

from collections.abc import Iterator
from itertools import combinations

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import Scenario, includes, split_rule
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES, Side
from lnoe_gui.last_night.setup.rule_mix import (
    Mix,
    addable_rules,
    champions_added,
    expansion_for_rule,
    printed_rules,
    rules_in_play,
    why_no_room,
    why_not_mix,
)
from lnoe_gui.last_night.setup.setup import Setup

_MOST_CHANGES = 2
_SUGGESTIONS = 3


def dots_added(printed: Scenario, played: Scenario) -> dict[Side, float]:
    """Each side's dots, beyond those that the scenario is printed with."""
    return _dots(printed_rules(printed, played.expansion), dict(map(split_rule, played.rules)))


def _dots(printed: Mix, played: Mix) -> dict[Side, float]:
    dots = dict.fromkeys(SIDES, 0.0)
    for rules, sign in ((played, 1), (printed, -1)):
        for name, amount in rules.items():
            dots[all_rules()[name].side] += sign * all_rules()[name].dots(amount)
    # The cards that pay for added champions are worth just what those champions are.
    champions = champions_added(printed, played)
    dots[HEROES] += champions.dots - champions.cards
    return dots


def ways_to_even(printed: Scenario, setup: Setup, added: Mix) -> list[Mix]:
    """Rules to add or raise that bring the totals closest, the simplest ways first."""
    level = setup.scenario.expansion
    fixed = printed_rules(printed, level)

    def lead(change: Mix) -> float:
        dots = _dots(fixed, rules_in_play(printed, level, added | change))
        return dots[HEROES] - dots[ZOMBIES]

    def is_legal(change: Mix) -> bool:
        rules = rules_in_play(printed, level, added | change)
        return not (why_not_mix(printed, rules) or why_no_room(setup.placements, rules))

    now = lead({})
    steps = list(_steps(setup, fixed | added, ZOMBIES if now > 0 else HEROES)) if now else []
    changes = [
        dict(chosen)
        for count in range(1, _MOST_CHANGES + 1)
        for chosen in combinations(steps, count)
        if len(dict(chosen)) == count
    ]
    gaps = [(abs(lead(change)), change) for change in changes if is_legal(change)]
    closest = min((gap for gap, _ in gaps), default=abs(now))
    return [change for gap, change in gaps if gap == closest < abs(now)][:_SUGGESTIONS]


def _steps(setup: Setup, chosen: Mix, side: Side) -> Iterator[tuple[str, int]]:
    """Each rule and X that would give this side more dots, in the expansion being played."""
    for rule in addable_rules().values():
        if rule.side == side and includes(setup.scenario.expansion, expansion_for_rule(rule.id)):
            has = rule.dots(chosen[rule.id]) if rule.id in chosen else 0
            yield from ((rule.id, amount) for amount in rule.amounts if rule.dots(amount) > has)
