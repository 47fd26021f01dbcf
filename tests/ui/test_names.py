"""Naming the players, and where their names then show."""

import pygame
import pytest

from lnoe_gui import new_game
from lnoe_gui.keys import Part
from lnoe_gui.last_night.model.state import ZOMBIES, Seat
from lnoe_gui.storage.group import load_group, remember, remember_table
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.person import INKS, Person
from lnoe_gui.storage.record import load_results
from lnoe_gui.storage.saves import load_continue
from lnoe_gui.ui import routes
from lnoe_gui.ui.kit import marks, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.panels.seat_tags import colour_of_seat
from lnoe_gui.ui.last_night.setup.new_match import swapped
from lnoe_gui.ui.last_night.win_record import last_night_record
from lnoe_gui.ui.noches.new_match import new_match
from lnoe_gui.ui.noches.win_record import noches_record
from lnoe_gui.ui.people.records import record_in_full
from lnoe_gui.ui.scenes.seats import SeatsScene
from tests.storage.matches import finish

NAMES = ("Ana", "{0} %s {", "Жанна", "Di")
ANA, BEN, CY, DI = PEOPLE = [Person(*each) for each in zip("abcd", NAMES, INKS, strict=False)]


@pytest.fixture
def known():
    for each in PEOPLE:
        remember(each)


@pytest.fixture
def started(monkeypatch):
    """The matches that would have had a table, which is slow to lay."""
    matches = []
    monkeypatch.setattr(routes, "carry_on", lambda _, match: matches.append(match))
    return matches


def name(person, *names):
    for each in names:
        person.type(each)
        person.press_key(pygame.K_RETURN)


def to_the_seats(person):
    routes.to_title(person.app)
    person.press_button("Set up a game")
    person.click((Part.CHOICE, "page", "Players and Heroes"))


def test_a_table_is_named_in_one_go_and_is_seated_so_next_time(person, started):
    to_the_seats(person)
    person.click((Part.CHOICE, "seat 0", "Person"))
    person.click((Part.CHOICE, "seats", "4"))
    person.click((Part.CHOICE, "seat 0", "Person"))
    name(person, " Ana", "{0} %s {", "Far too long a name", "ANA ")
    person.press_button("Start the night")
    sitters = started[0].sitters
    assert [sitters[seat].name for seat in range(4)] == ["Ana", "{0} %s {", "Far too long", "Ana"]
    assert sitters[0] == sitters[3] and len({p.colour for p in sitters.values()}) == 3
    to_the_seats(person)
    person.click((Part.CHOICE, "seats", "3"))
    person.press_button("Start the night")
    assert started[1].sitters == {0: sitters[0], 1: sitters[2], 2: sitters[0]}


def test_the_group_of_one_game_is_seated_at_the_other_in_one_click(person, known, started):
    sitters = {0: ANA, 1: BEN, 2: CY, 3: CY}
    remember_table(Match(new_game(seed=1, players=4), [PERSON] * 4, sitters=sitters))
    routes.to_title(person.app)
    person.press_button("Noches de Sangre")
    person.press_button("Seat again")
    person.press_button("Start")
    assert (started[0].players, started[0].sitters) == ([PERSON] * 3, {0: ANA, 1: BEN, 2: CY})


def test_who_plays_names_seats_by_keyboard_and_the_save_keeps_them(app, person, known):
    routes.to_table(app, match := new_match([PERSON, PERSON, "easy"]))
    app.push(SeatsScene(app, match))
    person.tab_to((Part.CHOICE, "seat 0", "Person"))
    person.type("Eve")
    person.press_key(pygame.K_SPACE)
    name(person, " B")
    person.tab_to((Part.PERSON, CY.id))
    assert app.controls.focus == (Part.CHOICE, "seat 0", "Person")
    person.tab_to((Part.BUTTON, "Play on"))
    routes.to_title(app)
    app.saves.flush()
    assert {at: p.name for at, p in load_continue().sitters.items()} == {0: "Eve B", 1: CY.name}


def test_a_person_is_renamed_but_not_as_another_and_is_forgotten_on_second_asking(person, known):
    routes.to_title(person.app)
    person.press_button("Players")
    person.click((Part.PERSON, ANA.id))
    name(person, "di")
    assert load_group()[0].people["a"] == ANA
    person.click((Part.CHOICE, "colour", "red"))
    name(person, "ana")
    assert load_group()[0].people["a"] == Person("a", "diana", "red")
    person.click((Part.DELETE, DI.id))
    person.click((Part.DELETE, DI.id))
    assert "d" in load_group()[0].people
    person.click((Part.DELETE, DI.id))
    person.click((Part.PERSON, DI.id))
    assert list(load_group()[0].people) == ["a", "b", "c"]


def test_each_person_has_a_record_in_each_game_which_counts_a_game_once(app, known):
    game = finish(new_game(seed=1, players=4))
    match = Match(game, [PERSON] * 4, sitters={0: ANA, 1: BEN, 2: BEN, 3: CY})
    words = [last_night_record(app, match) for _ in range(2)]
    won = int(game.winner == ZOMBIES)
    assert words[0] == words[1] and f"Ana (won {won} of 1)" in " ".join(words[0].split())
    cards = new_match([PERSON] * 3)
    cards.sitters = {0: ANA, 1: ANA, 2: CY}
    noches_record(app, cards, [1])
    zombies, noches = ([result] for result in load_results()[0])
    assert [record_in_full(each, zombies) for each in PEOPLE] == [
        f"Won {won} of 1\nZombies {won} of 1",
        "1 on both sides",
        f"Won {1 - won} of 1\nHeroes {1 - won} of 1",
        "",
    ]
    assert [record_in_full(each, noches) for each in (ANA, CY)] == ["Won 1 of 1", "Won 0 of 1"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([ANA, BEN, CY, DI], [CY, DI, ANA, BEN]),
        ([ANA, BEN, CY], [BEN, ANA, CY]),
        ([ANA, BEN, BEN], [BEN, ANA, ANA]),
        ([ANA, BEN, CY, CY, DI], [BEN, ANA, CY, DI, ANA]),
    ],
)
def test_swapping_sides_leaves_nobody_out(before, after):
    game = new_game(seed=1, players=len(before))
    match = Match(game, [PERSON] * len(before), sitters=dict(enumerate(before)))
    assert swapped(match).sitters == dict(enumerate(after))


def test_the_table_names_each_hero_and_whoever_is_asked(app, person, monkeypatch):
    match = Match(new_game(seed=1, players=4), [PERSON] * 4, sitters=dict(enumerate(PEOPLE)))
    routes.to_table(app, match)
    person.wait_for_decision()
    lines, draw_line = [], Canvas._line
    monkeypatch.setattr(Canvas, "_line", lambda *all: lines.append(all[1]) or draw_line(*all))
    app.canvas.forget_regions()
    app.draw()
    assert match.game.decision.seat == 2
    assert [lines.count(marks.signed(each)) for each in PEOPLE] == [0, 0, 3, 2]


def test_every_colour_has_a_shape_of_its_own_which_text_draws(app):
    assert len({marks.LOOKS[ink].points for ink in INKS}) == len(INKS)
    line = text.rendered(marks.signed(ANA), "heading", 30, theme.INK)
    assert line.get_at((14, line.height // 2))[:3] == pytest.approx(marks.colour_of(ANA), abs=4)
    assert line.width == text.width_of(marks.signed(ANA), "heading", 30)
    assert text.width_of(CY.name, "heading", 30) == text.width_of(CY.name, "bold", 30)


def test_the_brown_zombies_are_not_lettered_in_green():
    red, green, _ = colour_of_seat(Seat(ZOMBIES, "", "brown"))
    assert red > green
