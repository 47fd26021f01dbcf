"""Positions in which `normal` pursues each objective, on both sides."""

import pytest

from lnoe_gui.ai.arena import play_out
from lnoe_gui.ai.last_night.advice import horde_plan
from lnoe_gui.ai.last_night.estimates.situation import Situation
from lnoe_gui.ai.last_night.knowledge.weights import Weights
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model.content import shipped_scenarios
from lnoe_gui.last_night.model.state import HEROES, SIDES, Token
from tests.ai.last_night.matches import cards_used, choice, new_game, play_until, scene

TRUCK, PLANE, MANOR = "escape-in-the-truck", "escape-in-the-plane", "defend-the-manor-house"
PITS, WOODS, SALVAGE = "burn-em-out", "lost-in-the-woods", "salvage-mission"
EVERY_GAME = [
    (scenario.id, goal.objective if scenario.missions else None)
    for scenario in shipped_scenarios().values()
    for goal in (scenario.hero_goal, *scenario.missions)
]


def finish_the_turn(table):
    side = table.world.side
    return play_until(table, lambda _: table.world.side != side)


def steps_between(table, zone, cell):
    board = table.game.board
    return board.walk_distance[zone][board.zone_named(cell)]


@pytest.mark.slow
@pytest.mark.parametrize(("scenario", "mission"), EVERY_GAME)
def test_every_scenario_is_played_to_its_end(scenario, mission):
    players = 4 if shipped_scenarios()[scenario].heroes > 1 else 2
    game = new_game(3, players, scenario=scenario, mission=mission)
    assert play_out(game, ["normal"] * game.setup.players) > 20
    assert game.winner in SIDES


@pytest.mark.parametrize(
    ("scenario", "played"), [("save-the-townsfolk", []), (PITS, ["principal-gomez"])]
)
def test_townsfolk_are_kept_only_where_they_must_be_saved(scenario, played):
    table = scene(
        scenario,
        "hero-fight",
        {"becky": "F6"},
        zombies=["F6"],
        wounds={"becky": 1},
        hands={1: ["principal-gomez"]},
        dice=[4, 4, 5],
    )
    assert cards_used(play_until(table, lambda _: table.world.step != "hero-fight")) == played


def searching_for_the_truck(hero, **rest):
    return scene(TRUCK, "hero-move", {hero: "B4"}, tokens=[("truck", "F6")], dice=[1], **rest)


def test_a_search_item_is_taken_before_a_better_weapon():
    table = searching_for_the_truck("jake-cartwright", next_cards=["chainsaw", "gasoline"])
    assert choice(table.do("search").game).pick == "gasoline"


def test_an_explosive_is_carried_to_a_pit_and_used_there():
    items = {"becky": ["dynamite"]}
    walking = scene(PITS, "hero-move", {"becky": "C3"}, items=items, dice=[2])
    assert choice(walking.game).zone == walking.game.board.zone_named("A1")
    there = scene(PITS, "hero-move", {"becky": "A1"}, items=items, dice=[2])
    finish_the_turn(there)
    assert there.tokens("crater") == ["A1"]


def test_the_keys_to_the_truck_are_not_spent_on_cards():
    table = searching_for_the_truck("becky", items={"becky": ["keys"]})
    assert "keys" not in cards_used(finish_the_turn(table))


def test_the_truck_is_fuelled_and_boarded():
    table = scene(
        TRUCK,
        "hero-move",
        {"becky": "F6", "billy": "C6"},
        items={"becky": ["gasoline"], "billy": ["keys"]},
        tokens=[("truck", "F6")],
        dice=[3, 3],
    )
    finish_the_turn(table)
    assert table.game.winner == HEROES


def test_the_plane_is_fuelled_and_boarded_by_a_pilot_with_the_plan():
    table = scene(
        PLANE,
        "hero-move",
        {"becky": "I9", "billy": "I7"},
        items={"becky": ["gasoline"]},
        tokens=[("plane", "I9"), ("pilot", "billy"), ("flight-plan", "billy")],
        dice=[3, 3],
    )
    finish_the_turn(table)
    assert table.game.winner == HEROES


@pytest.mark.parametrize(
    ("scenario", "mission", "token"),
    [
        (PLANE, None, "number"),
        (WOODS, None, "number"),
        (SALVAGE, "gather-supplies", "salvage"),
        (SALVAGE, "gather-survivors", "salvage"),
        (SALVAGE, "slay-the-behemoth", "salvage"),
    ],
)
def test_heroes_walk_to_a_token_and_turn_it_over(scenario, mission, token):
    def hero_at(cell):
        tokens = [(token, "Old Stones"), *[("plane", "I9")] * (scenario == PLANE)]
        bags = {"number": ["4"], "salvage": ["nothing"]}
        # A hunter with no weapon would fetch one first.
        items = {"becky": ["meat-cleaver"] * (mission == "slay-the-behemoth")}
        position = {"tokens": tokens, "bags": bags, "items": items, "dice": [3]}
        return scene(scenario, "hero-move", {"becky": cell}, mission=mission, **position)

    far = hero_at("I9")
    board = far.game.board
    stones = board.zones[board.site_named("Old Stones").zones[0]].name
    before = steps_between(far, far.hero().zone, stones)
    assert steps_between(far, choice(far.game).zone, stones) == max(0, before - 3)
    there = hero_at(stones)
    finish_the_turn(there)
    assert there.tokens(token) == []


def test_three_heroes_gather_at_the_camp():
    heroes = {"becky": "I7", "billy": "G9", "jenny": "K11"}
    table = scene(WOODS, "hero-move", heroes, tokens=[("camp", "I9")], dice=[4, 4, 4])
    finish_the_turn(table)
    assert table.game.winner == HEROES


def test_dropped_supplies_are_fetched():
    tokens = [("supplies", "K11")]
    table = scene(
        SALVAGE, "hero-move", {"becky": "I9"}, mission="gather-supplies", tokens=tokens, dice=[4]
    )
    finish_the_turn(table)
    assert table.tokens("supplies") == ["becky"]


def test_the_quarry_is_shot_before_an_easier_zombie():
    table = scene(
        SALVAGE,
        "ranged",
        {"becky": "I9"},
        mission="slay-the-behemoth",
        items={"becky": ["hunting-rifle"]},
        zombies=["G7"],
        others=[("behemoth", "K11")],
    )
    state, behemoth = table.game.table.state, table.hero("behemoth")
    state.world.tokens.append(Token(99, "quarry", holder=behemoth.id))
    assert choice(Game(table.game.setup, state)).target == behemoth.id


def test_a_hero_draws_a_zombie_away_from_a_manor_that_is_about_to_fall():
    horde = ["F6", "G6", "F7", "G7"] * 2 + ["I6"]
    table = scene(MANOR, "hero-move", {"becky": "K9"}, zombies=horde, dice=[4], turn=16)
    board, zone = table.game.board, choice(table.game).zone
    assert zone not in board.site_named("Manor").zones
    assert any(board.distance[zone][zombie.zone] <= 1 for zombie in table.game.table.zombies)


@pytest.mark.parametrize(
    ("scenario", "hero", "zombie", "goal", "tokens"),
    [
        (MANOR, "A1", "C3", "F5", []),
        (TRUCK, "A1", "C3", "F6", [("truck", "F6")]),
        (PITS, "F6", "C3", "A1", [("crater", "L12")]),
        (PLANE, "A9", "G7", "I9", [("plane", "I9")]),
        (WOODS, "G7", "K11", "N11", [("camp", "N11")]),
        (SALVAGE, "K11", "K4", "K1", [("salvage", "Old Stones")]),
    ],
)
def test_a_zombie_leaves_the_hunt_for_what_the_objective_turns_on(
    scenario, hero, zombie, goal, tokens
):
    mission = "gather-supplies" if scenario == SALVAGE else None
    table = scene(
        scenario, "zombie-move", {"becky": hero}, mission=mission, zombies=[zombie], tokens=tokens
    ).skip_to("horde")
    board = table.game.board
    ranges = board.zombie_distance[board.zone_named(goal)]
    (move,) = horde_plan(table.game)
    assert ranges[move.zone] < ranges[board.zone_named(zombie)]


def test_a_hero_does_not_count_on_a_doctor_that_the_objective_needs():
    def remedies(scenario):
        table = scene(scenario, "hero-move", {"becky": "B4"}, hands={1: ["doc-brody"]}, dice=[4])
        return Situation(table.game.table, Weights()).remedies

    assert remedies("burn-em-out") and not remedies("save-the-townsfolk")


def test_the_heroes_that_the_truck_needs_are_sent_to_it_and_the_rest_escort_them():
    heroes = {"becky": "E4", "billy": "H8", "jenny": "A12", "sally": "L1"}
    items = {"becky": ["gasoline"], "billy": ["keys"]}
    table = scene(TRUCK, "hero-choice", heroes, items=items, tokens=[("truck", "F6")])
    errands = Situation(table.game.table, Weights()).goals.errands
    becky, billy, jenny, sally = (errands[table.hero(hero).id] for hero in heroes)
    assert becky.importance > billy.importance > jenny.importance == sally.importance
    assert jenny.near_enough > becky.near_enough == 0


def test_the_hint_says_when_the_objective_only_has_to_hold():
    heroes = dict.fromkeys(("becky", "billy", "jenny"), "I9")
    table = scene(WOODS, "hero-move", heroes, tokens=[("camp", "I9")], dice=[3])
    assert "objective is done" in player_for("normal").advise(turn_for(table.game)).reason


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_hero_lays_a_path_to_collect_supplies_from_a_fire_and_leave_it(level):
    rest = {"tokens": [("supplies", "I9"), ("fire", "I9")], "dice": [4, 1]}
    table = scene(SALVAGE, "hero-move", {"becky": "G9"}, mission="gather-supplies", **rest)
    taken = []
    while table.world.step == "hero-move":
        taken.append(choice(table.game, level))
        table.game.answer(taken[-1].id)
    assert "lay-path" in [option.kind for option in taken]
    assert table.tokens("supplies") == ["becky"]
    assert table.where() != "I9"
