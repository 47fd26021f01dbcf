"""Free Search, Exploration, Door and Locked Door tokens."""

from collections import Counter

import pytest

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import HEROES
from tests.last_night.example import JOSEPH
from tests.last_night.expansions import AFTER_THE_BLACK_ZONE, NEW_TOWN, Played, hunger, with_rules

FREE, EXPLORE, LOCK = "free-search", "exploration", "locked-door"
free, exploring = with_rules("free-search-tokens"), with_rules("exploration-tokens")
doors = with_rules("doors")
CAST = (JOSEPH, "becky", "billy", "sally")
EMPTY = ["Airplane Hangar", "Barn", "Diner", "Farmhouse", "Gym", "Police Station"]
"""The buildings in which none of that cast starts."""
ROOMS = ["Dining Room", "Entryway", "Parlor", "Study"]


def test_free_search_tokens_start_in_each_building_with_no_hero():
    assert free.opening(*CAST).skip_to("horde").tokens(FREE) == EMPTY


def at_the_church(start="B6", **rest):
    return free.moving(1, {"becky": start}, tokens=[(FREE, "Church")], **rest)


def test_a_free_search_token_is_spent_on_a_search_at_the_end_of_a_move():
    game = at_the_church(next_cards=["ammo"]).move("B5").use(FREE)
    assert (game.items(), game.tokens(FREE)) == (["ammo"], [])


def test_a_free_search_may_be_a_pick_up():
    assert at_the_church(discards=["faith"]).move("B5").use(FREE).do("pick-up").hand == ["faith"]


def test_a_free_search_may_be_one_of_the_new_pick_ups():
    town = Played(NEW_TOWN, rules=("free-search-tokens",))
    game = town.moving(1, {"becky": "H1"}, tokens=[(FREE, "Library")], next_cards=["ammo", "jeb"])
    assert game.move("H2").use(FREE).use("library").hand == ["jeb"]


def test_a_free_search_token_may_be_left_for_later():
    assert at_the_church().move("B5").carry_on().tokens(FREE) == ["Church"]


@pytest.mark.parametrize("action", ["search", "pass"])
def test_a_free_search_token_is_only_for_a_hero_who_has_moved(action):
    assert not at_the_church("B4").do(action).offers(FREE)
    assert at_the_church("B4").move("B5").offers(FREE)


def test_a_free_search_token_is_not_for_a_hero_who_has_left():
    assert not at_the_church("B5").move("B6").offers(FREE)


def test_the_manors_four_rooms_have_free_search_tokens_even_with_heroes_inside():
    game = with_rules("free-search-tokens", scenario="defend-the-manor-house").opening("kenny")
    game.skip_to("spawn")
    assert game.game.table.building_at(game.hero("kenny").zone).name == "Manor"
    assert [place for place in game.tokens(FREE) if place in (*ROOMS, "Manor", "Middle")] == ROOMS


def test_a_free_search_token_in_the_manor_is_for_its_own_room():
    manor = with_rules("free-search-tokens", scenario="defend-the-manor-house")
    rest = {"tokens": [(FREE, room) for room in ROOMS], "next_cards": ["ammo"]}
    game = manor.moving(1, {"becky": "F5"}, **rest).move("G5").use(FREE)
    assert (game.items(), game.tokens(FREE)) == (["ammo"], ROOMS[:3])
    assert not manor.moving(1, **rest).move("G6").offers(FREE)


def test_a_hero_who_dies_in_the_middle_of_a_free_search_finds_nothing():
    heroes, rats = {JOSEPH: "B6", "sam": "L12"}, "rats-in-the-walls"
    rest = {"wounds": {JOSEPH: 2}, "zombie_hand": [rats], "turn": AFTER_THE_BLACK_ZONE}
    game = free.moving(1, heroes, tokens=[(FREE, "Church")], next_cards=["ammo"], **rest)
    game.move("B5").use(FREE).play(rats).use("strength-of-spirit", roll=[6]).skip_to("hero-choice")
    assert (game.world.killed, game.world.decks[HEROES][-1]) == ({HEROES: 1}, "ammo")


def test_exploration_tokens_are_twenty_and_start_face_down_in_each_empty_building():
    game = exploring.opening(*CAST).skip_to("horde")
    faces = Counter(game.game.table.state.bags[EXPLORE])
    assert faces == {"search": 16, "attack": 2, "double-attack": 1, "hero": 1}
    assert game.tokens(EXPLORE) == EMPTY


def explored(face, others=None, **rest):
    heroes = {"becky": "B6", **(others or {})}
    game = exploring.moving(1, heroes, tokens=[(EXPLORE, "Church")], bags={EXPLORE: [face]}, **rest)
    return game.move("B5").use(EXPLORE)


def test_an_exploration_token_may_be_a_free_search():
    game = explored("search", next_cards=["ammo"])
    assert (game.items(), game.tokens(EXPLORE)) == (["ammo"], [])


@pytest.mark.parametrize("token", [FREE, EXPLORE])
def test_neither_token_gives_a_search_to_a_hero_who_is_barred_from_one(token):
    rest = {"tokens": [(token, "Church")], "bags": {EXPLORE: ["search"]}, "next_cards": ["ammo"]}
    game = hunger.starting_with("despair", {"becky": "B6"}, **rest).play("despair")
    game.begin_turn_of("becky", 1).move("B5")
    assert game.offers(token) == (token == EXPLORE)
    assert (game.use(token) if token == EXPLORE else game).items() == []


@pytest.mark.parametrize(("face", "count"), [("attack", 1), ("double-attack", 2)])
def test_an_exploration_surprise_attack_puts_zombies_on_the_hero_to_fight(face, count):
    game = explored(face)
    assert game.zombies == ["B5"] * count
    assert len(game.do("pass", roll=[6, 1, 1] * count).carry_on().fights) == count


def test_an_exploration_surprise_attack_draws_on_both_zombie_seats_and_no_further():
    game = explored("double-attack", players=4, zombies=["A1"] * 6, brown_zombies=["L1"] * 6)
    game.do("owner", label="Brown")
    assert Counter(zombie.seat for zombie in game.game.table.zombies) == {0: 7, 1: 7}
    assert explored("double-attack", zombies=["A1"] * 13).zombies.count("B5") == 1


def test_the_zombie_seats_choose_whose_zombies_make_a_surprise_attack():
    game = explored("double-attack", players=4, brown_zombies=["L1"])
    game.do("owner", label="Brown").do("owner", label="Brown")
    assert [zombie.seat for zombie in game.game.table.zombies] == [1, 1, 1]


def found(game):
    (kind,) = game.tokens("newcomer")
    return game.hero(kind)


def test_the_newcomer_joins_the_finders_seat_and_zone_with_a_bonus_card():
    game = explored("hero", {"sam": "L12"}, players=5, next_cards=["ammo"])
    game.skip_to("ranged")
    assert (found(game).zone, found(game).seat) == (game.hero().zone, game.hero().seat)
    held = [item.card for item in found(game).items]
    assert len(set(held) - {"revolver", "flashlight"}) + len(game.hand) == 1


def test_the_newcomer_neither_acts_nor_exchanges_nor_fights_on_the_turn_that_it_is_found():
    game = explored("hero", carrying=["keys"], zombies=["B5"], next_cards=["ammo"])
    assert not game.options("give")
    game.next_fight(6, 1, 2, 1).skip_to("discard")
    assert len(game.fights) == 1
    assert len(game.skip_to("hero-choice").options("act")) == 2


@pytest.mark.parametrize("turn", [1, AFTER_THE_BLACK_ZONE])
def test_the_newcomer_is_never_replaced_in_the_black_zone_or_under_heroes_replenish(turn):
    rest = {"others": {"sam": "L12"}, "wounds": {"becky": 2}, "turn": turn}
    played = with_rules("exploration-tokens", "heroes-replenish")
    game = played.fight([1, 2], [6], tokens=[("newcomer", "becky")], **rest)
    assert (game.world.killed, game.asked.kind, game.newcomers) == ({HEROES: 1}, "hero-choice", [])
    assert game.risen == ([] if turn == AFTER_THE_BLACK_ZONE else ["becky"])
    assert played.fight([1, 2], [6], **rest).asked.kind == "enter"


def with_a_door():
    game = doors.opening(*CAST).skip_to("door")
    return game.do("door", zone="C5").do("doorway", zone="C6")


def can_step(game, start, end):
    board = game.game.table.board
    return board.zone_named(end) in board.hero_steps[board.zone_named(start)]


def test_the_heroes_put_two_door_tokens_in_any_walls():
    game = with_a_door()
    assert game.asked.seat == 1
    game.do("door", zone="A5")
    assert (game.tokens("door"), game.asked.kind != "door") == (["A5", "C5"], True)
    assert can_step(game, "C5", "C6") and can_step(game, "A6", "A5")
    assert not can_step(doors.opening(*CAST), "C5", "C6")


def test_the_heroes_may_do_without_their_doors():
    assert doors.opening(*CAST).skip_to("door").do("pass").skip_to("horde").tokens("door") == []


def test_a_door_token_is_open_all_game():
    game = doors.moving(1, {"becky": "C6"}, zombie_hand=[LOCK])
    table = game.game.table
    zone, beyond = map(table.board.zone_named, ("C5", "C6"))
    table.place_token(all_rules()["door"], zone=zone, beyond=beyond)
    game.skip_to("horde").begin_turn_of("becky", 1).move("C5")
    assert (game.where(), game.asked.kind) == ("C5", "ranged")


def locked_out(others=None, played=doors, **rest):
    game = played.moving(1, {"becky": "B6", **(others or {})}, zombie_hand=[LOCK], **rest)
    return game.move("B5").play(LOCK).carry_on()


def test_with_doors_a_locked_door_remains_in_play_and_shuts_both_ways():
    game = locked_out({"sam": "B5"})
    assert (game.in_play, "B6" in game.begin_turn_of("sam", 1).zones()) == ([LOCK], False)
    assert "B5" not in game.skip_to("horde").begin_turn_of("becky", 1).zones()
    assert locked_out(played=hunger).in_play == []


def test_cancelling_a_locked_door_that_remains_opens_it():
    game = locked_out(hand=["at-last"]).skip_to("horde").skip_to("hero-choice").play("at-last")
    assert "B5" in game.begin_turn_of("becky", 1).zones()


@pytest.mark.parametrize("item", ["keys", "fire-axe"])
def test_keys_or_a_fire_axe_remove_a_locked_door_in_passing(item):
    game = locked_out({"sam": "B6"}, items={"sam": [item]}).begin_turn_of("sam", 1).move("B5")
    assert (game.where("sam"), game.in_play, game.discards) == ("B5", [], [LOCK])


def test_rusty_keys_do_not_pass_a_locked_door_that_remains():
    game = locked_out({"sam": "B6"}, items={"sam": ["rusty-keys"]}).begin_turn_of("sam", 1)
    assert "B5" not in game.zones()


def test_escape_through_the_window_passes_a_locked_door_and_leaves_it_locked():
    window = "escape-through-the-window"
    game = locked_out({"sam": "B5"}, hand=[window]).begin_turn_of("sam", 1).play(window).move("B6")
    assert (game.where("sam"), game.in_play) == ("B6", [LOCK])
