"""Objects change hands at any time, and nobody is stopped for it in vain."""

import pytest
from msgspec.structs import replace

from lnoe_gui.ai.levels import player_for, turn_for
from lnoe_gui.noches import events as ev
from tests.noches.example import (
    CARDS,
    INES,
    PLAIN,
    TOMAS,
    carriers,
    events,
    fight,
    held_id,
    offered,
    table,
    take,
)


def revolt_against(team, **more):
    game = table(team, mode="hardcore", next_cards=["fledgling", *PLAIN], **more)
    return take(game, "rest", "revolt")


def give(game, thing, member):
    game.answer(f"move:{held_id(game, thing)}:{held_id(game, member)}")
    return game


def asked(game):
    return game.decision.seat, game.decision.kind


def test_a_survivor_can_be_shielded_once_the_revolt_is_taken():
    game = revolt_against(["constable", "miner", "revolver", "tinned-food"])
    assert asked(game) == (INES, "guard")
    give(give(game, "tinned-food", "miner"), "revolver", "constable")
    assert asked(game) == (TOMAS, "revolt")
    assert {"strike miner", "strike constable"}.isdisjoint(offered(game))


def test_passing_leaves_the_survivor_exposed():
    game = take(revolt_against(["miner", "tinned-food"]), "pass")
    assert "strike miner" in offered(game)


@pytest.mark.parametrize(
    "team",
    [
        ["neighbour"],
        ["neighbour", "torch"],
        ["neighbour", "wood-axe"],
        ["neighbour", "crucifix"],
        ["neighbour", "neighbour", "torch"],
        ["sheepdog", "torch"],
        ["kid", "torch"],
    ],
)
def test_nobody_is_stopped_before_a_revolt_who_could_shield_nobody(team):
    assert asked(revolt_against(team)) == (TOMAS, "revolt")


def test_the_leader_takes_a_shield_back_before_rolling():
    game = give(revolt_against(["neighbour", "revolver"], dice=[4, 4]), "revolver", "neighbour")
    take(game, "bleed")
    assert asked(game) == (INES, "arm") and not events(game, ev.Attacked)
    take(game, "best")
    assert events(game, ev.Attacked)[0].strength == 2 + 1 + 2 + 1


def test_objects_can_be_shared_out_against_this_vampires_immunity():
    symbols = {"holy-water": ("holy", "fire")}
    cards = tuple(replace(c, symbols=symbols.get(c.id, c.symbols)) for c in CARDS)
    game = fight("brute", [4, 1], ["nun", "stake", "holy-water"], cards=cards)
    assert carriers(game)["stake"] == "nun"
    take(game, "fight", "best")
    assert events(game, ev.Equipped)[-1].carriers == (INES, held_id(game, "nun"))
    assert events(game, ev.Attacked)[0].strength == 2 + 1 + 2 + 1


def test_nobody_is_stopped_before_a_fight_that_more_strength_cannot_turn():
    game = table(["neighbour", "revolver"], next_cards=["countess", *PLAIN], day=21)
    take(give(take(game, "rearrange"), "revolver", "neighbour"), "pass", "rest", "rest")
    take(game, "fight")
    assert events(game, ev.Attacked)


TEAM = ["athlete", "torch", "snowshoes"]


@pytest.mark.parametrize(
    ("kind", "reach"),
    [
        ("feed", lambda: table(TEAM, step="night", day=6)),
        ("lose-life", lambda: table(TEAM, step="reveal", next_cards=["killing-frost", *PLAIN])),
        ("getaway", lambda: take(fight("fledgling", [2], [], TEAM), "flee")),
        ("frenzy", lambda: take(fight("fledgling", [4, 1], TEAM, day=12), "fight")),
        ("revolt", lambda: take(table([], TEAM, mode="hardcore"), "rest", "revolt")),
    ],
)
def test_objects_can_be_rearranged_before_answering(kind, reach):
    game = reach()
    before = game.decision
    assert before.kind == kind and "rearrange" not in (offered(game)[0], offered(game)[-1])
    take(game, "rearrange", "move", "pass")
    assert game.decision == before and events(game, ev.Equipped)[-1].by_hand


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_computer_shields_its_best_survivor_and_rearms(level):
    game = revolt_against(["neighbour", "miner", "revolver"], cards=None)
    player = player_for(level)
    while game.decision.kind == "guard":
        game.answer(player.choose(turn_for(game)))
    assert carriers(game) == {"revolver": "miner"}
    take(game, "bleed")
    game.answer(player.choose(turn_for(game)))
    assert carriers(game) == {"revolver": "ines"}
