"""A player's own cards of Noches de Sangre, in the window."""

import pygame
import pytest

from lnoe_gui.ui import routes
from lnoe_gui.ui.kit import pictures
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.setup_scene import SetupScene

FILES = {
    "bell": 'title = "Silver Bell"\nkind = "object"\nstrength = 1',
    "rosa": 'title = "Rosa the Mayor"\nkind = "character"\nstrength = 3',
    "lean": "feeding_days = [5, 10]",
    "fat": "feeding_days = []",
}


@pytest.fixture
def folder(home):
    (folder := home / "cards" / "noches").mkdir(parents=True)
    for name, text in FILES.items():
        (folder / f"{name}.toml").write_text(text)
    return folder


def open_set_up(person):
    routes.to_title(person.app)
    person.wait_until(lambda: person.shows(("button", "Noches de Sangre")))
    person.press_button("Noches de Sangre")
    person.wait_until(lambda: isinstance(person.app.scene, SetupScene))


def test_set_up_chooses_cards_and_remembers_them(person, folder):
    open_set_up(person)
    for key in (("card",), ("card", "rosa"), ("card", "fat"), ("card", "lean")):
        person.click(key)
    person.press_button("Close")
    for _ in range(7):
        person.click(("character", 0))
    for _ in range(2):
        person.press_button("Start")
        person.wait_for_decision()
        setup = person.scene.play.setup
        assert (setup.characters[0], setup.house.feeding_days) == ("rosa", (5, 10))
        assert "bell" not in setup.card
        assert not person.app.canvas.overflows
        open_set_up(person)


def test_files_that_make_no_game_say_why_at_the_start(person, folder):
    (folder / "slayer.toml").write_text("copies = 0")
    open_set_up(person)
    told = []
    person.app.notify = told.append
    person.click(("choice", "seats", "6"))
    person.press_button("Start")
    assert isinstance(person.app.scene, SetupScene)
    assert told[0].startswith("cards/noches/slayer.toml: 'copies'")


def test_a_card_has_the_players_picture_or_a_stand_in_of_its_own(app, folder):
    green = pygame.Surface((30, 90))
    green.fill((0, 200, 0))
    pygame.image.save(green, folder / "own-one.png")
    own, *others = (pictures.original(art.card_picture(n)) for n in ("own-one", "no-1", "no-2"))
    assert own.get_at((9, 9))[1] > 190 and {each.size for each in (own, *others)} == {(512, 384)}
    assert others[0].get_at((9, 9)) != others[1].get_at((9, 9))
