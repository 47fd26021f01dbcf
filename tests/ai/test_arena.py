import signal
from functools import partial
from multiprocessing import spawn

import pytest

from lnoe_gui.ai.arena import play_out, simulate
from lnoe_gui.games import LAST_NIGHT
from lnoe_gui.last_night.model.state import SIDES
from tests.ai.last_night.matches import decisions, new_game, setup_for


def keep_events(folder, game):
    (folder / str(game.setup.seed)).write_text(repr(game.events), encoding="utf-8")


def test_the_games_are_the_same_with_any_number_of_jobs(tmp_path):
    setups, results = [setup_for(seed) for seed in range(3)], []
    for jobs in (1, 2):
        folder = tmp_path / str(jobs)
        folder.mkdir()
        keep = partial(keep_events, folder)
        played = list(simulate(LAST_NIGHT, setups, ["normal", "random"], jobs, keep))
        games = [(folder / str(index)).read_text(encoding="utf-8") for index in range(3)]
        assert all("GameEnded" in game for game in games)
        assert len(played) == 3 and sum(each.cpu_seconds for each in played) > 0
        results.append((games, [(each.winner, each.choices) for each in played]))
    assert results[0] == results[1]


class Interrupt:
    """Unpickling it is a Ctrl+C. A job does that before it runs any code of ours."""

    def __reduce__(self):
        return signal.raise_signal, (signal.SIGINT,)


@pytest.mark.skipif(not hasattr(signal, "pthread_sigmask"), reason="needs signal masks")
def test_a_job_that_is_still_starting_ignores_an_interrupt(monkeypatch, capfd):
    prepare = spawn.get_preparation_data
    monkeypatch.setattr(spawn, "get_preparation_data", lambda n: prepare(n) | {"x": Interrupt()})
    assert len([*simulate(LAST_NIGHT, [setup_for(1), setup_for(2)], ["random"] * 2, jobs=2)]) == 2
    assert "KeyboardInterrupt" not in capfd.readouterr().err
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, ())


def test_only_real_choices_are_counted():
    real = sum(len(decision.options) > 1 for decision, _ in decisions(new_game(), "random"))
    assert play_out(new_game(), ["random"] * 2) == real


@pytest.mark.slow
@pytest.mark.parametrize("side", SIDES)
def test_normal_beats_random_with_any_number_of_seats(side):
    wins = 0
    for setup in (setup_for(players, players) for players in range(2, 7)):
        levels = ["normal" if seat.side == side else "random" for seat in setup.seats()]
        wins += next(simulate(LAST_NIGHT, [setup], levels)).winner == side
    assert wins >= 4
