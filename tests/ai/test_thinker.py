import os
import signal
import subprocess
import sys
import time

import pytest

from lnoe_gui.ai import thinker as thinker_module
from lnoe_gui.ai import worker
from lnoe_gui.ai.last_night.turn import turn_for
from lnoe_gui.ai.levels import player_for
from lnoe_gui.ai.thinker import MAX_FAILURES, Thinker
from lnoe_gui.errors import InputError
from tests.ai.last_night.matches import choice, new_game

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses signals")
ENV = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def answer(thinker, game, level="normal"):
    for _ in range(60_000):
        thinker.ask(game, level)
        if reply := thinker.reply(game):
            return reply
        time.sleep(0.001)
    raise AssertionError("the thinker never replied")


def test_one_process_answers_as_this_one_would(thinker):
    thinker.start()
    pid = thinker.pid
    for game, level in ((new_game(1), "normal"), (new_game(2, players=4), "random")):
        for _ in range(60):
            thinker.start()
            reply = answer(thinker, game, level)
            assert reply == choice(game, level).id
            game.answer(reply)
    assert thinker.pid == pid != os.getpid()


def test_a_reply_is_only_for_the_game_and_decision_that_were_asked_about(thinker):
    game, twin = new_game(), new_game()
    reply = answer(thinker, game)
    assert thinker.reply(twin) is None
    game.answer(reply)
    assert thinker.reply(game) is None


def test_a_late_reply_is_not_taken_for_the_next_one(thinker):
    game = new_game()
    for _ in range(25):
        thinker.ask(game, "normal")
        game.answer(choice(game).id)
    assert answer(thinker, game) == choice(game).id


def test_a_cancelled_question_gets_no_reply_until_it_is_asked_again(thinker):
    game = new_game()
    reply = answer(thinker, game)
    thinker.cancel()
    assert thinker.reply(game) is None
    assert answer(thinker, game) == reply


def test_an_unknown_level_is_refused_at_once(thinker):
    with pytest.raises(InputError, match="no level"):
        thinker.ask(new_game(), "fiendish")


def test_play_goes_on_when_the_process_dies(thinker):
    game = new_game()
    game.answer(answer(thinker, game))
    first = thinker.pid
    os.kill(first, signal.SIGTERM)
    for _ in range(5):
        reply = answer(thinker, game)
        assert reply == choice(game).id
        game.answer(reply)
    assert thinker.pid not in (None, first)


@posix_only
def test_play_goes_on_when_the_process_hangs(thinker, monkeypatch):
    game = new_game()
    thinker.start()
    os.kill(thinker.pid, signal.SIGSTOP)
    monkeypatch.setattr(thinker_module, "PATIENCE_SECONDS", 0.01)
    assert answer(thinker, game) == choice(game).id
    assert thinker.pid is None


def test_play_goes_on_when_no_process_can_start(thinker, monkeypatch, tmp_path):
    game = new_game()
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    assert answer(thinker, game) == choice(game).id
    assert thinker.pid is None


def test_a_process_that_keeps_failing_is_given_up(thinker, monkeypatch):
    game, starts = new_game(), 0
    monkeypatch.setattr(thinker_module.worker, "__name__", "no_such_module")
    for _ in range(MAX_FAILURES + 3):
        thinker.start()
        starts += thinker.pid is not None
        game.answer(answer(thinker, game))
    assert starts == MAX_FAILURES


@posix_only
def test_closing_ends_the_process_even_in_mid_thought(thinker):
    game = new_game()
    thinker.ask(game, "normal")
    pid = thinker.pid
    thinker.close()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
    assert thinker.reply(game) is None


@posix_only
def test_the_process_ends_when_its_parent_is_killed():
    # The thinker is made to inherit a pipe, which closes only when both processes have gone.
    script = (
        "import os, signal, subprocess\n"
        "from lnoe_gui.ai.thinker import Thinker\n"
        "subprocess.DEVNULL = None\n"
        "thinker = Thinker()\n"
        "thinker.start()\n"
        "print(thinker.pid, flush=True)\n"
        "os.kill(os.getpid(), signal.SIGKILL)"
    )
    done = subprocess.run([sys.executable, "-c", script], env=ENV, capture_output=True, timeout=60)
    assert int(done.stdout) > 0
    assert (done.returncode, done.stderr) == (-signal.SIGKILL, b"")


def test_the_process_does_not_import_pygame():
    script = "import sys, lnoe_gui.ai.worker as w; w.main(); print('pygame' in sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script], env=ENV, input=b"")
    assert printed.strip() == b"False"


def test_a_hint_brings_its_reason_through_the_process(thinker):
    game = new_game()
    answer(thinker, game)
    thinker.ask(game, "normal", explain=True)
    answer(thinker, game)
    assert thinker.advice(game) == player_for("normal").advise(turn_for(game))
    assert thinker.advice(game).reason and thinker.pid is not None


def test_a_thought_that_is_no_longer_wanted_stops_at_its_next_fork():
    game, checks = new_game(), []
    while len(game.decision.options) == 1:
        game.answer(game.decision.options[0].id)
    question = worker.question_about(game, "hard", explain=False)
    assert worker.answer(question, lambda: checks.append(1)) is None
    assert checks == [1]


def test_the_process_outlives_cancelled_questions(thinker):
    game = new_game()
    game.answer(answer(thinker, game))
    pid = thinker.pid
    for _ in range(30):
        thinker.ask(game, "hard")
        time.sleep(0.001)
        thinker.cancel()
        game.answer(choice(game).id)
    assert answer(thinker, game) == choice(game).id
    assert thinker.pid == pid
