import signal
from functools import partial
from multiprocessing import spawn

import pytest

from lnoe_gui.ai.last_night.arena import Tally, play_out, simulate
from lnoe_gui.ai.last_night.levels import player_for
from lnoe_gui.errors import InputError
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES
from tests.ai.last_night.matches import decisions, new_game, setup_for


def keep_events(folder, index, game):
    (folder / str(index)).write_text(repr(game.events), encoding="utf-8")


def test_the_games_are_the_same_with_any_number_of_jobs(tmp_path):
    setups, results = [setup_for(seed) for seed in range(3)], []
    for jobs in (1, 2):
        folder, ticks = tmp_path / str(jobs), []
        folder.mkdir()
        keep, tick = partial(keep_events, folder), partial(ticks.append, 1)
        tally = simulate(setups, "random", "normal", jobs, keep, tick)
        games = [(folder / str(index)).read_text(encoding="utf-8") for index in range(3)]
        assert all("GameEnded" in game for game in games)
        assert len(ticks) == tally.games == sum(tally.wins.values()) == 3
        assert tally.cpu_seconds > 0
        results.append((games, tally.wins, tally.choices))
    assert results[0] == results[1]


class Interrupt:
    """Unpickling it is a Ctrl+C. A job does that before it runs any code of ours."""

    def __reduce__(self):
        return signal.raise_signal, (signal.SIGINT,)


@pytest.mark.skipif(not hasattr(signal, "pthread_sigmask"), reason="needs signal masks")
def test_a_job_that_is_still_starting_ignores_an_interrupt(monkeypatch, capfd):
    prepare = spawn.get_preparation_data
    monkeypatch.setattr(spawn, "get_preparation_data", lambda n: prepare(n) | {"x": Interrupt()})
    assert simulate([setup_for(1), setup_for(2)], "random", "random", jobs=2).games == 2
    assert "KeyboardInterrupt" not in capfd.readouterr().err
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, ())


def test_only_real_choices_are_counted():
    real = sum(len(decision.options) > 1 for decision, _ in decisions(new_game(), "random"))
    assert play_out(new_game(), dict.fromkeys(SIDES, player_for("random"))) == real


def test_no_set_ups_make_an_empty_tally():
    assert simulate([], "normal", "normal", jobs=4) == Tally()


def test_fewer_than_one_job_is_refused():
    with pytest.raises(InputError, match="1 or more"):
        simulate([setup_for(1)], "normal", "normal", jobs=0)


@pytest.mark.parametrize(
    ("side", "levels"), [(HEROES, ("normal", "random")), (ZOMBIES, ("random", "normal"))]
)
def test_normal_beats_random_with_any_number_of_seats(side, levels):
    setups = [setup_for(players, players) for players in range(2, 7)]
    assert simulate(setups, *levels).wins[side] >= 4
