"""A quick slice of `python -m tools.soak`, and proof that its checks can fail."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from lnoe_gui.last_night import game, responses
from lnoe_gui.last_night.redeal import redeal
from tools import soak

SLICE = 5


@pytest.mark.parametrize("seed", range(SLICE))
def test_a_random_game_passes_every_check_at_every_decision(seed):
    assert soak.check_game(seed).endings.total() == 1


def test_the_slice_covers_every_number_of_players():
    assert {soak.new_game(seed).setup.players for seed in range(SLICE)} == {2, 3, 4, 5, 6}


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_game_in_any_process(hash_seed):
    played = subprocess.run(
        [sys.executable, "-c", "from tools.soak import digest; print(*map(digest, range(10)))"],
        cwd=Path(soak.__file__).parents[1],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=True,
    )
    assert played.stdout.split() == [soak.digest(seed) for seed in range(10)]


def test_the_checks_catch_a_fork_that_keeps_the_true_dice(monkeypatch):
    def keeps_the_dice(state, viewer, seed):
        dice = state.dice
        redeal(state, viewer, seed)
        state.dice = dice

    monkeypatch.setattr(game, "redeal", keeps_the_dice)
    with pytest.raises(AssertionError, match="a fork knows a secret"):
        soak.check_game(0)


def test_the_checks_catch_a_fork_that_keeps_the_other_sides_hand(monkeypatch):
    def keeps_the_hands(state, viewer, seed):
        seats = state.world.seats
        state.world.seats = [seat for seat in seats if seat.side == viewer]
        redeal(state, viewer, seed)
        state.world.seats = seats

    monkeypatch.setattr(game, "redeal", keeps_the_hands)
    with pytest.raises(AssertionError, match="a fork knows a secret"):
        soak.check_game(0)


def test_the_checks_catch_a_window_that_opens_only_for_a_card_really_held(monkeypatch):
    monkeypatch.setattr(responses, "_might_hold_a_response", lambda *_: False)
    with pytest.raises(AssertionError, match=r"shows a (hand|secret)"):
        soak.check_game(0)
