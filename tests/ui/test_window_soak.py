"""A slice of the window soak, and the parts that decide what it draws and reports."""

from contextlib import closing

import pytest

from tools.window_soak.coverage import LIVE, NOCHES, REPLAY, Sampler, Sight, report
from tools.window_soak.rarities import RARITIES, has_come_up, on_the_brink
from tools.window_soak.results import Result, append, passes_in, try_seeds
from tools.window_soak.sitting import open_window, play_seed

FED = Sight(NOCHES, LIVE, "event", "Fed")


class AllButTheShow:
    """As if earlier games had drawn everything except events and what they put on the table."""

    def __contains__(self, sight):
        return sight.what not in ("event", "prop")


@pytest.mark.parametrize("seed", [120, 117], ids=["noches", "plague-carriers"])
def test_a_random_game_and_its_replay_are_drawn_to_the_end(seed):
    sampler = Sampler(seed, AllButTheShow(), 0.1)
    with closing(open_window()) as app:
        play_seed(app, seed, sampler)
    drawn = {(sight.mode, sight.what) for sight in sampler.drawn}
    assert drawn >= {(LIVE, what) for what in ("event", "prop", "decision", "note", "option")}
    assert drawn >= {(REPLAY, what) for what in ("event", "prop", "note")}


def test_a_crash_is_kept_with_its_seed_and_is_played_again_on_resuming(tmp_path, monkeypatch):
    monkeypatch.setattr("lnoe_gui.ui.app.App.draw", lambda app: 1 / 0)
    [failure] = try_seeds([55], set(), 0)
    assert failure.seed == 55
    assert "ZeroDivisionError" in failure.fault
    for result in (failure, Result(10, [FED])):
        append(tmp_path / "results", result)
    assert passes_in(tmp_path / "results") == [Result(10, [FED])]


def test_what_is_new_is_wanted_once_and_what_is_known_by_the_share():
    sampler = Sampler(1, set(), 0)
    assert [sampler.wants([FED]), sampler.wants([FED])] == [True, False]
    assert [Sampler(1, {FED}, share).wants([FED]) for share in (0, 1)] == [False, True]


def test_the_report_names_what_was_never_reached():
    lines = list(report({FED}))
    live, replay = (lines[lines.index(f"{NOCHES}, {mode}") + 1] for mode in (LIVE, REPLAY))
    assert "Frenzied" in live
    assert "Fed," not in live
    assert "Fed," in replay
    assert any(line.startswith("  decisions: 0 of") and "second-target" in line for line in lines)


@pytest.mark.parametrize("rarity", RARITIES)
def test_each_rarity_is_one_answer_away(rarity):
    game, cue = on_the_brink(rarity)
    seen = len(game.events) if cue else 0
    if cue:
        game.answer(cue)
    assert has_come_up(rarity, game, seen)
