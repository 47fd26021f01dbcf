"""The short cuts that keep frames cheap leave the picture as it should be."""

from itertools import product

import pygame
import pytest
from pygame import Rect, Surface

from lnoe_gui.board.board import board_for
from lnoe_gui.ui.last_night.board.backdrop import Backdrop, look_of
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.grid import Grid
from lnoe_gui.ui.last_night.board.painter.ground import smoothed
from lnoe_gui.ui.last_night.board.painter.lighting import Look
from lnoe_gui.ui.last_night.board.painter.picture import BoardPicture
from tests.ui.last_night.seating import AS_HEROES, sit, zone
from tools.screenshots.games import set_out, town
from tools.screenshots.shots import SHOTS
from tools.screenshots.studio import taken


def brightness(backdrop, camera):
    surface = Surface(camera.viewport.size)
    backdrop.draw_ground(surface, camera)
    return sum(pygame.transform.average_color(surface)[:3])


def show(backdrop, look):
    while backdrop.look != look:
        backdrop.update(0, look)
        pygame.time.wait(1)


def test_the_light_fades_from_one_hour_to_the_next():
    board = board_for(town().placements)
    backdrop, camera = Backdrop(board), Camera(board)
    camera.set_viewport(Rect(0, 0, 400, 400))
    show(backdrop, Look())
    while backdrop.is_changing:
        brightness(backdrop, camera)
    night, dawn = brightness(backdrop, camera), Look(dawn=1)
    show(backdrop, dawn)
    backdrop.update(0.35, dawn)
    between = brightness(backdrop, camera)
    backdrop.update(1, dawn)
    assert night < between < brightness(backdrop, camera)
    backdrop.close()


def test_dawn_comes_on_in_each_of_the_last_turns():
    game = set_out()
    view, looks = game.view(()), []
    for view.sun in range(15, 0, -1):
        looks.append(look_of(game.board, view, 15))
    assert (looks[0], looks[7], looks[-1]) == (Look(dusk=1), Look(), Look(dawn=1))
    last = [look.dawn for look in looks[-6:]]
    assert last == sorted(set(last))


@pytest.mark.parametrize("cell", [17, 40.3, 190])
def test_rough_ground_covers_the_view_and_looks_like_the_smooth_that_follows(cell):
    ground = BoardPicture(board_for(town().placements), cell_px=32).lit(Look()).ground
    area, grid = Rect(7, 5, 700, 500), Grid(-33, 41, cell)
    rough, smooth = Surface((720, 520)), Surface((720, 520))
    rough.fill("magenta", area)
    ground.draw(rough, area, grid)
    while tiles := ground.rough_in(area, grid):
        ground.keep(smoothed(tiles))
    ground.draw(smooth, area, grid)
    assert not pygame.mask.from_threshold(rough, "magenta", (1, 1, 1, 255)).count()
    one, other = (pygame.transform.average_color(each, area)[:3] for each in (rough, smooth))
    assert one == pytest.approx(other, abs=4)


def test_walls_are_the_same_in_a_part_of_the_view_as_in_the_whole():
    lines = BoardPicture(board_for(town().placements), cell_px=32).lit(Look()).lines
    grid, whole, in_parts = Grid(-33, 41, 70), Surface((900, 900)), Surface((900, 900))
    lines.draw(whole, grid)
    for corner in product(range(0, 900, 60), repeat=2):
        in_parts.set_clip(corner, (60, 60))
        lines.draw(in_parts, grid)
    assert pygame.image.tobytes(in_parts, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_the_floor_that_is_kept_follows_the_pointer_and_the_aids(app, person, monkeypatch):
    game = sit(person, AS_HEROES, heroes={"billy": "F6"}, zombies=["F7"], step="hero-move")
    board, seen = person.table.painter.board, set()
    for act in (
        lambda: person.point_at(zone(game, "F5")),
        lambda: person.point_at(zone(game, "G6")),
        lambda: person.table.aids.toggle("sight"),
        lambda: person.table.aids.toggle("reach"),
    ):
        act()
        person.wait(2)
        person.wait_until(lambda: not (board.is_changing or person.table.aids.is_working))
        app.draw()
        kept = pygame.image.tobytes(app.canvas.surface, "RGB")
        with monkeypatch.context() as patch:
            patch.setattr(Backdrop, "is_changing", True)
            app.draw()
        assert pygame.image.tobytes(app.canvas.surface, "RGB") == kept
        seen.add(kept)
    assert len(seen) == 4


@pytest.mark.parametrize("shot", ["dark-and-stormy", "death"])
def test_a_frame_covers_every_pixel_of_the_one_before(shot):
    assert shot in SHOTS
    with taken(shot, (1366, 771), 1.0) as app:
        clean = pygame.image.tobytes(app.canvas.surface, "RGB")
        app.canvas.cover()
        app.canvas.surface.fill("magenta")
        app.canvas.forget_regions()
        app.draw()
        assert pygame.image.tobytes(app.canvas.surface, "RGB") == clean


def test_panels_that_are_left_on_the_screen_match_a_fresh_drawing(app, person):
    app.settings.speed, person.frame_seconds = 1, 0.13
    sit(
        person,
        AS_HEROES,
        heroes={"billy": "F6"},
        zombies=["F6"],
        step="hero-move",
        hands={1: ["faith"]},
    )
    person.point_at(("card", "faith"))
    person.click(("option", "pass"))
    panels = person.table.painter.layout
    for _ in range(25):
        person.frame(pygame.Event(pygame.USEREVENT))
        # Panels wait for a zoom to end.
        person.table.painter.settle()
        for _ in range(9):
            app.draw()
        surface, decision = app.canvas.surface, person.table.painter.decision.inflate(-20, -20)
        areas = [surface.subsurface(rect) for rect in (panels.top_bar, panels.column, decision)]
        left = [pygame.image.tobytes(area, "RGB") for area in areas]
        app.canvas.forget_regions()
        app.draw()
        assert left == [pygame.image.tobytes(area, "RGB") for area in areas]
