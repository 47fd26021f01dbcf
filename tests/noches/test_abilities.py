"""The Ability Description, line by line."""

import pytest

from lnoe_gui.engine.decision import Attempt
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.feeding import feeding_cost
from lnoe_gui.noches.strength import might_of
from tests.noches.example import (
    CARDS,
    INES,
    PLAIN,
    TOMAS,
    at,
    blood,
    cards,
    carriers,
    events,
    fight,
    held_id,
    offered,
    score,
    table,
    take,
    world,
)


def after(event, *teams, **more):
    return table(*teams, step="reveal", next_cards=[event, *PLAIN, "fledgling"], **more)


def hit(game, seat=INES):
    return might_of(game.setup, world(game), world(game).teams[seat]).faces[3]


def attack(vampire, die, team):
    game = take(fight(vampire, [die, 1], team), "fight")
    return events(game, ev.Attacked)[0].strength


def cost(*team):
    game = table(team)
    return feeding_cost(game.setup, world(game).teams[INES])


def test_players_cannot_flee_this_turn():
    assert ev.Stood(TOMAS, "no-escape") in take(after("blizzard"), "rest", "rest").events
    assert ev.Stood(TOMAS, "no-escape") in fight("stalker", []).events


def test_move_the_calendar_four_days_forward():
    game = after("lost-days")
    assert (world(game).day, game.decision.kind) == (5, "search")


def test_one_more_strength_to_all_players_for_this_turn_but_not_on_a_lousy_roll():
    game = take(after("bonfire", dice=[1, 4]), "rest", "rest", "fight")
    assert [event.strength for event in events(game, ev.Attacked)] == [2, 3]
    assert world(game).in_force == world(game).removed[1:]


def test_it_costs_one_more_blood_to_feed_this_survivor():
    assert cost("miner") == 2 + 3


def test_does_not_need_to_be_fed():
    assert cost("sheepdog") == 2


def test_reduce_by_one_the_cost_of_feeding_every_character():
    assert cost("cook", "miner", "sheepdog") == 1 + 1 + 2
    assert cost("cook", "camp-stove") == 0


def test_this_character_can_carry_two_objects_or_one_two_handed():
    assert sorted(carriers(table(["miner", "wood-axe", "shotgun"])).values()) == ["ines", "miner"]
    assert carriers(table(["miner", "shotgun", "torch", "stake"]))["stake"] == "miner"


def test_this_object_requires_both_hands():
    assert cards(take(table(["wood-axe"], line=["torch"]), "buy")) == ["torch"]


def test_this_character_cannot_carry_objects():
    game = take(table(["kid", "wood-axe"], line=["torch"]), "buy")
    assert cards(game) == ["kid", "torch"]


def test_this_object_requires_no_hands():
    assert cards(take(table(["wood-axe"], line=["plaster"]), "buy")) == ["wood-axe", "plaster"]


def test_pay_two_blood_for_two_strength():
    game = take(fight("fledgling", [4, 1], ["athlete"]), "fight")
    assert (game.decision.kind, game.decision.amount) == ("frenzy", 2)
    take(game, "frenzy")
    assert events(game, ev.FightDecided) == [ev.FightDecided("fledgling", True, 7, 6)]
    assert blood(game) == [20 - 2 + 3, 23]


def test_blood_can_also_buy_the_trophy():
    game = take(fight("fledgling", [6, 4], [], ["athlete"]), "fight", "frenzy")
    assert world(game).teams[TOMAS].trophies == ["fledgling"]


@pytest.mark.parametrize(("dice", "total"), [([1, 6], 20), ([6, 4], 20), ([4, 1], 2)])
def test_blood_is_not_asked_for_on_a_lousy_roll_a_settled_fight_or_from_the_dying(dice, total):
    game = take(fight("fledgling", dice, ["athlete"], blood={"ines": total}), "fight")
    assert events(game, ev.FightDecided)


def test_the_card_with_this_symbol_grants_two_strength_and_two_points():
    alone, paired = table(["cartridges"]), table([], ["revolver", "cartridges", "cartridges"])
    assert (hit(alone), score(alone).abilities) == (2, 0)
    assert (hit(paired, TOMAS), score(paired, TOMAS).abilities) == (2 + 2 + 2, 2)


def test_each_rescued_survivor_grants_an_additional_point():
    assert score(at({"lucia": ["nun", "kid"], "ines": ["miner"]})).abilities == 2


def test_one_more_strength_for_each_female_main_character():
    assert hit(table(["suitor"], lucia=[])) == 2 + 2
    assert hit(table(["suitor"], lucia=[], blood={"lucia": 0})) == 2 + 1


def test_immune_to_objects_with_this_symbol():
    team = ["constable", "shotgun", "cartridges", "stake"]
    assert attack("fledgling", 4, team) == 2 + 1 + 2 + 2 + 1 + 2
    assert attack("mist-walker", 4, team) == attack("mist-walker", 3, team) == 2 + 1 + 2


def test_discard_cards_with_this_symbol():
    game = after("rats", ["tinned-food", "stake"], ["smoked-ham"])
    assert (cards(game, INES), cards(game, TOMAS)) == (["stake"], [])


def test_a_bite_can_discard_cards_with_a_symbol():
    game = take(fight("butcher", [6, 1], ["smoked-ham"], ["smoked-ham"], explored=["shop"]), "flee")
    assert (cards(game, INES), cards(game, TOMAS)) == ([], ["smoked-ham"])


def test_rolling_a_three_is_lousy():
    assert attack("bat-swarm", 3, ["stake"]) == attack("fledgling", 3, ["shotgun"]) == 2
    assert attack("bat-swarm", 4, ["stake"]) == 4


@pytest.mark.parametrize(("die", "strength", "left"), [(5, 4, ["torch"]), (6, 6, [])])
def test_rolling_a_six_discards_this_card(die, strength, left):
    game = take(fight("fledgling", [die, 1], ["torch"]), "fight")
    assert (events(game, ev.Attacked)[0].strength, cards(game)) == (strength, left)


def test_all_players_lose_one_life():
    assert blood(after("killing-frost")) == [10, 10]


def test_discard_this_card_to_pay_for_one_life():
    game = take(after("killing-frost", ["plaster"]), "use plaster")
    assert (blood(game), cards(game)) == ([20, 10], [])


def test_a_card_that_stands_for_a_life_is_spent_to_survive_a_loss_of_blood():
    game = take(fight("fledgling", [1, 1], ["plaster"], blood={"ines": 3}), "fight")
    assert (blood(game)[INES], cards(game)) == (3 + 10 - 4, [])


def test_one_more_strength_while_carrying_an_object_with_this_symbol():
    assert hit(table(["revolver", "revolver"])) == 2 + 4 + 1
    game = take(table(["neighbour", "revolver"]), "rearrange", "move")
    assert hit(game) == 2 + 1 + 2


def test_this_object_can_only_be_equipped_to_the_main_character():
    game = take(table(["nun", "crucifix"]), "rearrange")
    assert (carriers(game), offered(game)) == ({"crucifix": "ines"}, ["pass"])
    attempt = Attempt(item=held_id(game, "crucifix"), figure=held_id(game, "nun"))
    assert "main character" in game.why_not(attempt).reason


def test_discard_for_two_more_on_the_flee_roll():
    game = take(fight("fledgling", [2, 1], [], ["snowshoes"]), "flee", "use snowshoes")
    assert events(game, ev.Fled) and cards(game, TOMAS) == []
    too_low = take(fight("fledgling", [1, 1, 1], [], ["snowshoes"]), "flee")
    assert not events(too_low, ev.Fled) and cards(too_low, TOMAS) == ["snowshoes"]


def test_discard_to_feed_all_the_players_characters():
    game = table(["miner", "nun", "tinned-food"], step="night", day=6, next_cards=PLAIN)
    take(game, "meal")
    assert (blood(game), cards(game)) == ([20, 18], ["miner", "nun"])


def test_no_event_or_bite_can_discard_a_survivor_by_its_symbol():
    spoiled = {card.target for card in CARDS if "spoil" in card.abilities}
    assert not [c.id for c in CARDS if c.kind == "survivor" and spoiled.intersection(c.symbols)]
