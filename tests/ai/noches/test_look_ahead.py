"""What `hard` sees coming, and the forecast of the sunrise."""

import pytest

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.ai.noches.sunrise import sunrise_chance
from lnoe_gui.noches.odds import fight_odds
from tests.noches.example import PLAIN, at, fight, table, take, world

STRONG = ["miner", "wood-axe", "stake", "revolver"]


def advice(game, level="hard"):
    return player_for(level).advise(turn_for(game))


def chance(game, seat=0):
    return sunrise_chance(game.setup, game.view([seat]), game.decision, range(game.setup.players))


@pytest.mark.parametrize(("coming", "wanted"), [("countess", "rescue:0"), ("fledgling", "rest")])
def test_hard_prepares_for_the_bite_of_the_vampire_that_is_left(coming, wanted):
    game = table(day=29, line=["suitor"], blood={"ines": 6})
    turn = turn_for(game)
    turn.view.vampires[:], turn.view.returning[:] = [], [coming]
    assert player_for("hard").choose(turn) == wanted


def test_hard_throws_a_last_fight_whose_bite_kills_the_player_in_front():
    def at_the_push(rivals_blood):
        trophies = {"tomas": ["brute", "stalker", "bat-swarm"] * 2}
        given = {"day": 30, "trophies": trophies, "blood": {"tomas": rivals_blood}}
        game = fight("fledgling", [4, 1], ["athlete", "wood-axe", "revolver"], **given)
        return take(game, "fight")

    assert "frenzy" in advice(at_the_push(20)).option
    thrown = advice(at_the_push(3))
    assert thrown.option == "pass" and "rivals" in thrown.reason


def test_the_sunrise_is_likelier_with_strength_with_blood_and_with_few_nights_left():
    poor = {"ines": 6, "tomas": 6}
    bare = chance(table(day=21, blood=poor))
    assert 0 < bare < chance(table(STRONG, day=21, blood=poor)) < 1
    assert bare < chance(table(day=21))
    assert bare < chance(table(day=29, blood=poor))


def test_every_seat_has_the_same_forecast_whatever_the_missions():
    games = [table(day=25, line=PLAIN, missions={"tomas": m}) for m in ("slayer", "arsenal")]
    assert len({chance(game, seat) for game in games for seat in (0, 1)}) == 1


@pytest.mark.parametrize("roll", [1, 6])
def test_the_forecast_of_a_last_deadly_fight_is_its_odds_and_then_its_outcome(roll):
    game = fight("fledgling", [roll, roll], ["revolver"], day=30, blood={"ines": 2, "tomas": 2})
    assert 0 < chance(game) == pytest.approx(fight_odds(game.setup, world(game)).plain) != 1
    assert chance(take(game, "fight")) == (roll == 6)


def test_the_forecast_counts_a_feeding_before_it_is_paid():
    team = {"ines": ["neighbour", "constable"]}
    game = at(team, step="night", day=20, blood={"ines": 12})
    before = chance(game)
    unfed = at(team, step="reveal", day=21, blood={"ines": 12}, next_cards=PLAIN)
    assert game.decision.kind == "feed" and before < chance(unfed)
    assert before == pytest.approx(chance(take(game, "feed")), abs=0.05)
