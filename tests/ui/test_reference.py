"""The reference, through the mouse and the keyboard."""

import pygame
import pytest

from lnoe_gui.games import GAMES
from lnoe_gui.teaching.guidance import guidance_of
from lnoe_gui.ui import routes
from lnoe_gui.ui.kit import pictures
from lnoe_gui.ui.teaching.companions import COMPANION
from lnoe_gui.ui.teaching.reference_scene import ReferenceScene
from tests.ui.last_night.seating import AS_HEROES, hero, sit, zone


def reading(person):
    assert isinstance(person.app.scene, ReferenceScene)
    return person.app.scene.page


def opened(person, page="", game="last-night"):
    routes.to_title(person.app)
    routes.open_reference(person.app, page, game)
    person.frame()
    return person.app.scene


def type_in(person, words):
    for letter in words:
        person.frame(pygame.Event(pygame.TEXTINPUT, text=letter))


def links(person):
    return [spot.key[1] for spot in person.app.canvas.hotspots if spot.key[0] == "link"]


def at_a_move(person):
    # A tip would take the log's place.
    person.app.settings.coach = False
    game = sit(
        person,
        AS_HEROES,
        heroes={"jenny": "E2"},
        zombies=["A7"],
        items={"jenny": ["revolver"]},
        hands={1: ["faith"]},
        step="hero-move",
        dice=[2],
    )
    person.wait_for_decision()
    return game


def test_it_opens_from_the_title_and_from_the_help(person):
    routes.to_title(person.app)
    person.press_button("Reference")
    assert reading(person) == "the-night"
    person.press_button("Close")
    person.press_button("Quick rules")
    person.click(("topic", "Fights"))
    assert reading(person) == "fights"


def test_a_search_a_link_and_back(person):
    scene = opened(person, "doors")
    type_in(person, "Flâre gun")
    assert reading(person) == "rule/signal-flare"
    person.click(("link", "shooting"))
    assert reading(person) == "shooting"
    person.press_button("Back")
    assert reading(person) == "rule/signal-flare"
    person.press_button("Back")
    assert reading(person) == "doors"
    person.press_button("Clear")
    type_in(person, "xqzzv")
    assert not any(spot.key[0] == "page" for spot in person.app.canvas.hotspots)
    person.press_button("Clear")
    assert scene.query == ""
    person.scroll(30)
    person.click(("chapter", "Fights and cards"))
    person.click(("page", "wounds"))
    assert reading(person) == "wounds"


def test_the_keyboard_alone_is_enough(person):
    scene = opened(person)
    person.press_key(pygame.K_RIGHT)
    person.press_key(pygame.K_DOWN)
    assert reading(person) == "moving"
    person.tab_to(("link", "doors"))
    assert reading(person) == "doors"
    person.press_key(pygame.K_LEFT, pygame.KMOD_ALT)
    assert reading(person) == "moving"
    type_in(person, "pump")
    person.press_key(pygame.K_SPACE)
    type_in(person, " sx")
    person.press_key(pygame.K_BACKSPACE)
    assert (scene.query, reading(person)) == ("pump s", "rule/pump-shotgun")
    person.press_key(pygame.K_ESCAPE)
    assert (scene.query, reading(person)) == ("", "rule/pump-shotgun")
    person.press_key(pygame.K_ESCAPE)
    assert person.app.scene is not scene


def test_a_long_page_scrolls_by_key_wheel_and_bar(person):
    person.app.settings.text_size = 1.3
    opened(person, "fights")
    assert "wounds" not in links(person)
    person.press_key(pygame.K_PAGEDOWN)
    assert "wounds" in links(person)
    x, y = person.point_at(("scroll-bar", "page"))
    person.scroll(20)
    assert "wounds" not in links(person)
    person.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1))
    person.frame(pygame.Event(pygame.MOUSEMOTION, pos=(x, y + 300)))
    person.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=(x, y + 300), button=1))
    assert "wounds" in links(person)


def test_a_diagram_is_painted_and_then_the_scene_rests(person):
    scene = opened(person, "hunger")
    person.wait_until(lambda: not scene.frame_rate())
    board = person.app.canvas.surface.subsurface(900, 150, 250, 200)
    assert len({tuple(board.get_at((x, x * 4 // 5))) for x in range(250)}) > 100


def test_r_at_the_table_opens_what_is_pointed_at_and_types_nothing(person):
    game = at_a_move(person)
    jenny, number = hero(game, "jenny"), game.number
    for key, page in (
        (("card", "faith"), "rule/faith"),
        (("item", jenny.items[0].id), "rule/revolver"),
        (("sheet", jenny.id), "hero/jenny"),
        (zone(game, "F1"), "building/police-station"),
        (zone(game, "L12"), "spawning"),
        (("objective",), "scenario/die-zombies-die"),
        (("button", "Menu"), "moving"),
    ):
        person.point_at(key)
        person.frame(
            pygame.Event(pygame.KEYDOWN, key=pygame.K_r, mod=0, scancode=pygame.KSCAN_R),
            pygame.Event(pygame.TEXTINPUT, text="r"),
        )
        person.frame(pygame.Event(pygame.KEYUP, key=pygame.K_r, mod=0, scancode=pygame.KSCAN_R))
        assert (reading(person), person.app.scene.query) == (page, "")
        person.press_key(pygame.K_ESCAPE)
    assert person.app.scene is person.table and game.number == number


def test_the_log_the_pause_menu_and_a_closer_look_lead_to_it(person):
    at_a_move(person)
    person.click(("entry", 0))
    assert reading(person) == "moving"
    person.press_key(pygame.K_ESCAPE)
    person.press_key(pygame.K_l)
    person.tab_to(("entry", 0))
    assert reading(person) == "moving"
    for _ in range(3):
        person.press_key(pygame.K_ESCAPE)
    person.press_button("Reference")
    assert reading(person) == "the-night"
    for _ in range(2):
        person.press_key(pygame.K_ESCAPE)
    person.click(("card", "faith"), pygame.BUTTON_RIGHT)
    person.press_button("Reference")
    assert reading(person) == "rule/faith"


@pytest.mark.parametrize("game", GAMES)
def test_no_page_overflows_the_smallest_window_at_the_largest_text(person, game):
    person.app.window.size, person.app.settings.text_size = (1280, 640), 1.3
    opened(person)
    person.click(("choice", "game", GAMES[game].title))
    for page in COMPANION.of(game).book():
        assert reading(person) == page.id
        assert not person.app.canvas.overflows, page.id
        person.press_key(pygame.K_DOWN)


@pytest.mark.parametrize("game", GAMES)
def test_every_picture_exists_and_the_help_leads_to_real_pages(game):
    companion = COMPANION.of(game)
    topics = [topic for tab in guidance_of(game).help.values() for topic in tab]
    assert [topic.page for topic in topics if topic.page not in companion.book()] == []
    named = {each.picture for each in (*topics, *companion.book()) if each.picture}
    assert [name for name in sorted(named) if not pictures.path_of(name).exists()] == []
