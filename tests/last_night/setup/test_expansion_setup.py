"""The expansions' decks, what is house design, and the set-ups that are refused."""

from collections import Counter

import pytest
from msgspec.structs import replace

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model.catalogue import all_rules, deck_list
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.tiled.library import shipped_sections
from tests.last_night.expansions import CARTER, OPHELIA

ADVANCED = {
    "heroes": {
        4: "Dynamite; Just What I Needed",
        2: "Lighter; Gasoline; Fire Extinguisher",
        1: "Signal Flare; Old Betsy; Heroic Resolve; Hero's Rage; Blocked Windows; "
        "Escape Through the Window",
    },
    "zombies": {
        2: "I Feel Kinda Strange; Locked Door; This Could Be Our Last Night on Earth; "
        "Unnecessary Self Sacrifice",
        1: "This Can't Be Happening!; I've Got to Get to the…; Haunted by the Past; "
        "Overconfidence; Teen Angst; I Don't Trust 'em; My God, He's a Zombie; Bickering; "
        "Living Nightmare; Night That Never Ends; Rotten Bodies; There's No Time, Leave It!",
    },
}
RULES = all_rules().values()


@pytest.mark.parametrize("side", ADVANCED)
def test_each_advanced_deck_is_the_printed_twenty(side):
    deck = Counter(all_rules()[card].title for card in deck_list(side, ("advanced",)))
    assert deck == {t: n for n, titles in ADVANCED[side].items() for t in titles.split("; ")}
    assert deck.total() == 20


@pytest.mark.parametrize("side", ADVANCED)
def test_the_expansion_adds_twenty_to_each_deck_and_at_least_half_are_new_titles(side):
    added, older = deck_list(side, ("forest",)), deck_list(side, ("basic", "advanced"))
    assert len(added) == 20
    assert sum(card not in older for card in added) >= 10


@pytest.mark.parametrize(("expansion", "size"), [("basic", 40), ("advanced", 60), ("forest", 80)])
def test_each_expansion_is_shuffled_into_the_decks_before_it(expansion, size):
    decks = make_setup(shipped_sections(), seed=1, expansion=expansion).scenario.decks
    assert [len(deck_list(side, decks)) for side in ADVANCED] == [size, size]


def test_the_upgrade_decks_hold_five_five_five_and_six():
    upgrades = [rule for rule in RULES if rule.kind == "upgrade"]
    assert Counter(rule.deck for rule in upgrades) == {
        "melee": 5,
        "ranged": 5,
        "special": 5,
        "zombie": 6,
    }
    assert all(all(rule.boost) for rule in upgrades if rule.side == "heroes")
    assert sum("Once" in rule.keywords for rule in upgrades) == 5


def test_the_house_designs_among_cards_are_the_new_titles_and_the_upgrades():
    cards = [rule for rule in RULES if rule.copies or rule.kind == "upgrade"]
    new_titles = [rule.id for rule in cards if set(rule.copies) <= {"forest", "hunger"}]
    assert [rule.id for rule in cards if rule.house] == new_titles


def test_the_house_designs_among_tokens_and_special_rules():
    house = {rule.id for rule in RULES if rule.house and rule.kind in ("token", "special")}
    assert house == {
        "fallen",
        "fire",
        "fires",
        "followed",
        "heroes-mark",
        "pits-indoors",
        "rubble",
        "soaked",
        "start-together",
        "zombies-mark",
    }


def test_the_champions_abilities_are_not_house_designs():
    assert not any(
        rule.house for rule in RULES if rule.kind == "ability" and rule.side == "zombies"
    )


@pytest.mark.parametrize(
    ("choices", "expansion"),
    [
        ({}, "basic"),
        ({"scenario": "burn-em-out"}, "advanced"),
        ({"rules": ["auto-spawn"]}, "advanced"),
        ({"rules": ["behemoths"]}, "forest"),
        ({"heroes": [OPHELIA]}, "forest"),
        ({"layout": "random-set"}, "forest"),
    ],
)
def test_a_set_up_uses_the_least_expansion_that_will_do(choices, expansion):
    assert make_setup(shipped_sections(), seed=1, **choices).scenario.expansion == expansion


def test_the_two_new_heroes_come_only_with_their_expansion():
    def cast(expansion):
        setup = make_setup(shipped_sections(), seed=1, expansion=expansion)
        return {sheet.id for sheet in (*setup.heroes, *setup.reserve)}

    assert cast("forest") - cast("advanced") == {CARTER, OPHELIA}


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"layout": "maze"}, "no layout"),
        ({"layout": "dense-forest"}, "not dense-forest"),
        ({"scenario": "lost-in-the-woods", "layout": "standard"}, "layout dense-forest"),
        ({"scenario": "escape-in-the-plane", "layout": "random-set"}, "layout ring-of-forests"),
        ({"expansion": "martians"}, "no expansion"),
        ({"scenario": "burn-em-out", "expansion": "basic"}, "needs the Advanced game"),
        ({"heroes": [CARTER], "expansion": "advanced"}, "Carter needs Blood in the Forest"),
        ({"layout": "random-set", "expansion": "advanced"}, "needs Blood in the Forest"),
        ({"rules": ["feral-dead"], "expansion": "advanced"}, "needs Blood in the Forest"),
        ({"rules": ["auto-spwan"]}, "Did you mean 'auto-spawn'"),
        ({"rules": ["feral-dead=4"]}, "takes 3, 6, unlimited, not 4"),
        ({"rules": ["auto-spawn=2"]}, "takes no number"),
        ({"rules": ["card-pool=many"]}, "whole number"),
        ({"mission": "gather-supplies"}, "no mission"),
        ({"layout": "standard", "corners": ["mine-corner"]}, "only town corners"),
        ({"scenario": "lost-in-the-woods", "corners": ["farm-corner"]}, "only forest corners"),
        ({"layout": "standard", "corners": ["creek-side"]}, "no place for a side"),
    ],
)
def test_a_mix_that_cannot_be_played_is_refused_with_the_reason(wrong, message):
    with pytest.raises(InputError, match=message):
        make_setup(shipped_sections(), seed=1, **wrong)


@pytest.mark.parametrize(
    ("scenario", "needed"), [("salvage-mission", 12), ("lost-in-the-woods", 6)]
)
def test_more_tokens_than_places_is_refused_with_the_reason(scenario, needed):
    sections = {
        name: replace(section, places=()) if section.shape == "corner" else section
        for name, section in shipped_sections().items()
    }
    with pytest.raises(InputError, match=f"needs {needed} numbered .* this board has 0"):
        make_setup(sections, seed=1, scenario=scenario)
