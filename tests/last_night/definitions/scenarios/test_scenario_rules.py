"""Auto Spawn, Starting Cards, Card Pool, number tokens and salvage tokens."""

from collections import Counter

import pytest

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.last_night.turns.opening import first_state
from lnoe_gui.tiled.library import shipped_sections
from tests.last_night.example import (
    CHURCH,
    GROAN,
    JAKE,
    SHERIFF,
    TAKEN,
    Example,
    opening,
    setup_for,
)
from tests.last_night.expansions import BEHEMOTH, CARRIER, Played, dense, in_the_ring

AT_HOME = ("becky", "billy", "sally", "johnny")
NEEDED = "just-what-i-needed"
plane = in_the_ring(scenario="escape-in-the-plane")


def salvage(mission="gather-supplies"):
    return in_the_ring(scenario="salvage-mission", mission=mission)


def dealt(top, heroes=AT_HOME, **choices):
    """A new game with these cards on top of the Hero deck, first drawn first."""
    setup = setup_for(heroes, **choices)
    state = first_state(setup)
    for card in reversed(top):
        state.world.decks["heroes"].remove(card)
    state.world.decks["heroes"] += reversed(top)
    return Example(Game(setup, state))


def drawn(game):
    moves = game.told(ev.CardMoved)
    draws = (move for move in moves if move.source.pile == "deck" and move.rule != NEEDED)
    return [move.card for move in draws if move.side == "heroes"]


def test_auto_spawn_skips_the_check_and_still_rolls_the_spawn_points():
    game = Played(rules=("auto-spawn",)).drawing(GROAN, dice=[1], zombies=["A1"] * 12)
    assert (game.skip_to("spawn").asked.amount, game.rolls("spawn-check")) == (1, [])


def test_starting_cards_go_to_each_hero():
    top = ["ammo", "keys", "torch", "crowbar", "ammo", "keys", "lighter", "chainsaw"]
    game = dealt(top, rules=("starting-cards=2",)).skip_to("horde")
    assert [card for hero in AT_HOME for card in game.items(hero)] == top


def test_jake_adds_a_starting_card_to_his_usual_one_and_is_resourceful_with_both():
    top = ["ammo", "keys", "torch", "crowbar"]
    game = dealt(top, (JAKE, *AT_HOME[:3]), rules=("starting-cards=1",)).skip_to("keep-card")
    assert game.do("keep", pick="keys").do("keep", pick="torch").items(JAKE) == ["keys", "torch"]


@pytest.mark.parametrize("rule", ["starting-cards=2", "card-pool=8"])
def test_a_search_item_drawn_at_the_start_is_shuffled_back_and_drawn_again(rule):
    game = dealt(["keys", "gasoline", "keys"], scenario="escape-in-the-truck", rules=(rule,))
    while len(drawn(game)) < 8:
        game.do(game.asked.options[0].kind)
    assert {"keys", "gasoline"}.isdisjoint(drawn(game)[:8])


def test_a_card_pool_is_shared_out_as_the_heroes_like():
    top = ["ammo", "keys", "torch", "faith"]
    game = dealt(top, rules=("card-pool=4",)).skip_to("share-cards")
    assert game.game.view(["zombies"]).seats[1].peek == [""] * 4
    for card in top:
        game.do("allot", pick=card, target="billy")
    assert (game.items("billy"), game.hand, game.items()) == (top[:3], ["faith"], [])


def test_each_pooled_card_that_plays_at_once_serves_the_hero_who_was_given_it():
    top = [NEEDED, NEEDED, "ammo", "keys", "torch", "crowbar"]
    game = dealt(top, rules=("card-pool=4",)).skip_to("share-cards")
    for hero in ("billy", "sally", "becky", "becky"):
        game.do("allot", target=hero)
    assert (game.items("billy"), game.items("sally")) == (["torch"], ["crowbar"])


def test_start_together_puts_every_hero_in_the_middle_with_no_card_of_its_own():
    game = dense.opening(*AT_HOME)
    assert {game.where(hero) for hero in AT_HOME} == {"I9"}
    assert (game.asked.amount, len(drawn(game))) == (6, 6)


def test_number_tokens_lie_face_down_one_to_a_numbered_place():
    game = plane.opening(*AT_HOME).skip_to("horde")
    places = game.tokens("number")
    assert len(set(places)) == len(places) == 4
    assert all(game.game.board.site_named(name).numbers for name in places)
    assert {t.count for t in game.world.tokens if t.rule == "number"} == {0}
    assert sorted(game.game.table.state.bags["number"]) == list("1234")


@pytest.mark.parametrize(
    ("place", "zone"), [("Church", "F8"), ("Church", "E6"), ("Red Maples", "D1")]
)
def test_a_number_is_turned_over_from_any_zone_of_its_place_instead_of_a_move(place, zone):
    game = plane.moving(1, {"becky": zone}, tokens=[("number", place)], bags={"number": ["4"]})
    assert (game.use("number").tokens("number"), game.asked.kind) == ([], "ranged")
    assert game.told(ev.TokenTurned)[0].face == "4"


def test_a_hero_who_has_moved_onto_a_number_must_wait_for_its_next_turn():
    game = plane.moving(1, {"becky": "E9"}, tokens=[("number", "Church")]).move("E8")
    assert not game.offers("number")


def test_a_place_with_a_number_on_it_is_rolled_again_and_not_taken_over():
    game = plane.drawing(TAKEN, {"becky": "I9"}, [*CHURCH, 1, 4], tokens=[("number", "Church")])
    assert game.game.board.sites[game.world.effects[0].site].name == "Police Station"


def test_twelve_salvage_tokens_lie_in_different_places():
    game = salvage().opening(*AT_HOME).skip_to("horde")
    assert len(set(game.tokens("salvage"))) == 12
    assert Counter(game.game.table.state.bags["salvage"]) == {
        "supplies": 5,
        "survivor": 3,
        "nothing": 1,
        "search": 1,
        "attack": 1,
        "champion": 1,
    }


def finding(face, mission="gather-supplies", hero="becky", place=("Church", "E8"), **rest):
    rest["tokens"] = [("salvage", place[0]), *rest.get("tokens", ())]
    heroes = {hero: place[1], **rest.pop("heroes", {})}
    game = salvage(mission).example("ranged", heroes, bags={"salvage": [face]}, **rest)
    return game.use("salvage")


def test_a_salvage_token_is_turned_over_after_a_move_and_costs_no_action():
    game = salvage().moving(
        1,
        {"becky": "E9"},
        carrying=["revolver"],
        zombies=["E7"],
        tokens=[("salvage", "Church")],
        bags={"salvage": ["nothing"]},
    )
    assert not game.offers("salvage")
    assert game.move("E8").use("salvage").offers("revolver")


def test_a_hero_in_mid_move_cannot_turn_over_salvage():
    game = salvage().moving(3, {"johnny": "E9"}, zombies=["E8"], tokens=[("salvage", "Church")])
    game.move("E8").use("blitz", roll=[6, 1, 1])
    assert (game.asked.kind, game.options("use", "salvage")) == ("hero-move", [])


def test_salvage_nothing_only_removes_the_token():
    game = finding("nothing")
    assert (game.world.tokens, game.zombies, game.experience(), drawn(game)) == ([], [], 0, [])


@pytest.mark.parametrize(
    ("mission", "kept"), [("gather-supplies", ["becky"]), ("gather-survivors", [])]
)
def test_salvage_supplies_give_experience_and_are_kept_if_the_mission_needs_them(mission, kept):
    game = finding("supplies", mission)
    assert (game.experience(), game.tokens("supplies")) == (1, kept)


def test_salvage_free_search_draws_a_card_or_picks_up():
    assert finding("search", next_cards=["ammo"]).do("search").items() == ["ammo"]
    assert finding("search", discards=["faith"]).do("pick-up").hand == ["faith"]


@pytest.mark.parametrize("place", [("Church", "E8"), ("Crow's Roost", "A1")])
def test_salvage_free_search_allows_a_heros_own_way_of_searching(place):
    game = finding("search", hero=SHERIFF, place=place, discards=["revolver"])
    assert game.use("man-of-action").items(SHERIFF) == ["revolver"]


def test_salvage_free_search_does_not_allow_what_replaces_a_move():
    game = finding("search", hero="billy", wounds={"billy": 1}, discards=["faith"])
    assert {option.kind for option in game.options()} == {"search", "pick-up"}


def test_salvage_survivor_takes_a_townsfolk_from_the_discards_or_the_deck():
    game = finding("survivor", discards=["jeb", "ammo"])
    assert all("Townsfolk" in all_rules()[option.pick].keywords for option in game.options())
    assert (game.do("take", pick="jeb").hand, game.told(ev.Shuffled)) == (["jeb"], [])
    game = finding("survivor").do("take", pick="jeb")
    assert (game.hand, len(game.told(ev.Shuffled)), game.tokens("survivor")) == (["jeb"], 1, [])


@pytest.mark.parametrize(
    ("face", "mission", "zombies"),
    [
        ("supplies", "gather-supplies", 1),
        ("survivor", "gather-survivors", 4),
        ("survivor", "gather-supplies", 0),
        ("supplies", "slay-the-behemoth", 0),
    ],
)
def test_only_what_the_mission_gathers_is_followed_by_zombies(face, mission, zombies):
    assert finding(face, mission).zombies == ["E8"] * zombies


def test_a_lone_hero_is_not_asked_how_to_share_out_the_card_pool():
    game, asked = Game(make_setup(shipped_sections(), seed=1, scenario="one-in-the-dark")), []
    while not game.table.world.round:
        if game.decision.kind == "share-cards":
            asked.append(len(game.decision.options))
        game.answer(game.decision.options[0].id)
    assert asked == [1, 1, 1, 1]


def test_playing_the_townsfolk_leaves_the_survivor_token_with_its_hero():
    game = finding("survivor", "gather-survivors").do("take", pick="jeb").play("jeb")
    assert (game.hand, game.tokens("survivor")) == ([], ["becky"])


def test_salvage_zombie_attack_has_each_zombie_seat_place_one():
    assert finding("attack").zombies == ["E8"]
    assert [zombie.seat for zombie in finding("attack", players=4).game.table.zombies] == [0, 1]


def test_salvage_zombie_champion_brings_a_behemoth_on_top_of_the_reserve():
    game = finding("champion")
    assert (game.where(BEHEMOTH), game.hero(BEHEMOTH).health, game.world.raised) == ("E8", 3, {})


def test_the_quarry_is_a_terrifying_behemoth_with_five_health():
    game = finding("champion", "slay-the-behemoth")
    assert (game.hero(BEHEMOTH).health, game.tokens("quarry")) == (5, [BEHEMOTH])


@pytest.mark.parametrize("token", ["supplies", "survivor", "flight-plan"])
def test_a_carried_token_falls_where_its_hero_dies_and_a_passer_by_picks_it_up(token):
    game = salvage().fight(
        [1, 2],
        [6],
        where="G9",
        others={SHERIFF: "F9"},
        wounds={"becky": 2},
        tokens=[(token, "becky")],
    )
    assert game.carry_on().do("enter", label="middle").skip_to("hero-choice").tokens(token) == [
        "G9"
    ]
    game = salvage().moving(2, {"becky": "E9"}, tokens=[(token, "F9")]).move("G9")
    assert (game.tokens(token), game.where()) == (["becky"], "G9")


def test_a_new_hero_picks_up_a_token_that_lies_where_it_arrives():
    game = salvage().fight(
        [1, 2], [6], where="G9", wounds={"becky": 2}, tokens=[("supplies", "I9")]
    )
    game.carry_on().do("enter", label="middle")
    assert game.tokens("supplies") == [game.newcomers[0].kind]


def test_a_fork_does_not_know_what_a_face_down_token_or_an_upgrade_deck_holds_next():
    game = salvage().example(
        "ranged",
        {"becky": "E8"},
        tokens=[("salvage", "Church")],
        experience={"becky": 3},
        bags={"salvage": ["nothing", "supplies", "attack"]},
    )
    forks = [Example(game.game.fork(seed)) for seed in range(12)]
    for fork in forks:
        fork.use("salvage").use("experience", label="Melee")
    assert len({(fork.experience(), len(fork.zombies)) for fork in forks}) == 3
    assert len({card for fork in forks for card in fork.upgrades}) > 2


@pytest.mark.parametrize(
    "choices",
    [
        {"scenario": "lost-in-the-woods", "rules": ("salvage-tokens",)},
        {"scenario": "salvage-mission"},
        {"scenario": "escape-in-the-plane"},
        {"scenario": "plague-carriers", "layout": "ring-of-forests"},
    ],
)
def test_nothing_is_dealt_onto_a_side_section(choices):
    shapes = set()
    for seed in range(6):
        table = opening(corners=(), seed=seed, choices=choices).skip_to("spawn").game.table
        board = table.board
        sites = [token.site for token in table.world.tokens if token.site is not None]
        carriers = [zombie for zombie in table.zombies if zombie.kind == CARRIER]
        sites += [site for zombie in carriers for site in board.zones[zombie.zone].sites]
        shapes |= {board.placements[board.sites[site].placement].section.shape for site in sites}
    assert shapes == {"corner"}


def test_a_token_may_be_dealt_to_a_building_where_a_hero_starts():
    def is_on_a_token(seed):
        table = salvage().opening(*AT_HOME, seed=seed).skip_to("spawn").game.table
        homes = {table.building_at(hero.zone).id for hero in table.heroes}
        return any(token.site in homes for token in table.world.tokens)

    assert any(map(is_on_a_token, range(4)))
