import pytest

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import deck_list
from tests.last_night.example import (
    CHURCH,
    GROAN,
    HATE,
    JOSEPH,
    SHERIFF,
    TAKEN,
    drawing,
    example,
    fight,
    moving,
)

CHURCH_ZONES = ["A4", "A5", "B3", "B4", "B5", "C4", "C5"]
START_CARDS = ["lights-out", "relentless-advance", "cornered"]


def horde(*zombies, heroes=None, **rest):
    return example("zombie-move", heroes, zombies=zombies, **rest)


def test_shamble_moves_a_zombie_up_to_d6_zones_instead_of_its_move():
    game = horde("A1", heroes={"becky": "L12"}).play("shamble", roll=[3])
    assert {"B1", "D1", "A4"} <= game.zones()
    assert "E1" not in game.zones()
    assert game.move("D1").zombies == ["D1"]
    assert game.zones() == set()


def test_shamble_obeys_hunger_at_every_step():
    game = horde("A1", heroes={"becky": "C1"}).play("shamble", roll=[3])
    assert "C1" in game.zones()
    assert "D1" not in game.zones()
    assert horde("B1", heroes={"becky": "C1"}).play("shamble", roll=[6]).zones() == {"C1"}


def test_shamble_is_not_for_a_zombie_that_has_moved_or_is_with_a_hero():
    assert not horde("A1", "F6").move("B1").offers("shamble")


def test_a_cancelled_shamble_leaves_the_zombie_its_usual_move():
    game = horde("A1", hand=["jeb"]).play("shamble").play("jeb", label="Cancel")
    assert game.zones() == {"B1", "A2", "B2"}


def test_shamble_works_on_either_colour():
    game = horde(players=4, brown_zombies=["A1"]).play("shamble", roll=[3]).move("D1").do("pass")
    assert (game.zombies, game.asked.seat, game.zones()) == (["D1"], 1, set())


def test_uuuurrrggghh_gives_the_zombie_two_more_dice():
    game = fight([5, 5], [1], zombie_hand=[GROAN]).play(GROAN, roll=[2, 6])
    assert (game.dice, game.outcome) == (([5, 5], [1, 2, 6]), "hero-wounded")


def test_undead_hate_the_living_re_rolls_the_hero_dice_that_the_zombies_pick():
    game = fight([6, 2], [3], zombie_hand=[HATE]).play(HATE)
    assert game.asked.seat == 0
    assert game.do("reroll", dice=(0,), roll=[1]).dice == ([1, 2], [3])


def test_braaains_adds_one_to_the_zombies_highest_die():
    game = horde("F6", zombie_hand=["cornered", "braaains"]).play("cornered")
    game.do("pass", roll=[5, 1, 2, 5, 3]).play("braaains")
    assert game.dice == ([5, 1], [2, 6, 3])


def test_my_god_theyve_taken_the_fills_each_empty_zone_with_a_zombie_that_cannot_move():
    game = drawing(TAKEN, {"becky": "B4"}, CHURCH, zombies=["A5"])
    assert game.zombies == [zone for zone in CHURCH_ZONES if zone != "B4"]
    assert game.in_play == [TAKEN]
    assert {option.figure for option in game.options("move")} == {game.game.table.zombies[0].id}


def test_a_short_pool_fills_the_zones_that_the_zombies_choose():
    game = drawing(TAKEN, dice=CHURCH, zombies=["L1"] * 13).do("occupy", zone="C5")
    assert game.zombies == ["C5", *["L1"] * 13]


def test_heroes_cannot_enter_a_taken_over_building():
    game = drawing(TAKEN, {"becky": "C3"}, CHURCH, zombies=["L1"] * 14).begin_turn_of("becky", 6)
    assert game.zones().isdisjoint(CHURCH_ZONES)
    assert game.why_not(zone="C4") == "No Hero can enter the Church: it is Taken Over."


def test_a_hero_in_a_taken_over_building_need_not_leave_but_cannot_search_or_pick_up():
    game = drawing(TAKEN, {"becky": "B4"}, CHURCH, zombies=["L1"] * 14, discards=["faith"])
    game.begin_turn_of("becky", 2)
    assert {option.kind for option in game.options()} == {"move", "lay-path", "pass"}
    assert {"A5", "C3"} <= game.zones()
    assert "Taken Over" in game.why_not(kind="search")


def test_cancelling_a_take_over_opens_the_building_and_leaves_its_zombies():
    game = drawing(TAKEN, {"becky": "C3"}, CHURCH, hand=["at-last"])
    game.skip_to("hero-choice").play("at-last").begin_turn_of("becky", 1)
    assert "C4" in game.zones()
    assert game.zombies == CHURCH_ZONES


def test_oh_the_horror_draws_three_and_the_hand_is_cut_down_at_the_next_start():
    game = drawing("oh-the-horror")
    assert len(game.world.seats[0].hand) == 6
    game.skip_to("discard")
    for _ in range(2):
        assert game.asked.passing is None
        game.do("discard")
    assert len(game.world.seats[0].hand) == 4
    assert game.asked.passing


def test_oh_the_horror_plays_the_immediate_cards_that_it_draws():
    game = drawing("oh-the-horror", next_cards=["heavy-rain"])
    assert (game.in_play, len(game.world.seats[0].hand)) == (["heavy-rain"], 5)


def test_surprise_attack_puts_a_pool_zombie_with_any_hero_in_a_building():
    game = drawing("surprise-attack", {"becky": "B4", SHERIFF: "E2", "billy": "F6"})
    assert {option.label for option in game.options()} == {"Becky", "Sheriff"}
    assert game.do("ambush", target=SHERIFF).zombies == ["E2"]


def test_surprise_attack_does_nothing_with_no_hero_indoors_or_an_empty_pool():
    assert drawing("surprise-attack").zombies == []
    assert drawing("surprise-attack", {"becky": "B4"}, zombies=["L1"] * 14).zombies == ["L1"] * 14


def test_new_spawning_pit_opens_a_pit_in_any_zone_of_a_random_building():
    game = drawing("new-spawning-pit", dice=CHURCH)
    assert game.zones("pit") == set(CHURCH_ZONES)
    assert game.do("pit", zone="B4").skip_to("spawn").zones("spawn") == {
        *("A1", "L1", "A12", "L12"),
        "B4",
    }


def test_a_cancelled_new_spawning_pit_takes_its_pit_with_it():
    game = drawing("new-spawning-pit", dice=CHURCH, hand=["jeb"]).do("pit", zone="B4")
    assert "B4" not in game.play("jeb", label="Cancel").skip_to("spawn").zones("spawn")


def test_a_town_overrun_discards_the_top_ten_hero_cards():
    game = example("draw", zombie_hand=["shamble"] * 3, next_cards=["a-town-overrun"])
    deck = list(game.world.decks["heroes"])
    game.do("pass")
    assert game.world.decks["heroes"] == deck[:30]
    assert game.world.discards["heroes"] == deck[:29:-1]


@pytest.mark.parametrize(("left", "winner"), [(11, None), (10, "zombies"), (0, "zombies")])
def test_the_zombies_win_when_their_card_empties_the_hero_deck_or_finds_it_empty(left, winner):
    game = drawing("a-town-overrun", discards=deck_list("heroes", ("basic",))[left:])
    assert game.world.winner == winner


@pytest.mark.parametrize(("start", "roll", "steps"), [("F6", 4, 3), ("F6", 1, 1), ("B4", 4, 4)])
def test_heavy_rain_takes_one_from_a_move_begun_outdoors_to_a_minimum_of_one(start, roll, steps):
    game = drawing("heavy-rain", {"becky": start}).begin_turn_of("becky", roll)
    assert (game.asked.amount, game.in_play) == (steps, ["heavy-rain"])


def in_the_dark(start, **rest):
    game = horde(heroes={"becky": start}, zombie_hand=["lights-out"], **rest)
    return game.play("lights-out", site="Church").begin_turn_of("becky", 3)


def test_lights_out_ends_a_move_that_steps_into_the_building():
    assert in_the_dark("C3").zones() & set(CHURCH_ZONES) == {"C4"}


def test_lights_out_ends_a_move_from_inside_too_but_lets_a_hero_walk_out():
    assert in_the_dark("A4").zones() == {"A5", "B4", "B5", "B3"}
    assert "D2" in in_the_dark("C4").zones()


def test_lights_out_leaves_johnny_no_move_to_blitz_on_with():
    game = horde("C4", heroes={"johnny": "D2"}, zombie_hand=["lights-out"])
    game.play("lights-out", site="Church").begin_turn_of("johnny", 6).move("C4")
    assert not game.offers("blitz")


def test_a_torch_ignores_lights_out():
    assert "A4" in in_the_dark("C3", carrying=["torch"]).zones()


def test_relentless_advance_moves_d6_zombies_one_zone_each_and_they_still_act():
    game = horde("A1", "L1", "L12", zombie_hand=["relentless-advance"])
    game.play("relentless-advance", roll=[2]).move("B1", figure="A1")
    assert game.zones(figure="B1") == set()
    game.move("K1", figure="L1")
    assert game.asked.kind == "horde"
    assert game.move("C1", figure="B1").zombies == ["C1", "K1", "L12"]


def test_relentless_advance_obeys_hunger():
    game = horde("D6", "F6", zombie_hand=["relentless-advance"])
    game.play("relentless-advance", roll=[6])
    assert (game.zones(figure="D6"), game.zones(figure="F6")) == ({"F6"}, set())


def test_cornered_gives_zombies_two_more_dice_and_heroes_ties_until_the_next_zombie_turn():
    game = horde("F6", zombie_hand=["cornered"]).play("cornered")
    game.do("pass", roll=[4, 1, 4, 2, 3])
    assert (game.dice, game.outcome) == (([4, 1], [4, 2, 3]), "fended-off")
    game.begin_turn_of("becky", 1).do("pass").do("pass", roll=[4, 1, 4, 1, 1])
    assert (game.outcome, game.dice) == ("fended-off", ([4, 1], [4, 1, 1]))
    game.skip_to("horde").do("pass", roll=[4, 1, 4])
    assert (game.outcome, game.dice) == ("hero-wounded", ([4, 1], [4]))


@pytest.mark.parametrize("card", START_CARDS)
def test_a_start_card_can_be_played_until_the_first_zombie_moves(card):
    assert example("draw", zombies=["A1"], zombie_hand=[card]).offers(card)
    game = horde("A1", "L1", zombie_hand=[card])
    assert game.offers(card)
    assert not game.move("B1").offers(card)


@pytest.mark.parametrize("card", START_CARDS)
def test_the_brown_seat_can_play_a_start_card_just_drawn_before_green_moves(card):
    game = example("draw", players=4, zombies=["A1"], next_cards=["shamble", "shamble", card])
    assert (game.asked.seat, game.world.step) == (1, "zombie-move")
    assert game.options("play", card)[0].pressing


def test_theres_too_many_spawns_d6_zombies_at_the_end_of_the_zombie_turn():
    game = horde(zombie_hand=["theres-too-many"])
    assert not game.offers("theres-too-many")
    game.do("pass").play("theres-too-many", roll=[2])
    assert game.do("spawn", zone="A1").do("spawn", zone="L1").zombies == ["A1", "L1"]
    assert game.asked.kind == "hero-choice"


def test_theres_too_many_may_take_zombies_off_the_board_which_are_not_kills():
    game = horde(*["C1"] * 13, zombie_hand=["theres-too-many"]).do("pass")
    game.play("theres-too-many", roll=[2]).do("recall").do("spawn").do("spawn")
    assert (len(game.zombies), game.zombies.count("C1"), game.world.killed) == (14, 12, {})


def test_theres_too_many_is_not_for_the_end_of_the_hero_turn():
    game = example("ranged", zombie_hand=["theres-too-many"]).do("pass")
    assert game.asked.kind == "discard"
    assert not game.offers("theres-too-many")


def shooting(gun, roll, **rest):
    carrying = [gun, *rest.pop("also", ())]
    game = example("ranged", carrying=carrying, zombies=["D6"], zombie_hand=["resilient"], **rest)
    return game.use(gun, roll=roll)


@pytest.mark.parametrize("gun", ["revolver", "pump-shotgun"])
def test_resilient_discards_the_gun_that_killed_a_zombie(gun):
    game = shooting(gun, [6]).play("resilient")
    assert (game.items(), game.zombies) == ([], [])


def test_resilient_needs_a_gun_and_a_kill():
    assert not shooting("revolver", [3]).offers("resilient")
    assert not shooting("signal-flare", [6]).offers("resilient")


def test_ammo_saves_a_gun_from_resilient():
    game = shooting("revolver", [6], also=["ammo"]).play("resilient").use("ammo")
    assert game.items() == ["revolver"]


def test_loss_of_faith_cancels_a_faith_as_it_is_played_and_no_other_card():
    game = fight([1, 2], [4], hand=["faith", "jeb"], zombie_hand=["loss-of-faith"] * 2)
    assert game.play("faith").play("loss-of-faith").do("pass").dice == ([1, 2], [4])
    assert game.play("jeb", roll=[6]).dice == ([1, 2, 6], [4])


def test_loss_of_faith_cancels_a_faith_that_remains_in_play():
    game = example("ranged", {JOSEPH: "F6"}, hand=["faith"], zombie_hand=["loss-of-faith"])
    assert game.play("faith").do("pass").in_play == ["faith"]
    assert game.skip_to("discard").play("loss-of-faith").carry_on().in_play == []


def test_loss_of_faith_forces_a_re_roll_of_a_break_test():
    game = fight([4, 2], [4], carrying=["crowbar"], zombie_hand=["loss-of-faith"])
    game.use("crowbar", roll=[6]).play("loss-of-faith", roll=[1])
    assert (game.rolls("break"), game.items()) == ([(6,), (1,)], [])


def test_trip_re_rolls_a_heros_move_roll():
    game = moving(6, zombie_hand=["trip"]).play("trip", roll=[2])
    assert (game.asked.kind, game.asked.amount) == ("hero-move", 2)


def test_a_first_roll_of_two_to_five_names_a_section_and_the_second_its_building():
    rolls = {
        (2, 3): "Church",
        (2, 4): "Police Station",
        (3, 1): "Barn",
        (4, 4): "Diner",
        (5, 6): "Gym",
    }
    for dice, name in rolls.items():
        game = drawing(TAKEN, dice=dice)
        assert game.game.board.sites[game.world.effects[0].site].name == name


@pytest.mark.parametrize(("face", "seat"), [(1, 1), (6, 0)])
def test_a_one_is_the_heroes_choice_of_numbered_building_and_a_six_the_zombies(face, seat):
    game = drawing("new-spawning-pit", dice=[face])
    assert game.asked.seat == seat
    assert len(game.options("building")) == 9
    assert not game.options("building", site="Cornfield")
    game.do("building", site="Barn")
    assert (game.asked.kind, game.asked.seat) == ("pit", 0)


def taking_over(count, dice):
    hand = ["shamble"] * (4 - count)
    game = example("draw", zombies=["L1"] * 14, zombie_hand=hand, next_cards=[TAKEN] * count)
    game.do("pass", roll=dice)
    return [game.game.board.sites[e.effect.site].name for e in game.told(ev.EffectBegan)]


def test_a_building_that_cannot_be_used_is_rolled_again_on_that_section():
    assert taking_over(2, [*CHURCH, 2, 3, 5]) == ["Church", "Police Station"]


def test_a_section_with_no_usable_building_starts_the_roll_over():
    assert taking_over(3, [*CHURCH, 2, 5, 2, 3, 1]) == ["Church", "Police Station", "Barn"]
