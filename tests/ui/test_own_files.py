"""A player's own files, in the window."""

import re
import shutil

import pygame

from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.paths import MAPS
from lnoe_gui.storage.match import PERSON, Match
from lnoe_gui.storage.saves import load_match, write_match
from lnoe_gui.teaching.lessons.shelf import LESSON_STARTER
from lnoe_gui.ui import routes
from lnoe_gui.ui.kit import stand_ins
from lnoe_gui.ui.last_night.board.painter.scenery import scenery_of
from lnoe_gui.ui.last_night.setup.new_match import new_match, rematch
from lnoe_gui.ui.last_night.setup.setup_choices import SetupChoices
from lnoe_gui.user_content.last_night.starters import CARD_STARTER, HERO_STARTER, SCENARIO_STARTER
from lnoe_gui.user_content.starters import write_starter
from tools.screenshots.lesson_shots import settled


def copy_map(home, name, source="church-corner"):
    (home / "maps").mkdir(parents=True, exist_ok=True)
    return shutil.copy(MAPS / f"{source}.tmx", home / "maps" / f"{name}.tmx")


def test_the_title_names_a_broken_file_after_its_first_frame(app, person):
    path = write_starter(HERO_STARTER, "jo")
    path.write_text(path.read_text().replace("health", "helth"))
    routes.to_title(app)
    person.frame()
    assert app.scene.own_files.faults == []
    person.wait_until(lambda: not app.scene.own_files.is_waiting)
    (fault,) = app.scene.own_files.faults
    assert fault == "heroes/jo.toml: there is no key 'helth'. Did you mean 'health'?"
    person.press_button("Hide")
    assert not person.shows(("button", "Hide"))


def test_set_up_pages_through_many_and_the_save_outlives_the_files(app, person, home, tmp_path):
    for number in range(10, 30):
        write_starter(HERO_STARTER, f"jo {number}")
    for number in range(10, 24):
        path = write_starter(SCENARIO_STARTER, f"tale {number}")
    path.write_text(re.sub("story = .*", f'story = "{"Long tale " * 40}"', path.read_text()))
    copy_map(home, "mine")
    routes.to_title(app)
    person.press_button("Set up a game")
    person.click(("turn", "scenarios", "Next"))
    person.click(("scenario", "tale-23"))
    person.click(("choice", "page", "Players and Heroes"))
    person.click(("turn", "heroes", "Next"))
    person.click(("hero", "jo-29"))
    person.click(("choice", "page", "Game and board"))
    person.click(("section", "mine"))
    person.press_button("Start the night")
    assert app.canvas.overflows == set()
    match = Match(person.play.game, ["normal", PERSON])
    again = rematch(match).game.setup
    for setup in (match.game.setup, again):
        assert setup.scenario.id == "tale-23"
        assert "jo-29" in [sheet.id for sheet in setup.heroes]
        assert setup.placements[1].section.id == "mine"
    furnished = len(scenery_of(match.game.board, {}).stamps)
    write_match(match, tmp_path / "save.json")
    for folder in ("heroes", "scenarios", "maps"):
        shutil.rmtree(home / folder)
    routes.to_table(app, load_match(tmp_path / "save.json"))
    assert person.wait_for_decision()
    assert 0 < len(scenery_of(person.play.game.board, {}).stamps) < furnished
    assert (
        rematch(Match(person.play.game, match.players)).game.setup.heroes == match.game.setup.heroes
    )


def test_a_section_bends_the_layout_and_makes_way_for_a_scenarios_centre(home):
    copy_map(home, "my-side", "creek-side")
    copy_map(home, "my-centre", "thicket")
    choices = SetupChoices()
    choices.toggle_section("my-side")
    choices.toggle_section("my-centre")
    assert choices.setup.layout == "ring-of-forests"
    assert {"my-side", "my-centre"} <= {p.section.id for p in choices.setup.placements}
    choices.set_scenario("defend-the-manor-house")
    assert choices.wishes.sections == ("my-side",)
    choices.toggle_section("my-centre")
    assert "has its own centre" in choices.notice


def test_a_changed_first_scenario_still_starts():
    write_starter(SCENARIO_STARTER, "die-zombies-die").write_text(
        'layouts = "dense-forest"\nheroes = 2'
    )
    choices = SetupChoices()
    choices.set_expansion("basic")
    assert choices.setup.layout == "dense-forest"
    assert len(new_match(["normal", "normal"]).game.setup.heroes) == 2


def test_a_hero_has_a_look_with_or_without_a_picture(app):
    path = write_starter(HERO_STARTER, "jo")
    assert stand_ins.portrait("jo").get_at((5, 5)) != stand_ins.portrait("al").get_at((5, 5))
    red = pygame.Surface((40, 90))
    red.fill("red")
    pygame.image.save(red, path.with_name("Jo.png"))
    alive, risen = (
        stand_ins.miniature(n).get_at((192, 150)) for n in ("jo-left", "zombie-jo-left")
    )
    assert alive.r > 240 > 20 > alive.g
    assert risen.g > risen.r


def test_a_players_lesson_is_listed_and_opens(app, person):
    write_starter(LESSON_STARTER, "doors")
    routes.to_title(app)
    person.press_button("Learn to play")
    person.click(("choice", "page", "Your own"))
    assert person.shows(("lesson", "doors"))
    person.click(("next-lesson",))
    table = settled(person)
    assert (table.guide.runner.lesson.id, table.arrow[0]) == ("doors", "figure")
    assert [hero.kind for hero in person.play.game.table.heroes] == ["becky"]


def test_a_card_is_chosen_in_set_up_and_the_table_outlives_its_file(app, person, home):
    for name in ("tyre iron", "spanner"):
        write_starter(CARD_STARTER, name)
    path = write_starter(HERO_STARTER, "jo")
    path.write_text(f'{path.read_text()}items = "spanner"')
    routes.to_title(app)
    person.press_button("Set up a game")
    person.click(("choice", "page", "Players and Heroes"))
    person.click(("hero", "jo"))
    person.click(("choice", "page", "Your cards"))
    person.click(("card", "tyre-iron"))
    person.press_button("Start the night")
    match = Match(person.play.game, ["normal", PERSON])
    shutil.rmtree(home / "cards")
    assert [card.id for card in rematch(match).game.setup.cards] == ["spanner", "tyre-iron"]
    assert person.wait_for_decision()
    assert all_rules()["spanner"].title == "Spanner"
    assert app.canvas.overflows == set()


def test_a_picture_beside_a_card_replaces_its_art_and_its_icon(app, home):
    (home / "cards").mkdir(parents=True)
    red = pygame.Surface((30, 90))
    red.fill("red")
    pygame.image.save(red, home / "cards" / "Revolver.png")
    for name in ("cards/revolver", "items/revolver"):
        picture = stand_ins.stand_in(name, is_shipped=True)
        assert max(picture.get_at(picture.get_rect().center)[1:3]) < 5
    assert stand_ins.stand_in("cards/ammo", is_shipped=True) is None
    assert stand_ins.stand_in("items/sling", is_shipped=False).get_bounding_rect().width > 200
