import pytest

from lnoe_gui.last_night.model import events as ev
from tests.last_night.example import JAKE, OTHER_TOWN, SHERIFF
from tests.last_night.expansions import AFTER_THE_BLACK_ZONE, Played, advanced

NEEDED, WINDOW = "just-what-i-needed", "escape-through-the-window"
TWO = ["F6", "F6"]
truck = Played(scenario="escape-in-the-truck")


@pytest.mark.parametrize(("carrying", "reaches"), [(["lighter"], True), ([], False)])
def test_a_lighter_ignores_lights_out(carrying, reaches):
    game = advanced.starting_with("lights-out", {"becky": "C3"}, carrying=carrying)
    game.play("lights-out", site="Church").begin_turn_of("becky", 3)
    assert ("B4" in game.zones()) == reaches


def with_dynamite(heroes=None, **rest):
    return advanced.example("ranged", heroes, carrying=["dynamite", "lighter"], **rest)


def test_dynamite_rolls_for_each_figure_and_kills_a_zombie_on_two_and_a_hero_on_five():
    heroes = {"becky": "H6", SHERIFF: "D6", JAKE: "D6"}
    game = with_dynamite(heroes, zombies=["D6", "D6"], turn=AFTER_THE_BLACK_ZONE)
    game.use("dynamite", roll=[2, 1, 4, 5]).carry_on()
    assert (game.zombies, game.wounds(SHERIFF), game.hero(JAKE).on_board) == (["D6"], 0, False)
    assert game.items() == ["lighter"]


def test_dynamite_needs_a_fire_item_range_two_and_sight():
    assert not advanced.example("ranged", carrying=["dynamite"], zombies=["D6"]).offers("dynamite")
    game = with_dynamite(zombies=["C6", "B6", "C5"])
    assert [game.offers("dynamite", target=z) for z in ("C6", "B6", "C5")] == [True, False, False]


def test_dynamite_is_the_turns_ranged_attack():
    game = with_dynamite(items={"becky": ["dynamite", "lighter", "revolver"]}, zombies=["D6"])
    assert not game.use("dynamite", roll=[1]).offers("revolver")


def test_one_lighter_lights_no_dynamite_for_a_second_hero_in_a_turn():
    heroes = {"becky": "F6", SHERIFF: "F6"}
    game = with_dynamite(heroes, items={SHERIFF: ["dynamite"]}, zombies=["D6"])
    game.use("dynamite", roll=[1]).begin_turn_of(SHERIFF, 1).do("pass").do("give", "lighter")
    assert game.items(SHERIFF) == ["dynamite", "lighter"]
    assert not game.offers("dynamite")


def test_gasoline_is_poured_in_or_next_to_the_heros_zone_and_the_hero_may_then_move():
    game = advanced.moving(2, {"becky": "A1"}, carrying=["gasoline"])
    assert game.zones("use", card="gasoline") == {"A1", "B1", "A2", "B2"}
    game.use("gasoline", zone="B2").move("C1")
    assert (game.tokens("gas"), game.items(), game.where()) == (["B2"], [], "C1")


def test_gasoline_is_poured_next_to_any_zone_that_the_move_has_passed():
    game = advanced.moving(3, {"becky": "C6"}, carrying=["gasoline"]).move("H6")
    assert {"B6", "D4", "J6"} <= game.zones("use", card="gasoline")
    assert "A6" not in game.zones("use", card="gasoline")


def test_gasoline_is_part_of_a_move_so_it_does_not_go_with_a_search():
    def in_church():
        return advanced.moving(1, {"becky": "B4"}, carrying=["gasoline"], next_cards=["ammo"])

    assert not in_church().do("search").offers("gasoline")
    assert not in_church().use("gasoline").options("search")


def test_gasoline_is_discarded_in_place_of_a_chainsaw():
    game = advanced.fight([1, 2], [6], carrying=["chainsaw", "gasoline"])
    assert game.use("chainsaw", roll=[1]).use("gasoline").items() == ["chainsaw"]


def dog_among(zombies):
    game = advanced.example("zombie-move", carrying=["old-betsy"], zombies=zombies)
    return game.use("old-betsy").do("dog", zone="A1")


def test_old_betsy_goes_to_any_zone_and_no_zombie_leaves_it_this_turn():
    game = dog_among(["A1"])
    assert (game.tokens("dog"), game.items(), game.zones()) == (["A1"], [], set())


@pytest.mark.parametrize(("face", "zombies", "dog"), [(4, ["A1"], ["A1"]), (5, ["B1"], [])])
def test_later_a_zombie_needs_five_to_leave_the_dog_and_the_first_out_removes_her(
    face, zombies, dog
):
    game = dog_among(["A1"]).skip_to("hero-choice").skip_to("horde").move("B1", roll=[face])
    assert (game.zombies, game.tokens("dog")) == (zombies, dog)


def test_a_fire_extinguisher_cancels_its_own_heros_fight():
    game = advanced.fight([1, 2], [6], carrying=["fire-extinguisher"]).use("fire-extinguisher")
    assert (game.outcome, game.wounds(), game.items()) == ("cancelled", 0, [])
    bystander = advanced.fight(
        [1, 2], [6], others={SHERIFF: "F6"}, items={SHERIFF: ["fire-extinguisher"]}
    )
    assert not bystander.offers("fire-extinguisher", label="Call off")
    assert bystander.outcome == "hero-wounded"


def test_a_fire_extinguisher_pushes_each_zombie_in_or_next_to_its_zone():
    game = advanced.example("ranged", carrying=["fire-extinguisher"], zombies=["F6", "D6", "B6"])
    game.use("fire-extinguisher", label="Push").move("H6").move("C6")
    assert (game.zombies, game.items(), game.asked.kind) == (["B6", "C6", "H6"], [], "ranged")


def finding_it(played=advanced, **rest):
    return played.moving(1, {"becky": "B4"}, next_cards=[NEEDED, "ammo"], **rest).do("search")


def test_just_what_i_needed_takes_any_discard_but_another_copy():
    game = finding_it(discards=["crowbar", "faith", NEEDED])
    assert {option.pick for option in game.options("take")} == {"crowbar", "faith"}
    assert game.do("take", pick="crowbar").items() == ["crowbar"]
    assert game.discards.count(NEEDED) == 2


def test_just_what_i_needed_draws_one_if_there_is_no_discard():
    assert finding_it(discards=[NEEDED]).items() == ["ammo"]


def test_just_what_i_needed_takes_a_search_item_from_the_deck_and_shuffles():
    game = finding_it(truck)
    assert {option.pick for option in game.options("take")} == {"keys", "gasoline"}
    assert game.do("take", pick="keys").items() == ["keys"]
    assert game.told(ev.Shuffled)


@pytest.mark.parametrize("card", ["heroic-resolve", "heros-rage"])
def test_a_heroic_card_needs_two_zombies_in_the_heros_zone(card):
    assert not advanced.example("ranged", hand=[card], zombies=["F6"]).options("play")
    assert advanced.example("ranged", hand=[card], zombies=TWO).options("play")


def test_a_hero_carries_one_heroic_card_at_most():
    game = advanced.example("ranged", hand=["heroic-resolve", "heros-rage"], zombies=TWO)
    assert not game.play("heroic-resolve").offers("heros-rage")


def test_heroic_resolve_gives_one_more_die_and_wins_ties():
    game = advanced.example("ranged", hand=["heroic-resolve"], zombies=TWO).play("heroic-resolve")
    game.next_fight(4, 2, 1, 4, 4, 2, 1, 4).carry_on()
    assert (game.fights, game.wounds(), game.in_play) == ([(3, 1)] * 2, 0, ["heroic-resolve"])


def test_heroic_resolve_played_in_a_fight_counts_in_that_fight():
    game = advanced.fight([4, 2], [4], hand=["heroic-resolve"], zombies=TWO)
    game.play("heroic-resolve", roll=[1])
    assert game.told(ev.FightEnded)[0].outcome == "fended-off"


def test_heroic_resolve_ends_when_its_hero_searches():
    game = advanced.moving(1, {"becky": "B4"}, hand=["heroic-resolve"], zombies=["B4", "B4"])
    assert game.play("heroic-resolve").do("search").in_play == []


def test_heroic_resolve_ends_with_a_pick_up_at_the_junkyard():
    game = Played(OTHER_TOWN, expansion="advanced").moving(
        1, {"becky": "J1"}, hand=["heroic-resolve"], zombies=["J1", "J1"], discards=["ammo"]
    )
    assert game.play("heroic-resolve").use("junkyard").in_play == []


def test_heros_rage_gives_one_more_die_and_any_win_kills_until_the_next_hero_turn():
    game = advanced.example("ranged", hand=["heros-rage"], zombies=TWO).play("heros-rage")
    game.next_fight(5, 2, 1, 4, 1, 2, 3, 6).carry_on()
    assert game.zombies == ["F6"]
    game.skip_to("horde").next_fight(1, 2, 3, 6).skip_to("ranged").next_fight(5, 2, 1)
    assert (game.fights, game.zombies) == ([(3, 1), (3, 1), (3, 1), (2, 1)], ["F6"])


def test_blocked_windows_keeps_zombies_from_crossing_a_wall_or_a_door_this_turn():
    game = advanced.example(
        "zombie-move", {"becky": "B5"}, hand=["blocked-windows"], zombies=["B6", "C6"]
    )
    game.play("blocked-windows")
    assert game.zones().isdisjoint({"A5", "B5", "C5"})
    assert game.why_not(figure="B6", zone="B5").startswith("Blocked Windows")
    assert game.skip_to("hero-choice").skip_to("horde").zones() == {"B5"}


def test_escape_through_the_window_crosses_walls_in_a_move_that_ends_outdoors():
    game = advanced.moving(1, {"becky": "C5"}, hand=[WINDOW])
    assert "C6" not in game.zones()
    assert "C6" in game.play(WINDOW).zones()
    assert "C5" not in advanced.moving(1, {"becky": "C6"}, hand=[WINDOW]).play(WINDOW).zones()


def test_escape_through_the_window_serves_every_hero_for_this_turn_only():
    game = advanced.moving(1, {"becky": "F6", SHERIFF: "C5"}, hand=[WINDOW]).play(WINDOW)
    assert "C6" in game.begin_turn_of(SHERIFF, 1).zones()
    assert "C6" not in game.skip_to("discard").begin_turn_of(SHERIFF, 1).zones()


def test_escape_through_the_window_cancels_locked_door():
    game = advanced.moving(1, {"becky": "B6"}, hand=[WINDOW], zombie_hand=["locked-door"])
    assert game.move("B5").play("locked-door").play(WINDOW).carry_on().where() == "B5"


def test_the_general_store_and_the_gas_station_pick_up_their_advanced_cards():
    town = Played(OTHER_TOWN, expansion="advanced")
    board = town.moving(1).game.board
    for place, card in (("General Store", "lighter"), ("Gas Station", "gasoline")):
        inside = board.zones[board.site_named(place).zones[0]].name
        game = town.moving(1, {"becky": inside}, discards=["lighter", "gasoline"])
        assert game.do("pick-up").items() == [card]
