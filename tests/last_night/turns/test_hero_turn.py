import pytest

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import deck_list
from tests.last_night.example import OTHER_TOWN, SHERIFF, TOWN, example, moving

TOGETHER = {"becky": "B4", SHERIFF: "B4"}
HERO_DECK = deck_list("heroes", ("basic",))


def test_heroes_act_one_at_a_time_in_any_order_and_once_each():
    game = example("hero-choice", {"becky": "F6", SHERIFF: "D6"}).begin_turn_of(SHERIFF, 1)
    assert not game.options("act")
    assert [option.id for option in game.skip_to("hero-choice").options()] == ["act:becky"]


def test_a_hero_moves_up_to_its_roll_and_a_large_zone_counts_as_one():
    game = moving(3, {"becky": "C6"})
    assert {"D6", "F6", "H6"} <= game.zones()
    assert "J6" not in game.zones()
    assert game.move("F6").where() == "F6"
    assert game.asked.kind == "ranged"


def test_a_hero_may_move_no_zones():
    assert moving(3).do("pass").where() == "F6"


def test_a_hero_crosses_a_wall_only_straight_through_a_door():
    assert "B5" in moving(1, {"becky": "B6"}).zones()
    assert moving(1, {"becky": "A6"}).zones() == {"B6"}


def test_entering_a_zone_with_a_zombie_ends_the_move():
    game = moving(6, {"becky": "A6"}, zombies=["B6"])
    assert game.zones() == {"B6"}
    assert game.move("B6").asked.kind == "ranged"


def test_starting_in_a_zombies_zone_does_not_hold_a_hero():
    game = moving(2, zombies=["F6"]).move("C6").skip_to("discard")
    assert not game.told(ev.FightBegan)


def test_heroes_do_not_block_each_other():
    assert {"B6", "C6"} <= moving(2, {"becky": "A6", SHERIFF: "B6"}).zones()


def test_a_hero_in_a_building_may_see_its_roll_and_search_instead():
    game = moving(2, {"becky": "B4"}, next_cards=["crowbar"])
    assert game.asked.amount == 2
    assert (game.do("search").items(), game.asked.kind) == (["crowbar"], "ranged")


def test_a_hero_outdoors_cannot_search_even_in_a_named_place():
    assert not moving(2, {"becky": "B2"}).options("search")


def test_an_item_found_is_public_and_an_event_goes_to_the_seats_secret_hand():
    game = moving(1, TOGETHER, players=5, next_cards=["crowbar", "jeb"]).do("search")
    game.begin_turn_of(SHERIFF, 1).do("search")
    theirs, ours = game.game.view(["zombies"]), game.game.view(["heroes"])
    assert theirs.figures[game.hero().id].items[0].card == "crowbar"
    assert [seat.hand for seat in theirs.seats[1:]] == [[], [""], [], []]
    assert ours.seats[2].hand == ["jeb"]


def test_a_hand_of_events_has_no_limit():
    events = ["faith", "at-last", "get-back-you-devils"] * 3
    game = moving(1, {"becky": "B4"}, hand=events, next_cards=["jeb"]).do("search")
    assert len(game.skip_to("discard").hand) == 10


@pytest.mark.parametrize(
    ("corners", "zone", "cards"),
    [
        (TOWN, "B4", {"faith"}),
        (TOWN, "E2", {"pump-shotgun"}),
        (TOWN, "K4", {"pitchfork"}),
        (TOWN, "K10", {"signal-flare"}),
        (TOWN, "K7", {"meat-cleaver"}),
        (TOWN, "G10", {"first-aid-kit"}),
        (TOWN, "I12", {"first-aid-kit"}),
        (TOWN, "A7", {"baseball-bat"}),
        (TOWN, "G1", set()),
        (TOWN, "D11", set()),
        (OTHER_TOWN, "E2", {"revolver", "pump-shotgun", "ammo"}),
        (OTHER_TOWN, "A5", set()),
        (OTHER_TOWN, "K4", set()),
    ],
)
def test_each_building_offers_its_own_pick_up(corners, zone, cards):
    game = moving(1, {"becky": zone}, corners=corners, discards=HERO_DECK)
    assert {option.pick for option in game.options("pick-up")} == cards


def test_pick_up_takes_the_card_from_the_discards_instead_of_a_draw():
    game = moving(1, {"becky": "E2"}, discards=["pump-shotgun"]).do("pick-up")
    assert (game.items(), game.discards) == (["pump-shotgun"], [])
    assert (len(game.world.decks["heroes"]), game.asked.kind) == (39, "ranged")


def test_pick_up_never_takes_from_the_deck():
    assert not moving(1, {"becky": "E2"}).options("pick-up")


def test_an_event_picked_up_is_known_to_the_zombies():
    game = moving(1, {"becky": "B4"}, hand=["jeb"], discards=["faith"]).do("pick-up")
    assert game.game.view(["zombies"]).seats[1].hand == ["", "faith"]


def test_drawing_the_last_hero_card_loses_nothing_and_the_deck_is_never_reshuffled():
    game = moving(1, TOGETHER, discards=HERO_DECK[1:]).do("search").begin_turn_of(SHERIFF, 1)
    assert (game.world.winner, game.world.decks["heroes"]) == (None, [])
    assert not game.options("search")


def test_items_are_exchanged_both_ways_with_heroes_in_the_zone():
    heroes = {**TOGETHER, "billy": "B5"}
    items = {"becky": ["crowbar"], SHERIFF: ["torch"], "billy": ["ammo"]}
    game = example("exchange", heroes, items=items)
    assert {option.card for option in game.options("give")} == {"crowbar", "torch"}
    game.do("give", "crowbar")
    assert not game.options("give", "crowbar")
    game.do("give", "torch")
    assert (game.items(), game.items(SHERIFF)) == (["torch"], ["crowbar"])


@pytest.mark.parametrize(("reply", "items"), [("give", ["torch"]), ("pass", [])])
def test_another_seats_hero_gives_up_an_item_only_by_consent(reply, items):
    game = example("exchange", TOGETHER, players=5, items={SHERIFF: ["torch"]}).do("give")
    assert game.asked.seat == 2
    assert game.do(reply).items() == items


def test_two_full_heroes_can_swap_weapons():
    items = {"becky": ["crowbar", "chainsaw"], SHERIFF: ["revolver", "pitchfork"]}
    game = example("exchange", TOGETHER, items=items).do("give", "crowbar")
    assert game.asked.passing.label == "Done"
    assert game.do("give", "revolver").skip_to("hero-choice").discards == []


def test_an_exchange_that_leaves_a_hero_overloaded_ends_with_a_discard():
    items = {"becky": ["crowbar"], SHERIFF: ["revolver", "pitchfork"]}
    game = example("exchange", TOGETHER, items=items).do("give", "crowbar").do("pass")
    assert game.do("drop", "pitchfork").items(SHERIFF) == ["revolver", "crowbar"]


def test_a_hero_makes_one_ranged_attack_a_turn():
    game = example("ranged", carrying=["revolver", "signal-flare"], zombies=["D6"])
    assert not game.use("revolver", roll=[2]).offers("signal-flare")


def test_a_shot_needs_sight_and_figures_never_block_it():
    heroes = {"becky": "H6", SHERIFF: "F6"}
    game = example("ranged", heroes, carrying=["signal-flare"], zombies=["F6", "D6", "C5"])
    assert game.offers("signal-flare", target="D6")
    assert not game.offers("signal-flare", target="C5")


def test_a_hero_can_shoot_in_its_own_zone_before_it_must_fight():
    game = example("ranged", carrying=["revolver"], zombies=["F6"]).use("revolver", roll=[4])
    assert (game.zombies, game.told(ev.FightBegan)) == ([], [])


def test_an_item_found_or_received_this_turn_may_be_used():
    found = moving(1, {"becky": "B4"}, zombies=["B5"], next_cards=["revolver"]).do("search")
    assert found.offers("revolver")
    received = example("exchange", TOGETHER, zombies=["B5"], items={SHERIFF: ["revolver"]})
    assert received.do("give").offers("revolver")


def test_no_item_serves_two_heroes_in_one_turn():
    game = example("ranged", TOGETHER, carrying=["revolver"], zombies=["B5"])
    game.use("revolver", roll=[2]).begin_turn_of(SHERIFF, 1).do("pass").do("give")
    assert not game.offers("revolver")
    assert game.why_not(figure=SHERIFF, item="revolver") == "It has already served Becky this turn."
    game.skip_to("horde").move("B4").do("pass").do("share", roll=[6, 1, 1])
    assert game.begin_turn_of(SHERIFF, 1).do("pass").offers("revolver")


def test_a_hero_fights_every_zombie_in_its_zone_and_shares_none():
    game = example("hero-fight", TOGETHER, zombies=["B4"] * 3, dice=[6, 1, 1] * 3).carry_on()
    assert [event.bout.hero for event in game.told(ev.FightBegan)] == [game.hero().id] * 3


def finding(card, carrying, heroes=None, **rest):
    game = moving(1, heroes or {"becky": "B4"}, carrying=carrying, next_cards=[card], **rest)
    return game.do("search")


def test_a_hero_carries_four_items_at_most():
    assert finding("torch", ["ammo", "ammo", "crowbar"]).asked.kind == "ranged"
    game = finding("torch", ["ammo", "ammo", "crowbar", "chainsaw"])
    assert game.asked.passing is None
    assert "four items" in game.asked.prompt
    assert game.do("drop", "ammo").items() == ["ammo", "crowbar", "chainsaw", "torch"]


def test_a_hero_carries_two_weapons_at_most():
    game = finding("revolver", ["crowbar", "chainsaw", "ammo"])
    assert {option.card for option in game.options()} == {"revolver", "crowbar", "chainsaw"}
    assert "two weapons" in game.asked.prompt


def test_signal_flare_is_outside_the_weapon_limit_but_is_one_of_the_four_items():
    assert finding("signal-flare", ["crowbar", "chainsaw"]).asked.kind == "ranged"
    assert finding("signal-flare", ["crowbar", "chainsaw", "ammo", "ammo"]).options("drop")


def test_a_hero_over_the_limit_may_first_hand_an_item_on():
    game = finding("revolver", ["crowbar", "chainsaw"], TOGETHER).do("give", "crowbar")
    assert (game.items(SHERIFF), game.discards) == (["crowbar"], [])


def test_a_hero_over_the_limit_may_first_use_an_item():
    game = finding("first-aid-kit", ["ammo", "ammo", "crowbar", "torch"], wounds={"becky": 2})
    game.use("first-aid-kit")
    assert (game.wounds(), len(game.items()), game.asked.kind) == (0, 4, "ranged")


@pytest.mark.parametrize("step", ["hero-move", "exchange", "ranged"])
def test_items_cannot_be_dropped_at_will(step):
    assert not example(step, TOGETHER, carrying=["crowbar"]).options("drop")
