"""What docs/scripting.md promises. A later release may add to these, and take nothing away."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import lnoe_gui

MANUAL = (Path(__file__).parents[1] / "docs" / "scripting.md").read_text(encoding="utf-8")
PROMISED = [
    name
    for cell in re.findall(r"^\| (`.*?) \|", MANUAL, re.MULTILINE)
    for name in re.findall(r"`([\w.]+)", cell)
]


def run(code, folder):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def test_the_manuals_example_plays_a_game_without_pygame(tmp_path):
    example, _ = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    printed = run(f"{example}\nimport sys; print('pygame' in sys.modules)", tmp_path)
    assert re.fullmatch(r"The (heroes|zombies) won\.\nFalse\n", printed)


def test_the_manuals_noches_example_plays_a_game(tmp_path):
    _, example = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    assert re.fullmatch(r"The (humans won\.( \d)+|vampires won\.)\n", run(example, tmp_path))


@pytest.mark.parametrize("end", [0, -1])
def test_a_noches_script_that_takes_the_first_or_last_option_finishes(end):
    game = lnoe_gui.new_noches_game(seed=3, players=3, mode="hardcore")
    while game.decision:
        turn = lnoe_gui.turn_for(game)
        game.answer(turn.decision.options[end].id)
    view = turn.view
    assert 1 <= view.day <= 30 and view.leader in range(3) and len(view.line) <= 5
    assert sorted(team.mission == "?" for team in view.teams) == [False, True, True]
    assert all(team.character and team.blood >= 0 for team in view.teams)
    assert bool(game.heroes) == (game.winner == "humans")


def test_importing_the_package_imports_none_of_the_game(tmp_path):
    modules = run("import sys, lnoe_gui; print(*sys.modules)", tmp_path).split()
    assert {name for name in modules if "lnoe" in name} == {"lnoe_gui", "lnoe_gui.version"}


def test_the_exports_are_those_in_the_manual():
    documented = {name.split(".")[0] for name in PROMISED} - {"view", "figure"}
    assert documented == set(lnoe_gui.__all__)
    assert all(hasattr(lnoe_gui, name) for name in documented)
    assert not hasattr(lnoe_gui, "Table")


def test_every_promised_attribute_exists():
    game = lnoe_gui.new_game(
        seed=1, scenario="die-zombies-die", players=3, layout="standard", rules=()
    )
    player = lnoe_gui.player_for("random")
    while not (turn := lnoe_gui.turn_for(game)).view.round:
        game.answer(player.choose(turn))
    things = {
        "Game": game,
        "Decision": game.decision,
        "Option": game.decision.options[0],
        "Player": player,
        "Turn": turn,
        "view": turn.view,
        "figure": next(iter(turn.view.figures.values())),
    }
    attributes = [name.split(".") for name in PROMISED if "." in name]
    assert len(attributes) >= 22
    assert [(owner, name) for owner, name in attributes if not hasattr(things[owner], name)] == []
    assert isinstance(turn.fork(1), lnoe_gui.Game)


def test_a_script_has_the_choices_of_the_command_line():
    salvage = lnoe_gui.new_game(
        scenario="salvage-mission", mission="slay-the-behemoth", rules=["feral-dead=6"]
    ).setup
    assert salvage.layout == "ring-of-forests"
    assert salvage.scenario.hero_goal.objective == "slay-the-behemoth"
    assert "feral-dead=6" in salvage.scenario.rules
    assert lnoe_gui.new_game(expansion="advanced").setup.scenario.expansion == "advanced"
    assert "auto-spawn" in lnoe_gui.new_game(rules="auto-spawn").setup.scenario.rules


def test_a_wrong_answer_changes_nothing():
    game = lnoe_gui.new_game(seed=1)
    asked = game.decision
    with pytest.raises(lnoe_gui.InputError):
        game.answer("fly")
    assert game.decision is asked
