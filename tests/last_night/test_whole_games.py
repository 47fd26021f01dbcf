"""A quick slice of `python -m tools.last_night.soak`, and proof that its checks can fail."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from lnoe_gui.last_night import game
from lnoe_gui.last_night.actions import champions, responses
from lnoe_gui.last_night.model.content import EXPANSIONS, shipped_champions
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.last_night.redeal import redeal
from tools.last_night import soak
from tools.last_night.soak import Trial

BASIC = Trial(0)
FOREST = Trial(3, "salvage-mission", "ring-of-forests", extras=True)
SLICE = [Trial(seed, *pair, extras=True) for seed, pair in enumerate(soak.pairs())]


@pytest.mark.slow
@pytest.mark.parametrize("trial", [BASIC, FOREST], ids=lambda trial: trial.scenario)
def test_a_random_game_passes_every_check_at_every_decision(trial):
    tally = soak.check_game(trial)
    assert (tally.scrutinised, tally.reloaded) == (tally.decisions, 1)


@pytest.mark.slow
@pytest.mark.parametrize("trial", SLICE, ids=lambda trial: f"{trial.scenario}-{trial.layout}")
def test_every_scenario_is_played_to_its_end_on_every_layout(trial):
    assert soak.check_game(trial, share=0.05).wins.total() == 1


def test_the_slice_covers_every_number_of_players_and_every_champion():
    setups = [soak.new_game(trial).setup for trial in SLICE]
    assert {setup.players for setup in setups} == {2, 3, 4, 5, 6}
    assert {setup.scenario.expansion for setup in setups} >= set(EXPANSIONS[1:])
    assert {sheet.id for setup in setups for sheet in setup.champions} == set(shipped_champions())


@pytest.mark.slow
def test_a_seed_gives_the_same_game_in_any_process():
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    trials = [BASIC, *SLICE[::3], FOREST]
    played = subprocess.run(
        [
            sys.executable,
            "-c",
            f"from tools.last_night.soak import *; print(*map(digest, {trials}))",
        ],
        cwd=Path(soak.__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=True,
    )
    assert played.stdout.split() == [soak.digest(trial) for trial in trials]


def test_the_checks_catch_a_fork_that_keeps_the_true_dice(monkeypatch):
    def keeps_the_dice(state, rules, viewer, seed):
        dice = state.dice
        redeal(state, rules, viewer, seed)
        state.dice = dice

    monkeypatch.setattr(game, "redeal", keeps_the_dice)
    with pytest.raises(AssertionError, match="a fork knows a secret"):
        soak.check_game(BASIC)


def test_the_checks_catch_a_fork_that_keeps_the_other_sides_hand(monkeypatch):
    def keeps_the_hands(state, rules, viewer, seed):
        seats = state.world.seats
        state.world.seats = [seat for seat in seats if seat.side == viewer]
        redeal(state, rules, viewer, seed)
        state.world.seats = seats

    monkeypatch.setattr(game, "redeal", keeps_the_hands)
    with pytest.raises(AssertionError, match="a fork knows a secret"):
        soak.check_game(BASIC)


def test_the_checks_catch_a_window_that_opens_only_for_a_card_really_held(monkeypatch):
    monkeypatch.setattr(responses, "_might_hold_a_response", lambda *_: False)
    with pytest.raises(AssertionError, match=r"shows a (hand|secret)"):
        soak.check_game(BASIC)


def play_until_caught(trial):
    for seed in range(trial.seed, trial.seed + 20):
        soak.check_game(trial._replace(seed=seed), share=0)


def test_the_checks_catch_a_change_that_no_event_tells_of(monkeypatch):
    monkeypatch.setattr(Table, "mark", lambda _table, figure, mark: figure.marks.append(mark))
    with pytest.raises(AssertionError, match="the events do not add up"):
        play_until_caught(FOREST)


def test_the_checks_catch_an_upgrade_that_stays_in_its_deck(monkeypatch):
    monkeypatch.setattr(Table, "draw_from_bag", lambda table, name: table.state.bags[name][0])
    with pytest.raises(AssertionError, match="an upgrade has been doubled"):
        play_until_caught(FOREST)


@pytest.mark.slow
def test_the_checks_catch_a_reserve_that_never_runs_out(monkeypatch):
    monkeypatch.setattr(champions, "in_reserve", lambda *_: 9)
    with pytest.raises(AssertionError, match="reserve is overdrawn"):
        play_until_caught(FOREST._replace(extras=False))
