"""Solitaire and Hardcore."""

import pytest

from lnoe_gui.engine.decision import Attempt
from lnoe_gui.noches import events as ev
from tests.noches.example import (
    INES,
    LUCIA,
    PLAIN,
    TOMAS,
    at,
    blood,
    cards,
    events,
    held_id,
    offered,
    table,
    take,
    world,
)


def solitaire(**more):
    return at({"ines": ["neighbour", "constable"]}, mode="solitaire", **more)


def revolt(victim=(), first="rest", **more):
    """Tomás has taken the card, and the day is over."""
    game = table(victim, lucia=[], mode="hardcore", next_cards=["fledgling", *PLAIN], **more)
    return take(game, first, "revolt", "rest")


def test_solitaire_has_two_actions_a_day_which_may_be_the_same():
    game = take(solitaire(next_cards=["fledgling", *PLAIN]), "rest")
    assert (game.decision.kind, world(game).day) == ("search", 1)
    assert len(events(take(game, "rest"), ev.Rested)) == 2 and world(game).day == 3


def test_in_solitaire_exploring_and_buying_there_is_one_action():
    game = take(solitaire(line=["church"], next_cards=["stake"]), "explore", "buy stake")
    assert (game.decision.kind, game.decision.amount) == ("search", 1)


def test_in_solitaire_vampires_are_doubled_and_you_cannot_flee():
    game = solitaire(step="vampire", next_cards=["fledgling", *PLAIN])
    assert ev.VampireAppeared("fledgling", 6) in game.events
    assert events(game, ev.Stood) == [ev.Stood(INES, "leader")]


def test_solitaire_is_won_by_reaching_the_end_with_all_three():
    assert solitaire(step="night", day=30).winner == "humans"


def test_solitaire_is_lost_with_any_of_the_three():
    game = solitaire(step="night", day=6)
    assert "lose the game" in game.decision.options[-1].label
    assert take(game, "abandon constable").winner == "vampires"


def test_in_solitaire_a_later_survivor_may_be_given_up():
    game = solitaire(line=["miner"], next_cards=["countess", *PLAIN])
    take(game, "rescue", "rest", "sacrifice miner")
    assert (game.winner, cards(game)) == (None, ["neighbour", "constable"])


def test_the_revolt_card_is_only_in_hardcore():
    game = take(table(), "rest")
    assert offered(game) == ["rest"] and "Hardcore" in game.why_not(Attempt(card="revolt")).reason


def test_any_one_player_but_the_leader_may_give_up_their_turn_for_the_revolt():
    game = table(lucia=[], mode="hardcore")
    assert "Leader" in game.why_not(Attempt(kind="revolt")).reason
    take(game, "rest", "revolt")
    assert (game.decision.seat, blood(game)[TOMAS]) == (LUCIA, 20)
    assert "already" in game.why_not(Attempt(kind="revolt")).reason


def test_a_revolt_discards_a_survivor_without_objects():
    assert cards(take(revolt(["nun"]), "strike nun")) == []


@pytest.mark.parametrize(
    ("team", "first", "safe", "reason"),
    [
        (["kid"], "rest", "kid", "the Kid"),
        (["nun", "torch"], "rest", "nun", "carrying"),
        ([], "rescue", "miner", "rescued this turn"),
    ],
)
def test_a_revolt_spares_the_kid_the_armed_and_the_newly_rescued(team, first, safe, reason):
    game = revolt(team, first, line=["miner"])
    assert f"strike {safe}" not in offered(game)
    assert reason in game.why_not(Attempt(item=held_id(game, safe))).reason


def test_a_revolt_discards_an_object():
    assert cards(take(revolt(["nun", "torch"]), "strike torch")) == ["nun"]


def test_a_revolt_removes_three_blood_unless_that_would_kill():
    game = revolt(blood={"lucia": 1})
    assert [option.id for option in game.decision.options] == ["bleed:0", "pass"]
    assert "would kill" in game.why_not(Attempt(target=LUCIA)).reason
    assert blood(take(game, "bleed"))[INES] == 19


def test_neither_player_in_a_revolt_can_flee_and_the_card_then_returns():
    game = revolt()
    game.answer("bleed:2")
    assert [event.cause for event in events(game, ev.Stood)] == ["leader", "revolt", "revolt"]
    assert "revolt revolt" in offered(take(game, "rest"))


def test_a_revolt_that_is_called_off_holds_nobody():
    game = take(revolt(), "pass")
    assert (game.decision.seat, game.decision.kind) == (TOMAS, "flee")
