"""The camera frames the action, and leaves a player's own view alone."""

import pygame
import pytest

from tests.ui.last_night.seating import AS_HEROES, AS_ZOMBIES, hero, sit, zone
from tools.last_night.sightlines import hidden, needed

APART = {"billy": "B2", "becky": "K11"}


def billy_rolls(person, roll, **layout):
    game = sit(person, AS_HEROES, heroes=APART, step="hero-move", dice=[roll, 1], **layout)
    person.wait_for_decision()
    person.frame()
    return game, person.table.painter.board.camera


def every_zone(game):
    return [("zone", each.id) for each in game.board.zones]


def drag(person, by):
    start = person.table.painter.board.camera.clear.center
    person.frame(
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1),
        pygame.Event(pygame.MOUSEMOTION, pos=(start[0] + by[0], start[1] + by[1])),
        pygame.Event(pygame.MOUSEBUTTONUP, pos=(start[0] + by[0], start[1] + by[1]), button=1),
    )


def test_it_is_as_close_as_the_choice_allows_and_takes_in_what_threatens(person):
    _, camera = billy_rolls(person, 1)
    assert camera.cell == camera.usual_cell
    game, camera = billy_rolls(person, 6, zombies=["A1"])
    assert camera.cell < camera.usual_cell
    threat = ("figure", game.table.zombies[0].id)
    assert hidden(person, [*needed(person), threat]) == []


def test_one_key_shows_the_whole_board_and_goes_back(person):
    game, camera = billy_rolls(person, 1)
    close = camera.cell
    person.press_key(pygame.K_f)
    assert hidden(person, every_zone(game)) == []
    person.click(("camera",))
    assert camera.cell == close
    assert hidden(person, needed(person)) == []


def test_a_setting_keeps_the_whole_board_in_view(person):
    person.app.settings.whole_board = True
    game, _ = billy_rolls(person, 1, hands={1: ["faith"]})
    assert hidden(person, every_zone(game)) == []
    person.click(("option", "pass"))
    person.wait_for_decision()
    assert hidden(person, every_zone(game)) == []


def test_a_players_pan_stays_until_there_is_something_new_to_decide(person):
    game, camera = billy_rolls(person, 1)
    person.frame(pygame.Event(pygame.MOUSEMOTION, pos=camera.clear.center))
    before = camera.to_screen((0, 0))
    drag(person, (-350, -200))
    person.wait(2)
    assert camera.to_screen((0, 0)) - before == (-350, -200)
    person.click(("option", "pass"))
    person.wait_for_decision()
    assert game.decision.figure == hero(game, "becky").id
    assert hidden(person, needed(person)) == []


@pytest.mark.parametrize("notches", [-2, 1])
def test_a_players_zoom_outlasts_the_move(person, notches):
    game, camera = billy_rolls(person, 1)
    usual, middle = camera.cell, camera.clear.center
    person.frame(pygame.Event(pygame.MOUSEMOTION, pos=middle))
    person.scroll(notches)
    chosen = camera.cell
    assert (chosen - usual) * notches > 0
    person.click(("option", "pass"))
    person.wait_for_decision()
    assert hidden(person, [("figure", hero(game, "becky").id)]) == []
    assert camera.cell == chosen


def test_a_marker_and_the_small_map_lead_to_what_is_out_of_view(person):
    game, _ = billy_rolls(person, 1)
    becky = hero(game, "becky").id
    assert hidden(person, [("figure", becky)])
    assert not person.shows(("map", hero(game, "billy").id))
    person.click(("map", becky))
    assert hidden(person, [("figure", becky)]) == []
    chart = next(spot.rect for spot in person.app.canvas.hotspots if spot.key == ("map",))
    person.click_at((chart.left + chart.width // 8, chart.bottom - chart.height // 8))
    assert hidden(person, [zone(game, "B11"), zone(game, "K11")]) == [zone(game, "K11")]


def test_the_board_keeps_still_while_the_horde_is_steered(person):
    game = sit(person, AS_ZOMBIES, heroes=APART, zombies=["F1", "A12", "L6"], step="zombie-move")
    person.wait_for_decision()
    camera = person.table.painter.board.camera
    view = camera.cell, camera.to_screen((0, 0))
    for _ in range(2):
        move = next(option for option in game.decision.options if option.path)
        person.click(("figure", move.figure))
        assert (camera.cell, camera.to_screen((0, 0))) == view
        person.click(("zone", move.zone))
        person.wait_for_decision()
        assert (camera.cell, camera.to_screen((0, 0))) == view
