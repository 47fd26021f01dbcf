"""Every choice comes with a line or two that say why."""

from itertools import islice

import pytest

from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import LEVELS, player_for
from lnoe_gui.words import a_chance
from tests.ai.last_night.matches import HASTY, decisions, new_game, player
from tests.last_night.example import GROAN, fight, moving


def reason(example):
    return player_for("normal").advise(turn_for(example.game)).reason


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["die-zombies-die", "escape-in-the-plane", "burn-em-out"])
def test_advice_is_the_choice_itself_with_one_short_sentence(scenario):
    game, reasons = new_game(3, scenario=scenario), set()
    for _, option in decisions(game):
        advice = player_for("normal").advise(turn_for(game))
        assert advice.option == option.id
        assert advice.reason[0].isupper() or advice.reason[0].isdigit()
        assert advice.reason.endswith(".") and len(advice.reason) <= 110
        assert not set(advice.reason) & set("\n{}")
        reasons.add(advice.reason)
    assert len(reasons) > 15


@pytest.mark.slow
def test_the_planner_explains_what_it_does_instead():
    game, reasons = new_game(3, scenario="escape-in-the-truck"), set()
    for _, option in islice(decisions(game, HASTY), 120):
        advice = player(HASTY).advise(turn_for(game))
        assert advice.option == option.id and len(advice.reason) <= 170
        reasons.add(advice.reason)
    assert any(reason.startswith("Played out") for reason in reasons)
    assert any(" in 10." in reason for reason in reasons)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_gives_a_reason(level):
    assert player_for(level).advise(turn_for(moving(3).game)).reason


def test_a_fight_card_is_explained_by_its_odds():
    # Two more dice must show a 4 or better: 1 - (3/6)².
    assert "75% chance to wound" in reason(fight([4, 2], [3], zombie_hand=[GROAN]))


def test_a_chance_has_the_article_that_it_is_spoken_with():
    articles = [a_chance(share / 100).split()[0] for share in (1, 8, 11, 18, 50, 83, 100)]
    assert articles == ["a", "an", "an", "an", "a", "an", "a"]
