"""Positions in which the computer, and so the hint, once went badly wrong."""

import pytest
from msgspec.structs import replace

from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.state import HEROES
from tests.ai.last_night.matches import choice, scene
from tests.last_night.example import Example

pytestmark = pytest.mark.parametrize("level", ["normal", "hard"])
TRUCK, KILLS = "escape-in-the-truck", "die-zombies-die"


def fuelled(table):
    state = table.game.table.state
    state.world.tokens[0] = replace(state.world.tokens[0], count=1)
    state.progress.step_begun, state.dice.script = False, [4]
    return Example(Game(table.game.setup, state))


def move_and_reason(table, level):
    advice = player_for(level).advise(turn_for(table.game))
    return table.game.decision.option(advice.option), advice.reason


@pytest.mark.parametrize("zombies", [["M9"], ["M9", "M10", "K11"]])
def test_billy_fetches_the_flight_plan_and_boards_once_the_plane_has_fuel(level, zombies):
    heroes = {"billy": "I9", "becky": "G8", "jenny": "G10", "sally": "F9"}
    tokens = [("plane", "G9"), ("pilot", "billy"), ("pilot", "becky"), ("flight-plan", "K9")]
    table = fuelled(
        scene(
            "escape-in-the-plane",
            "hero-move",
            heroes,
            zombies=zombies,
            tokens=tokens,
            dice=[4],
            turn=12,
        )
    )
    while table.world.step == "hero-move":
        table.game.answer(choice(table.game, level).id)
    assert table.tokens("flight-plan") == ["billy"]
    assert table.hero("billy").zone == table.game.board.zone_named("G9")


def test_the_carrier_goes_through_the_guards_to_the_truck_with_an_escort(level):
    table = scene(
        TRUCK,
        "hero-move",
        {"becky": "D6", "billy": "A6", "jenny": "A7", "sheriff-anderson": "A8"},
        zombies=["F6", "F6", "I6", "K6", "G10"],
        items={"becky": ["gasoline", "keys"], "sheriff-anderson": ["revolver"]},
        tokens=[("truck", "F6")],
        dice=[3, 6, 5, 1, 6, 5, 1, 5, 5, 5, 5],
        turn=9,
    )
    while table.world.side == HEROES:
        table.game.answer(choice(table.game, level).id)
    t = table.game.table
    carrier, *escort = (t.board.walk_distance[t.board.middle][hero.zone] for hero in t.heroes)
    assert carrier == 0 and min(escort) <= 2


@pytest.mark.parametrize(("wounds", "is_played"), [({"sally": 1}, False), ({"becky": 2}, True)])
def test_the_last_fight_card_is_kept_for_the_death_that_wins(level, wounds, is_played):
    table = scene(
        "escape-in-the-plane",
        "zombie-fight",
        {"becky": "I9", "sally": "G7"},
        zombies=["I9", *["G7"] * 4],
        hands={0: ["blood-frenzy"]},
        experience={"zombies": 1},
        killed={HEROES: 3},
        wounds=wounds,
        dice=[4, 2, 3],
    )
    game = table.game
    while not (table.told(ev.FightBegan) and game.decision.seat == 0):
        game.answer((game.decision.passing or game.decision.options[0]).id)
    assert game.table.fight.hero.kind == "becky"
    assert (choice(game, level).card == "blood-frenzy") == is_played


@pytest.mark.parametrize("scenario", [KILLS, TRUCK, "save-the-townsfolk"])
def test_an_unarmed_hero_leaves_three_zombies_and_is_told_why(level, scenario):
    heroes = {"father-joseph": "B4", "becky": "J9", "billy": "J10", "jenny": "K9"}
    zombies = ["B4", "B4", "B4", "B6", "E4"]
    tokens = [("truck", "F6")] * (scenario == TRUCK)
    table = scene(scenario, "hero-move", heroes, zombies=zombies, tokens=tokens, dice=[3], turn=2)
    option, reason = move_and_reason(table, level)
    assert option.kind == "move"
    assert any(word in reason for word in ("zombies", "wound", "die", "fights"))


def test_a_desperate_search_is_told_with_its_danger(level):
    heroes = {"father-joseph": "B4", "becky": "J9", "billy": "J10", "jenny": "K9"}
    zombies = [*["B4"] * 3, "B3", "C4", "C3", "B5"]
    table = scene("save-the-townsfolk", "hero-move", heroes, zombies=zombies, dice=[1], turn=9)
    option, reason = move_and_reason(table, level)
    assert option.kind == "search" and "fights" in reason


@pytest.mark.parametrize("scenario", [KILLS, TRUCK])
def test_jenny_does_not_rest_among_zombies(level, scenario):
    heroes = {"jenny": "F6", "becky": "J9", "billy": "J10", "sally": "K9"}
    tokens = [("truck", "F6")] * (scenario == TRUCK)
    rest = {"wounds": {"jenny": 1}, "tokens": tokens, "dice": [3], "turn": 5}
    table = scene(scenario, "hero-move", heroes, zombies=["F6", "F6", "G4"], **rest)
    assert choice(table.game, level).kind == "move"
