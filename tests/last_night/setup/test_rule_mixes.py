"""Adding special rules: their rating dots, ways to even them, and the mixes that are refused."""

from itertools import product

import pytest

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model.content import shipped_scenarios
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.setup.ratings import dots_added, ways_to_even
from lnoe_gui.last_night.setup.rule_mix import addable_rules, entries_of, read_added
from tests.last_night.example import setup_for

DEFAULT = "die-zombies-die"


def mixed(*rules, scenario=DEFAULT, **choices):
    return setup_for(corners=(), scenario=scenario, rules=rules, **choices)


def dots(*rules, scenario=DEFAULT):
    totals = dots_added(shipped_scenarios()[scenario], mixed(*rules, scenario=scenario).scenario)
    return totals[HEROES], totals[ZOMBIES]


def suggestions(*rules, scenario=DEFAULT):
    setup = mixed(*rules, scenario=scenario)
    return ways_to_even(shipped_scenarios()[scenario], setup, read_added(rules))


@pytest.mark.parametrize(
    ("rule", "rating"),
    [
        ("well-stocked", (1, 0)),
        ("heroes-replenish", (2, 0)),
        ("free-search-tokens", (3, 0)),
        ("exploration-tokens", (3, 0)),
        ("card-pool=4", (1, 0)),
        ("card-pool=8", (2, 0)),
        ("grave-dead", (0, 3)),
        ("grave-weapons", (0, 3)),
        ("always-zombie-heroes", (0, 2)),
        ("auto-spawn", (0, 4)),
        ("zombie-horde", (0, 4)),
        ("doors", (0, 0)),
    ],
)
def test_each_special_rule_has_its_rating_dots(rule, rating):
    assert dots(rule) == rating


def test_example_starting_cards_are_rated_a_dot_for_each_card():
    assert [dots(f"starting-cards={cards}")[0] for cards in (1, 2, 3)] == [1, 2, 3]


@pytest.mark.parametrize(
    ("rules", "cards", "rating"),
    [
        (["feral-dead=3"], 1, (1, 1)),
        (["feral-dead=3", "behemoths=1"], 1, (2, 2)),
        (["feral-dead=6", "behemoths=2"], 2, (4, 4)),
        (["feral-dead=6", "behemoths=2", "starting-cards=1"], 3, (5, 4)),
    ],
)
def test_added_champions_and_the_cards_that_pay_for_them_count_as_even(rules, cards, rating):
    assert f"starting-cards={cards}" in mixed(*rules).scenario.rules
    assert dots(*rules) == rating


def test_free_search_tokens_and_grave_dead_balance_each_other():
    assert dots("free-search-tokens", "grave-dead") == (3, 3)
    assert suggestions("free-search-tokens", "grave-dead") == []
    assert {"free-search-tokens": 0} in suggestions("grave-dead")
    assert {"grave-dead": 0} in suggestions("free-search-tokens")


def test_example_three_dots_for_the_zombies_are_evened_by_one_rule_or_several():
    assert dots("grave-dead", "well-stocked", "heroes-replenish") == (3, 3)
    assert [len(way) for way in suggestions("grave-dead")] == [1, 1, 1]
    assert {len(way) for way in suggestions("grave-dead", "auto-spawn")} == {2}


def test_a_scenarios_own_rules_count_no_dots():
    assert dots("free-search-tokens", scenario="burn-it-to-the-ground") == (0, 0)


@pytest.mark.parametrize(
    ("scenario", "rule"),
    [
        *product(
            (DEFAULT, "plague-carriers", "one-in-the-dark"),
            ("grave-weapons", "auto-spawn", "heroes-replenish"),
        ),
        *product((DEFAULT, "plague-carriers"), ("card-pool=8",)),
    ],
)
def test_every_suggestion_is_a_legal_mix_that_narrows_the_gap(scenario, rule):
    def gap(*rules):
        heroes, zombies = dots(*rules, scenario=scenario)
        return abs(heroes - zombies)

    ways = suggestions(rule, scenario=scenario)
    assert ways
    assert all(gap(rule, *entries_of(way)) < gap(rule) for way in ways)


@pytest.mark.parametrize(
    ("scenario", "rules", "reason"),
    [
        (DEFAULT, ["grave-dead", "zombie-horde"], "both use the red figures"),
        ("plague-carriers", ["grave-dead"], "both use the red figures"),
        ("plague-carriers", ["zombie-horde"], "both use the red figures"),
        ("zombie-apocalypse", ["grave-dead"], "both use the red figures"),
        (DEFAULT, ["free-search-tokens", "exploration-tokens"], "a token in every building"),
        ("burn-it-to-the-ground", ["exploration-tokens"], "a token in every building"),
        ("one-in-the-dark", ["zombie-horde"], "the size of the zombie pool"),
        (DEFAULT, ["all-alone"], "only for a game with one Hero"),
        ("one-in-the-dark", ["salvage-tokens"], "needs 12 numbered"),
        (DEFAULT, ["grave-dead=2"], "takes no number"),
        (DEFAULT, ["plague-carriers"], "special rule"),
    ],
)
def test_a_clash_is_refused_with_its_reason(scenario, rules, reason):
    with pytest.raises(InputError, match=reason):
        mixed(*rules, scenario=scenario)


@pytest.mark.parametrize("scenario", shipped_scenarios())
def test_any_special_rule_can_be_added_to_any_scenario_unless_it_clashes(scenario):
    refusals = {}
    for name in addable_rules():
        try:
            played = mixed(name, scenario=scenario).scenario
        except InputError as error:
            refusals[name] = str(error)
        else:
            assert name in read_added([e for e in played.rules if e.split("=")[0] == name])
    reasons = ("cannot be played with", "one Hero", "numbered buildings")
    assert [told for told in refusals.values() if not any(r in told for r in reasons)] == []
    assert not {"grave-weapons", "doors", "well-stocked", "auto-spawn"} & set(refusals)


def test_growing_hungers_corners_are_laid_out_only_with_it():
    def sets(expansion):
        setups = (mixed(expansion=expansion, seed=seed) for seed in range(12))
        return {placement.section.set for setup in setups for placement in setup.placements}

    assert "growing-hunger" in sets("hunger")
    assert "growing-hunger" not in sets("advanced")
    with pytest.raises(InputError, match="needs Growing Hunger"):
        setup_for(corners=("library-corner",), expansion="advanced")
