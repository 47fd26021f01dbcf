"""The ladder's schedule, its results file, its tables, and the balance that set-up shows."""

from collections import Counter

import pytest

from lnoe_gui.ai.arena import simulate
from lnoe_gui.ai.last_night import balance
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from tests.ai.last_night.matches import setup_for
from tools.ladder import games
from tools.ladder.games import Fixture, Result, missions, read_results, run, schedule
from tools.ladder.tables import balances, interval, tables


def fixture(seed, heroes="random", zombies="random"):
    return Fixture("die-zombies-die", "kill-zombies", seed, heroes, zombies)


def test_every_rung_plays_both_sides_of_the_same_seeds_in_every_mission():
    fixtures = [f for batch in schedule(400, 1000) for f in batch]
    played = set(fixtures)
    assert len(played) == len(fixtures)
    assert all(f._replace(heroes=f.zombies, zombies=f.heroes) in played for f in fixtures)
    counts = Counter(f[:2] for f in fixtures if f.heroes == f.zombies)
    assert counts == dict.fromkeys(missions(), 800)
    assert sum(f[3:] in (("hard", "normal"), ("normal", "hard")) for f in fixtures) >= 1000


def test_any_start_of_the_schedule_has_its_share_of_each_pairing():
    batches = schedule(400, 1000)
    whole, start = (Counter(b[0][3:] for b in some) for some in (batches, batches[:99]))
    assert all(abs(start[pair] - count * 99 / len(batches)) < 2 for pair, count in whole.items())


def test_a_run_resumes_after_a_line_cut_short_and_files_merge(tmp_path, monkeypatch):
    first, second = tmp_path / "first", tmp_path / "second"
    list(run([fixture(1), fixture(2)], first))
    first.write_bytes(first.read_bytes()[:-9])
    played, play = [], games.play
    monkeypatch.setattr(games, "play", lambda f: played.append(f.seed) or play(f))
    list(run([fixture(1), fixture(2), fixture(3)], first))
    assert played == [2, 3]
    list(run([fixture(3), fixture(4)], second))
    assert [f.seed for f in read_results([first, second])] == [1, 2, 3, 4]


@pytest.mark.slow
def test_the_ladder_plays_the_games_that_simulate_does():
    for seed in (1, 2):
        winner = games.play(fixture(seed, "easy", "easy")).winner
        assert next(simulate("last-night", [setup_for(seed)], ["easy"] * 2)).winner == winner


def test_the_tables_give_each_side_apart_and_leave_out_half_a_pair():
    outcomes = {
        fixture(1, "hard", "normal"): HEROES,
        fixture(1, "normal", "hard"): HEROES,
        fixture(2, "hard", "normal"): HEROES,
        fixture(1, "normal", "normal"): ZOMBIES,
    }
    results = {f: Result(f, winner, 1.0) for f, winner in outcomes.items()}
    row = "| 2 | 50% (9–91%) | 100% (21–100%) | 0% (0–79%) |"
    assert row in tables(results)
    assert [(b.heroes, b.zombies, b.games, b.hero_wins) for b in balances(results)] == [
        ("hard", "normal", 2, 2),
        ("normal", "hard", 1, 1),
        ("normal", "normal", 1, 0),
    ]
    assert "| Games in all | 1 | 2 | 1 | 0 | 3 |" in tables(results)


def test_the_interval_is_wilsons():
    assert interval(120, 300) == pytest.approx((0.346, 0.456), abs=0.001)


def test_balance_is_by_mission_and_levels_and_absent_for_an_unmeasured_scenario(monkeypatch):
    rows = [
        balance.Balance("salvage", "a", "normal", "normal", 10, 2),
        balance.Balance("salvage", "b", "normal", "normal", 10, 6),
        balance.Balance("salvage", "b", "normal", "hard", 10, 5),
    ]
    monkeypatch.setattr(balance, "_measured", lambda: rows)
    assert balance.balance_of("salvage", "b", "person", "person").hero_share == 0.6
    assert balance.balance_of("salvage", None, "normal", "normal").hero_share == 0.4
    assert balance.balance_of("salvage", "b", "person", "hard").hero_share == 0.5
    assert balance.balance_of("salvage", "b", "easy", "hard") == rows[1]
    assert balance.balance_of("my-own", None, "normal", "normal") is None
