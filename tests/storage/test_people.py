"""Named people: the group that is remembered, their seats in a save, and their records."""

import json

import pytest
from msgspec.structs import replace

from lnoe_gui.errors import InputError
from lnoe_gui.noches.game import Game as NochesGame
from lnoe_gui.noches.setup import make_setup
from lnoe_gui.storage.group import forget, load_group, remember, remember_table
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.person import Person, likeness, told_apart
from lnoe_gui.storage.saves import load_match, write_match
from tests.storage.matches import edit, match_after

ANA, BEN = Person("a", "Ana", "blue"), Person("b", "{0} %s 李", "orange")


@pytest.mark.parametrize("name", ["ANA", " a na", "Ａｎａ", "A\u200bna", "Ana\u3164", "Ana\ufe0f"])
def test_names_that_look_alike_are_one_name(name):
    assert likeness(name) == likeness("Ana") != likeness("Anna")


@pytest.mark.parametrize("name", ["", " ", "\u3164", "\u0301", "a\nb", "\U000f0000Ana"], ids=ascii)
def test_a_name_is_one_line_that_can_be_read_and_bears_no_mark(name):
    with pytest.raises(ValueError, match="name"):
        Person("x", name, "blue")


def test_nobody_at_a_table_shares_a_colour_and_each_keeps_one():
    twin = Person("c", "Cy", "blue")
    table = told_apart({0: ANA, 1: twin, 2: BEN, 3: twin, 4: ANA})
    assert (table[0], table[2], table[4]) == (ANA, BEN, ANA)
    assert table[1] == table[3] == replace(twin, colour="violet")


def test_a_person_is_remembered_renamed_and_forgotten():
    assert (remember(ANA), remember(BEN)) == (None, None)
    anita = replace(ANA, name="Anita", colour="red")
    remember(anita)
    assert list(load_group()[0].people.values()) == [anita, BEN]
    forget(BEN)
    assert load_group()[0].up_to_date({0: ANA, 1: BEN}) == {0: anita, 1: BEN}
    assert list(load_group()[0].people) == ["a"]


def test_a_new_name_is_not_taken_up_beside_a_stranger_who_has_it():
    remember(replace(BEN, name="ana"))
    assert load_group()[0].up_to_date({0: ANA, 1: BEN}) == {0: ANA, 1: BEN}


def test_what_this_release_cannot_read_is_kept_and_costs_nobody_else(home):
    home.mkdir()
    odd, ana = {"id": "z", "name": 7}, {"id": "a", "name": "Ana", "colour": "blue", "hat": 1}
    (home / "people.json").write_text(json.dumps({"people": [odd, ana], "last": 3, "more": 2}))
    remember(replace(ANA, name="Anita"))
    stored = json.loads((home / "people.json").read_text())
    assert (stored["people"], stored["more"]) == ([odd, ana | {"name": "Anita"}], 2)
    assert list(load_group()[0].people) == ["a"]


def test_a_damaged_file_is_set_aside_and_a_later_versions_left_alone(home):
    home.mkdir()
    (home / "people.json").write_text("{")
    assert "people.damaged-1.json" in remember(ANA)
    assert (home / "people.damaged-1.json").read_text() == "{"
    later = '{"version": 2, "people": {}}'
    (home / "people.json").write_text(later)
    assert "later version" in remember(BEN)
    assert (home / "people.json").read_text() == later


def test_the_last_table_outlasts_a_lone_game_and_suits_the_other_game():
    remember(ANA), remember(BEN)
    match = match_after(0, players=4)
    match.sitters = {1: ANA, 2: BEN, 3: BEN}
    remember_table(match)
    match.sitters = {1: ANA}
    remember_table(match)
    group = load_group()[0]
    assert group.last_table("last-night") == ["normal", "a", "b", "b"]
    assert group.last_table("noches") == ["a", "b"]
    forget(BEN)
    assert load_group()[0].last_table("noches") == []


@pytest.mark.parametrize("game", ["last-night", "noches"])
def test_a_save_holds_who_sat_where_and_only_its_summary_knows(game, tmp_path):
    match = match_after(30, players=3)
    if game == "noches":
        match = Match(NochesGame(make_setup(seed=1, players=3)), ["easy", PERSON, PERSON])
    plain, named = tmp_path / "plain.json", tmp_path / "named.json"
    write_match(match, plain)
    match.sitters = {0: ANA, 1: BEN, 2: BEN}
    write_match(match, named)
    assert (load_match(plain).sitters, load_match(named).sitters) == ({}, {1: BEN, 2: BEN})
    one, other = (json.loads(path.read_bytes()) | {"summary": None} for path in (plain, named))
    assert one == other


@pytest.mark.parametrize(("seat", "name"), [("2", "Ana"), ("1", "x" * 13), ("1", "a\nb")])
def test_a_save_with_an_impossible_name_says_so(seat, name, tmp_path):
    write_match(match_after(0), path := tmp_path / "save.json")
    sitters = {seat: {"id": "a", "name": name, "colour": "blue"}}
    edit(path, lambda save: save["summary"].update(sitters=sitters))
    with pytest.raises(InputError, match=r"damaged.*(name|sitters)"):
        load_match(path)
