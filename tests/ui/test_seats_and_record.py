"""Changing who plays, swapping sides, and the win record."""

import pytest
from msgspec.structs import replace

from lnoe_gui.last_night.game import Game
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import load_continue
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui import routes
from lnoe_gui.ui.noches.new_match import new_match
from tests.storage.matches import finish
from tests.ui.last_night.seating import AS_HEROES, BOTH


def change_seats(person, *changes):
    person.press_button("Menu")
    person.press_button("Who plays…")
    for seat, label in changes:
        person.click(("choice", f"seat {seat}", label))
    person.press_button("Play on")
    person.app.saves.flush()


def at_the_end(person, players, seed=1):
    game = Game(make_setup(shipped_sections(), seed=seed, players=len(players)))
    finish(game)
    routes.to_table(person.app, Match(game, list(players)))
    assert not person.wait_for_decision()
    return game


def test_a_person_and_the_computer_change_sides_in_mid_game(app, person):
    game = Game(make_setup(shipped_sections(), seed=2))
    routes.to_table(app, Match(game, list(AS_HEROES)))
    person.wait_for_decision()
    change_seats(person, (0, "Person"), (1, "Easy"))
    person.wait_for_decision()
    app.saves.flush()
    assert person.play.game is game
    assert game.decision.seat == 0
    assert person.play.stage.view == game.view(["zombies"])
    assert load_continue().players == [PERSON, "easy"]


def test_a_seat_of_noches_de_sangre_passes_to_a_person(app, person):
    routes.to_table(app, new_match([PERSON, "easy", "easy"]))
    person.frame()
    change_seats(person, (2, "Person"))
    routes.to_title(app)
    app.saves.flush()
    assert load_continue().players == [PERSON, "easy", PERSON]


@pytest.mark.parametrize(
    ("players", "swapped"),
    [
        (["hard", PERSON], [PERSON, "hard"]),
        (["easy", "normal", PERSON], [PERSON, "easy", "easy"]),
    ],
)
def test_the_rematch_swaps_the_sides(person, players, swapped):
    ended = at_the_end(person, players)
    person.press_button("Rematch, sides swapped")
    assert person.table.match.players == swapped
    assert replace(person.play.game.setup, seed=ended.setup.seed) == ended.setup
    assert person.play.game.winner is None


def test_the_end_screen_keeps_a_record_for_each_way_of_playing(app, person):
    wins = [at_the_end(person, AS_HEROES, seed).winner == "heroes" for seed in (1, 2)]
    assert app.scene._record.startswith(f"As the Heroes you have won {sum(wins)} of 2")
    assert at_the_end(person, BOTH, 3).winner == "zombies"
    assert app.scene._record == "At this screen: Heroes 0, Zombies 1."
    at_the_end(person, ["easy", "easy"], 4)
    assert app.scene._record == ""


def test_a_person_who_handed_over_the_last_seat_is_back_for_the_rematch(app, person):
    routes.to_table(app, Match(Game(make_setup(shipped_sections(), seed=2)), ["random", PERSON]))
    person.wait_for_decision()
    change_seats(person, (1, "Random"))
    finish(person.play.game)
    assert not person.wait_for_decision()
    person.press_button("Rematch, sides swapped")
    assert person.table.match.players == [PERSON, "random"]
