"""The sketch of the game, and what the planner makes of it."""

import shutil
from itertools import islice

import pytest
from msgspec.structs import replace

from lnoe_gui.ai.last_night.planning import horde_plans, nets
from lnoe_gui.ai.last_night.planning.chances import win_chance
from lnoe_gui.ai.last_night.planning.model import model_of
from lnoe_gui.ai.last_night.planning.plots import plot_of
from lnoe_gui.ai.last_night.planning.position import position_of
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.ai.last_night.sketch import playouts, zombies
from lnoe_gui.ai.last_night.sketch.goals import pull_down_buildings
from lnoe_gui.ai.last_night.sketch.habits import UNTRAINED
from lnoe_gui.ai.last_night.sketch.night import heroes_at
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.last_night.model.catalogue import shipped_rules
from lnoe_gui.last_night.model.content import Goal
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES
from tests.ai.last_night.matches import HASTY, choice, decisions, new_game, player, scene, setup_for
from tests.last_night.example import GROAN, moving
from tools.planner import training
from tools.planner.compiling import compiled_sketch
from tools.planner.starts import missions_by_net, opened, setup_of, start_of

KILLS = "die-zombies-die"
TEAM = {"becky": "B4", "billy": "J9", "jenny": "J10", "sally": "K9"}


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_compiled_and_plain_play_and_judge_alike_in_every_mission():
    for name, missions in missions_by_net().items():
        model, position = start_of(opened(setup_of(missions[0], 1)))
        trained = nets.trained(name)
        twin = compiled_sketch()(model.tables, trained.habits, trained.weights, nets.CHANCES)
        answers = []
        for sketch in (model.sketch, twin):
            seen = bytearray()
            games = sketch.play_games(position, 7, 4, seen)
            answers.append((games, seen, sketch.play_out(position, 7, 0, 8, 2)))
        assert answers[0] == answers[1] and len(set(answers[0][2])) > 1


def test_every_objective_of_the_heroes_has_a_net_that_training_makes():
    scenario = setup_for(1).scenario
    goals = [r.id for r in shipped_rules().values() if (r.kind, r.side) == ("objective", HEROES)]
    wanted = {plot_of(replace(scenario, hero_goal=Goal(goal))).net for goal in goals}
    assert wanted <= set(missions_by_net()) == {path.stem for path in nets.NETS.iterdir()}


@pytest.mark.slow
def test_training_gives_a_net_that_the_sketch_can_use(monkeypatch):
    monkeypatch.setattr(training, "_GAMES_A_LESSON", 20)
    trained = training.train("alone", missions_by_net()["alone"], 0.01)
    model, position = start_of(opened(setup_of(missions_by_net()["alone"][0], 5)))
    sketch = playouts.Sketch(model.tables, trained.habits, trained.weights, nets.CHANCES)
    assert trained.habits == list(UNTRAINED)
    assert 0 < sum(sketch.play_out(position, 1, 0, 8, 1)) < 8 * at.CERTAIN


@pytest.mark.parametrize("threat", ["kill-heroes", "storm-the-manor", "destroy-buildings"])
@pytest.mark.parametrize("goal", ["kill-zombies", "hold-townsfolk", "drive-away", "outlast"])
def test_a_players_own_pair_of_objectives_is_planned_unless_both_have_a_place(goal, threat):
    setup = setup_for(1, scenario="defend-the-manor-house", expansion="all")
    scenario = replace(setup.scenario, hero_goal=Goal(goal, 3), zombie_goal=Goal(threat, 4))
    game = opened(replace(setup, scenario=scenario))
    chance = win_chance(game.table, HEROES, range(4))
    assert chance is None if (goal, threat) == ("drive-away", "storm-the-manor") else 0 < chance < 1
    assert len(list(islice(decisions(game, HASTY), 4))) == 4


def test_a_bare_fight_has_the_rules_odds():
    table = scene(KILLS, "hero-move", {"becky": "F6"}, zombies=["F6"], dice=[1], turn=15)
    model = model_of(table.game.setup)
    position = position_of(table.game.table, model, ZOMBIES)
    position[at.ACTOR], position[at.DEED] = at.FIRST_HERO, at.GO
    _, wounds, _ = model.sketch.outcomes(position, 1, 216, at.FIRST_HERO)
    assert wounds == pytest.approx(91, abs=4)


@pytest.mark.parametrize("viewer", SIDES)
def test_the_win_chance_follows_the_game(viewer):
    def chance(**rest):
        return win_chance(
            scene(KILLS, "hero-choice", TEAM, turn=8, **rest).game.table, viewer, range(16)
        )

    zombies = ["F6", "G6", "D4", "H8"]
    level = chance(zombies=zombies, killed={ZOMBIES: 6})
    assert chance(zombies=zombies, killed={ZOMBIES: 13}) > level + 0.2
    assert chance(zombies=zombies, killed={ZOMBIES: 6, HEROES: 1}, wounds={"billy": 1}) < level


def test_the_win_chance_knows_only_its_own_sides_cards():
    def chances(hand, zombie_hand):
        t = moving(3, TEAM, zombies=["B4", "J9"], hand=hand, zombie_hand=zombie_hand).game.table
        return [win_chance(t, side, range(8)) for side in (HEROES, ZOMBIES)]

    usual = chances(["at-last"], ["lights-out"])
    shielded, fierce = chances(["just-a-scratch"], ["lights-out"]), chances(["at-last"], [GROAN])
    assert shielded[0] > usual[0] and shielded[1] == usual[1]
    assert fierce[0] == usual[0] and fierce[1] != usual[1]


def test_a_horde_move_goes_on_alike_when_its_plan_is_forgotten():
    steps = 0
    game = new_game(2, 4, scenario="lost-in-the-woods")
    for decision, option in islice(decisions(game, HASTY), 60):
        if decision.kind == "horde" and game.table.progress.set_off:
            horde_plans._last.clear()
            assert choice(game, HASTY) == option
            steps += 1
    assert steps > 5


def test_the_sketch_spares_a_building_in_the_turn_of_its_taking_over():
    table = scene("zombie-apocalypse", "spawn", TEAM).game.table
    model = model_of(table.setup)
    position, night = position_of(table, model, ZOMBIES), model.sketch.night
    playouts._set_up(night, model.sketch.start, position)
    empty = next(place for place in night.buildings[1:] if not heroes_at(night, place))
    zombies._take_over(night, empty)
    ruins = []
    for _ in range(2):
        pull_down_buildings(night)
        ruins.append(night.s[at.RUINS])
    assert ruins == [0, 1]


def test_hard_tries_buildings_on_the_real_rules_and_says_so():
    reasons = set()
    for seed in range(6):
        game = new_game(seed, scenario="burn-em-out")
        for decision, plain in islice(decisions(game), 150):
            if decision.kind == "building" and game.table.world.round:
                advice = player(HASTY).advise(turn_for(game))
                assert advice.reason.startswith("Played out") == (advice.option != plain.id)
                reasons.add(advice.reason)
    assert "Played out, this building promises most." in reasons


def test_a_hint_names_the_prize():
    table = scene(
        "escape-in-the-truck",
        "hero-move",
        {"becky": "F6", "billy": "F5"},
        items={"becky": ["gasoline"], "billy": ["keys"]},
        tokens=[("truck", "F6")],
        dice=[3],
    )
    reason = player_for("hard").advise(turn_for(table.game)).reason
    assert reason.endswith("the game is won before Becky acts again, nearly every time.")


@pytest.mark.parametrize(
    ("foes", "warns"),
    [({"zombies": ["A1", "A2", "B1", "D3", "C3"]}, False), ({"zombies": ["E5"]}, True)],
)
def test_a_hint_expects_only_the_fights_that_can_be_seen_coming(foes, warns):
    items, tokens = {"becky": ["gasoline"]}, [("truck", "F6")]
    table = scene(
        "escape-in-the-truck", "hero-move", {"becky": "F6"}, items=items, tokens=tokens, **foes
    )
    reason = player_for("normal").advise(turn_for(table.game)).reason
    assert reason.startswith("The objective needs it") and ("but expect" in reason) == warns
