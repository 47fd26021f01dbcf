"""Random games, secrets and undo."""

import pytest

from lnoe_gui.errors import InputError
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.view import seen_by
from tests.noches.example import INES, PLAIN, blood, fight, table, take, world
from tools.noches.soak import TABLES, soak


def test_random_games_at_every_table_keep_every_invariant():
    seen = soak(range(4 * len(TABLES)))
    assert seen["humans won"] + seen["vampires won"] == 4 * len(TABLES)
    assert {kind.__name__ for kind in Event.kinds()} - set(seen) <= {"QuietNight"}


def test_what_a_seat_sees_does_not_depend_on_anothers_mission():
    def seen(pair, choice):
        game = table(step="missions", missions={"ines": pair, "tomas": ["arsenal", "the-cure"]})
        game.answer(choice)
        return game.view([1]), [seen_by(e, [1]) for e in game.events], game.fork(5).table.state

    assert seen(["slayer", "true-faith"], "mission:0") == seen(
        ["cold-steel", "slayer"], "mission:1"
    )


def test_a_fork_forgets_the_dice_and_the_cards_to_come():
    forks = [
        table(dice=[n] * 9, next_cards=[c], seed=n).fork(1)
        for n, c in ((1, "brute"), (6, "stalker"))
    ]
    assert forks[0].table.state == forks[1].table.state


def test_a_purchase_can_be_undone():
    game = take(table(line=PLAIN), "buy torch")
    game.undo([INES])
    assert (blood(game), world(game).line, game.decision.seat) == ([20, 20], PLAIN, INES)


def test_undo_crosses_no_draw_and_no_roll():
    with pytest.raises(InputError, match="revealed"):
        take(table(line=["church"]), "explore").undo([0, 1])
    with pytest.raises(InputError, match="rolled"):
        take(fight("fledgling", [1], [], [], []), "flee").undo([0, 1, 2])
