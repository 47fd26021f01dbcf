"""`lnoe new`, and what it writes played from the command line and from a script."""

import json
import shutil

import pytest

import lnoe_gui
from lnoe_gui.cli import main
from lnoe_gui.paths import MAPS
from lnoe_gui.storage.saves import load_match
from lnoe_gui.teaching.last_night.reference import book
from lnoe_gui.teaching.lessons.check import rehearse
from lnoe_gui.teaching.lessons.shelf import LESSON_STARTER, installed_lessons
from lnoe_gui.teaching.reference.markup import plain_lines
from lnoe_gui.teaching.user_faults import faults_in_own_files
from lnoe_gui.tiled.art import read_art
from lnoe_gui.user_content.last_night.library import installed, shipped
from lnoe_gui.user_content.last_night.starters import HERO_STARTER, MAP_STARTER, SCENARIO_STARTER
from lnoe_gui.user_content.starters import write_starter
from tests.teaching.links import broken_links
from tests.tiled.samples import needs_tiled, run_tiled


@pytest.fixture
def lnoe(capsys):
    def run(*words):
        assert main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_each_starter_is_listed_checks_and_plays_and_its_save_outlives_it(lnoe, home, tmp_path):
    kinds = {"map": "sections", "scenario": "scenarios", "hero": "heroes", "lesson": "lessons"}
    for kind in kinds:
        made = lnoe("new", kind, "Café d'Or")
        assert lnoe("check-map" if kind == "map" else "check", made["file"])
    listed = lnoe("list")
    assert listed["faults"] == []
    assert all("café-dor" in listed[key] for key in kinds.values())
    assert {"hero/café-dor", "scenario/café-dor", "building/old-mill"} <= {p.id for p in book()}
    named = [
        w for flag in ("scenario", "with-hero", "with-section") for w in (f"--{flag}", "café-dor")
    ]
    lnoe(
        "simulate", *named, "--heroes", "easy", "--zombies", "easy", "--save-dir", tmp_path / "out"
    )
    ours = lnoe_gui.new_game(seed=1, with_heroes="café-dor", with_sections=["café-dor"]).setup
    assert (ours.heroes[0].name, ours.placements[1].section.title) == ("Café d'Or", "Café d'Or")
    for seed in range(10):
        choices = {"seed": seed, "expansion": "all", "layout": "random-set"}
        assert installed().setup(**choices) == shipped().setup(**choices)
    shutil.rmtree(home)
    (save,) = (tmp_path / "out").iterdir()
    assert load_match(save).game.setup.scenario.title == "Café d'Or"


@pytest.mark.parametrize("name", ["Jo", "../jo", "!!", "nul", "x" * 31, "zombie"])
def test_new_never_overwrites_and_refuses_a_bad_name(put, home, name):
    mine = put("heroes/JO.toml", "mine")
    assert main(["new", "hero", name]) == 2
    assert [path for path in home.parent.rglob("*") if path.is_file()] == [mine]
    assert mine.read_text() == "mine"


def test_a_players_puzzle_is_checked_and_listed_apart_from_the_lessons(lnoe):
    before = lnoe("list")
    checked = lnoe("check", lnoe("new", "puzzle", "Window")["file"])
    assert (checked["kind"], checked["difficulty"], checked["answers"]) == ("puzzle", "easy", 2)
    lnoe("new", "puzzle", "bait")
    # A lesson that was written before a puzzle took its name.
    lnoe("new", "lesson", "herding")
    after = lnoe("list")
    assert after["faults"] == []
    assert after["puzzles"] == [*before["puzzles"], "window"]
    assert after["lessons"] == [*before["lessons"], "herding"]


def test_the_starter_for_a_shipped_id_changes_nothing_until_it_is_edited():
    write_starter(HERO_STARTER, "becky")
    write_starter(SCENARIO_STARTER, "salvage-mission")
    write_starter(LESSON_STARTER, "moving")
    assert faults_in_own_files() == []
    choices = {"seed": 1, "scenario": "salvage-mission", "heroes": ["becky"]}
    assert installed().setup(**choices) == shipped().setup(**choices)


@needs_tiled
def test_the_map_survives_tiled_and_needs_nothing_outside_its_folder(home, tmp_path):
    path = write_starter(MAP_STARTER, "Old Mill")
    before, art = installed().sections["old-mill"], read_art(path)
    assert len(art.stamps) == 27
    assert all(stamp.picture.path.startswith(str(home)) for stamp in art.stamps)
    saved = path.with_suffix(".tmj")
    run_tiled(tmp_path, "--export-map", "json", path, saved)
    path.unlink()
    assert (installed().sections["old-mill"], read_art(saved)) == (before, art)


@pytest.mark.parametrize("source", ["manor", "creek-side", "mine-corner"])
def test_a_map_sent_without_its_tilesets_goes_on_a_board_that_has_its_place(put, source):
    path = put("maps/Gift.tmx", (MAPS / f"{source}.tmx").read_bytes())
    assert read_art(path) == read_art(MAPS / f"{source}.tmx")
    placements = installed().setup(seed=1, corners=["gift"]).placements
    assert "gift" in [placement.section.id for placement in placements]


def test_a_lesson_may_use_the_players_hero_and_ours_ignore_their_changes(put):
    put("heroes/jo.toml", 'name = "Jo"\nhealth = 2')
    put("heroes/becky.toml", 'health = 1\nabilities = "track-star"')
    path = write_starter(LESSON_STARTER, "doors")
    path.write_text(path.read_text().replace("becky", "jo"))
    assert faults_in_own_files() == []
    assert rehearse(installed_lessons()["doors"]) and rehearse(installed_lessons()["fights"])


@pytest.mark.parametrize("words", ["## **a** [b](c) {0}", "| a | b |", "- a", "1. a", "a](b) ("])
def test_the_reference_shows_a_players_words_as_they_are(put, words):
    put(
        "heroes/jo.toml",
        f'name = "{words}"\nhealth = 2\nabilities = "lucky"\nbackground = "{words}"',
    )
    assert plain_lines(book().linked("hero/jo").text)[0] == words
    assert plain_lines(book().linked("rule/lucky").text)[-1].endswith(f"; {words}.")
    assert broken_links(book()) == []
