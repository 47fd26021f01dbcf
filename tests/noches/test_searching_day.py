"""The Searching Day, and carrying."""

from lnoe_gui.engine.decision import Attempt
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.game import Game
from lnoe_gui.noches.opening import bare_state
from tests.noches.example import (
    INES,
    LUCIA,
    PLAIN,
    TOMAS,
    blood,
    cards,
    carriers,
    events,
    held_id,
    offered,
    table,
    take,
    world,
)


def test_five_cards_form_the_central_line():
    assert world(table(step="reveal", next_cards=PLAIN)).line == PLAIN


def test_an_event_is_resolved_removed_from_the_game_and_replaced():
    game = table(step="reveal", next_cards=["killing-frost", *PLAIN])
    assert (blood(game), world(game).line) == ([10, 10], PLAIN)
    assert world(game).removed == ["killing-frost"]
    assert "killing-frost" not in world(game).piles["street"] + world(game).discards


def test_players_act_once_each_clockwise_from_the_leader():
    game = take(table(lucia=[], leader="tomas", next_cards=["fledgling"]), "rest", "rest", "rest")
    assert [event.seat for event in events(game, ev.Rested)] == [TOMAS, LUCIA, INES]
    assert game.decision.kind == "flee"


def test_rescuing_a_survivor_costs_its_blood_and_leaves_a_gap():
    game = take(table(line=PLAIN), "rescue neighbour")
    assert (blood(game), cards(game)) == ([17, 20], ["neighbour"])
    assert world(game).line == ["", *PLAIN[1:]]


def test_a_bought_object_is_equipped():
    game = take(table(line=PLAIN), "buy torch")
    assert (blood(game), carriers(game)) == ([18, 20], {"torch": "ines"})


def test_nobody_can_spend_their_last_blood():
    game = table(line=["neighbour", "torch"], blood={"ines": 3})
    assert offered(game) == ["buy torch", "rest"]
    assert "would kill you" in game.why_not(Attempt(card="neighbour")).reason
    assert game.why_not(Attempt(card="torch")) is None


def test_the_character_carries_two_objects_and_a_survivor_one():
    game = take(table(["neighbour", "torch", "stake"], line=PLAIN), "buy kitchen-knife")
    assert sorted(carriers(game).values()) == ["ines", "ines", "neighbour"]


def test_buying_with_no_free_slot_discards_another_object():
    game = take(table(["torch", "stake", "plaster"], line=PLAIN), "buy revolver")
    assert offered(game) == ["discard torch", "discard stake"]
    take(game, "discard stake")
    assert cards(game) == ["torch", "plaster", "revolver"]
    assert world(game).piles["church"].count("stake") == 2


def test_a_two_handed_object_fills_both_of_the_characters_hands():
    game = take(table(["torch", "stake"], line=["wood-axe"]), "buy", "discard torch")
    assert cards(game) == ["wood-axe"]


def test_only_a_discard_that_makes_room_is_offered():
    game = take(table(["neighbour", "shotgun", "torch"], line=["wood-axe"]), "buy")
    assert carriers(game) == {"torch": "neighbour", "wood-axe": "ines"}


def test_objects_are_shared_out_to_those_who_use_them_best():
    game = take(table(["constable", "nun", "revolver", "stake"], line=PLAIN), "buy revolver")
    team = world(game).teams[INES]
    loads = {m.card: [each.card for each in team.carried_by(m.id)] for m in team.members}
    assert loads == {"ines": ["revolver"], "constable": ["revolver"], "nun": ["stake"]}


def test_objects_can_be_redistributed_without_using_up_the_action():
    game = take(table(["neighbour", "torch", "revolver"]), "rearrange")
    assert carriers(game) == {"torch": "neighbour", "revolver": "ines"}
    game.answer(f"move:{held_id(game, 'revolver')}:{held_id(game, 'neighbour')}")
    assert carriers(game) == {"torch": "ines", "revolver": "neighbour"}
    take(game, "best", "pass")
    assert carriers(game) == {"torch": "neighbour", "revolver": "ines"}
    assert (game.decision.seat, game.decision.kind) == (INES, "search")


def test_redistributing_cannot_break_a_rule():
    game = take(table(["neighbour", "wood-axe", "torch"]), "rearrange")
    assert offered(game) == ["pass"]
    axe, neighbour = held_id(game, "wood-axe"), held_id(game, "neighbour")
    assert "both hands" in game.why_not(Attempt(item=axe, figure=neighbour)).reason
    assert "free hand" in game.why_not(Attempt(item=held_id(game, "torch"), figure=INES)).reason


def test_objects_cannot_be_given_to_other_players():
    game = take(table(["neighbour", "torch"], ["nun", "stake"]), "rearrange")
    assert {option.figure for option in game.decision.options} == {INES, None}
    assert "between players" in game.why_not(Attempt(item=held_id(game, "stake", TOMAS))).reason


def test_exploring_replaces_the_line_with_as_many_of_the_locations_cards():
    game = take(table(line=["church", "torch", "revolver"]), "buy torch", "explore")
    assert [game.setup.card[card].home for card in world(game).line] == ["church"] * 2
    assert world(game).discards == ["church", "revolver"]


def test_the_street_makes_up_what_a_location_lacks():
    team = ["nun", "bell-ringer", "stake", "stake"]
    game = take(table(team, line=["church", *PLAIN[:4]], next_cards=["miner", "suitor"]), "explore")
    assert sorted(world(game).line[:3]) == ["crucifix", "holy-water", "rosary"]
    assert world(game).line[3:] == ["miner", "suitor"]


def test_after_exploring_a_player_buys_or_rests_and_never_explores_again():
    team = ["nun", "bell-ringer", "stake", "stake", "crucifix", "rosary"]
    game = take(table(team, line=["church", "torch"], next_cards=["school"]), "explore")
    assert offered(game) == ["buy holy-water", "rearrange", "rest"]
    assert "After exploring" in game.why_not(Attempt(kind="explore", card="school")).reason
    assert "explore school" in offered(take(game, "rest"))


def test_an_event_in_a_location_affects_every_player():
    game = table(["revolver"], ["revolver"], line=["shop"], next_cards=["damp-powder"])
    take(game, "explore")
    assert cards(game, INES) == cards(game, TOMAS) == []


def test_the_first_visit_shuffles_a_locations_vampire_into_the_deck():
    first = take(table(line=["church"]), "explore")
    assert "fallen-bishop" in world(first).vampires
    again = take(table(line=["church"], explored=["church"]), "explore")
    assert world(again).vampires.count("fallen-bishop") == 1


def test_resting_gives_two_blood():
    assert blood(take(table(), "rest")) == [22, 20]


def test_the_day_ends_by_discarding_the_line_and_advancing_the_calendar():
    game = take(table(line=PLAIN, next_cards=["fledgling"]), "rest", "rest")
    assert (world(game).line, world(game).discards, world(game).day) == ([], PLAIN, 2)


def test_a_locations_cards_go_back_to_its_own_pile():
    game = table(line=["church", "torch"], next_cards=["fledgling"])
    before = list(world(game).piles["church"])
    take(game, "explore", "rest", "rest")
    assert (world(game).piles["church"], world(game).discards) == (before, ["church", "torch"])


def test_an_empty_street_deck_is_made_again_from_its_discards():
    setup = table().setup
    state = bare_state(setup)
    state.world.piles["street"], state.world.discards = ["miner"], ["torch", "suitor"]
    game = Game(setup, state)
    assert events(game, ev.Reshuffled) and sorted(world(game).line) == ["miner", "suitor", "torch"]
