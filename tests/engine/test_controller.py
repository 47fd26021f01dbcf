"""The controller, on a game small enough to read: two seats take turns to add to a total."""

import pytest
from msgspec import Struct, msgpack

from lnoe_gui.engine.controller import Bookmark, Controller, GameOver
from lnoe_gui.engine.decision import Decision, Option, pass_option
from lnoe_gui.engine.dice import Dice
from lnoe_gui.engine.event import BaseEvent
from lnoe_gui.errors import InputError

OPTIONS = (Option("add", "add", "Add 1"), Option("roll", "roll", "Add a die"), pass_option())


class Added(BaseEvent, frozen=True):
    rolled: bool

    @property
    def undo_barrier(self):
        return "Dice have been rolled" if self.rolled else ""


class Sum(Struct):
    dice: Dice
    total: int = 0
    turn: int = 0


class Adding(Controller):
    """Each step is one turn of two decisions. Reaching 30 ends the game."""

    def __init__(self):
        super().__init__(msgpack.encode(Sum(Dice.seeded(1))))

    def play(self, *answers):
        for answer in answers:
            self.answer(answer)
        return self

    @property
    def winner(self):
        return "all" if self._has_ended() else None

    def are_partners(self, seat, other):
        return seat == other

    def _load(self, checkpoint):
        self.state = msgpack.decode(checkpoint, type=Sum)

    def _checkpoint(self):
        return msgpack.encode(self.state)

    def _step(self):
        for _ in range(2):
            option = yield Decision(self.state.turn % 2, "add", "Add?", OPTIONS)
            if option.kind != "pass":
                self.state.total += self.state.dice.roll() if option.kind == "roll" else 1
                self._emit(Added(option.kind == "roll"))
            if self._has_ended():
                raise GameOver
        self.state.turn += 1

    def _redeal(self, seat, seed):
        self.state.dice = Dice.seeded(seed)

    def _turn_is_starting(self):
        return True

    def _has_ended(self):
        return self.state.total >= 30


def test_a_bookmark_is_the_last_checkpoint_and_the_answers_since():
    game = Adding().play("add", "roll", "add")
    assert game.bookmark == Bookmark(game.chapters[1].checkpoint, ("add",))
    assert game.marks == [2, 2]


def test_a_rebuilt_game_emits_nothing_continues_the_same_and_leaves_the_original_alone():
    game = Adding().play("roll", "add", "roll")
    twin = game.rebuilt(game.bookmark).play("roll", "roll")
    assert (twin.events, len(game.events)) == ([], 3)
    assert twin.state == game.play("roll", "roll").state


def test_a_fork_has_its_own_dice_and_a_copy_of_it_repeats_them():
    game = Adding().play("roll")
    fork = game.fork(5)
    assert fork.state.total == game.state.total
    assert fork.state.dice != game.state.dice
    assert fork.rebuilt(fork.bookmark).state == fork.state


@pytest.mark.parametrize("answer", ["ad", "", "redeal 0 1"])
def test_a_bad_answer_is_refused_and_changes_nothing(answer):
    game = Adding().play("add")
    before = game.bookmark, game.number, game.decision, list(game.marks)
    with pytest.raises(InputError, match=r'does not answer "Add\?"'):
        game.answer(answer)
    assert (game.bookmark, game.number, game.decision, game.marks) == before
    assert game.play("add").state.total == 2


def test_a_near_miss_is_told_the_nearest_option():
    with pytest.raises(InputError, match="Did you mean 'roll'"):
        Adding().answer("rol")


def test_a_bookmark_with_an_answer_that_no_longer_fits_is_refused():
    game = Adding()
    with pytest.raises(InputError, match="does not answer"):
        game.rebuilt(Bookmark(game.bookmark.checkpoint, ("subtract",)))


def test_a_finished_game_takes_no_answer_fork_or_undo():
    game = Adding().play(*["add"] * 30)
    assert game.decision is None
    for attempt in (lambda: game.answer("add"), lambda: game.fork(1), lambda: game.undo([0, 1])):
        with pytest.raises(InputError, match="The game is over"):
            attempt()


def test_undo_crosses_checkpoints_and_the_other_seats_passes():
    game = Adding().play("add", "add", "pass", "pass")
    game.undo([0])
    reference = Adding().play("add")
    for part in ("state", "events", "chapters", "marks", "bookmark"):
        assert getattr(game, part) == getattr(reference, part)


def test_undo_steps_over_answers_that_nobody_chose():
    game = Adding().play("add")
    game.answer("pass", automatic=True)
    game.undo([0])
    assert game.state.total == 0


def test_the_decision_number_rises_with_every_answer_and_every_undo():
    game = Adding().play("add")
    game.undo([0])
    assert game.number == 2


@pytest.mark.parametrize(
    ("answers", "reason"),
    [
        ([], "Nothing has been done yet"),
        (["add", "roll"], "Dice have been rolled"),
        (["add", "add", "add"], "Another player has played since"),
    ],
)
def test_undo_says_why_it_stops(answers, reason):
    game = Adding().play(*answers)
    assert game.why_not_undo([0]) == f"{reason}, so undo stops here."
    with pytest.raises(InputError, match=reason):
        game.undo([0])


def test_at_one_screen_undo_still_stops_at_the_other_sides_play():
    game = Adding().play("add", "add", "add")
    game.undo([0, 1])
    assert game.why_not_undo([0, 1]) == "The other side has played since, so undo stops here."
