"""The short cuts that keep frames cheap leave the picture as it should be."""

import pygame
from pygame import Rect, Surface

from lnoe_gui.board.board import board_for
from lnoe_gui.ui.last_night.board.backdrop import Backdrop, Look
from lnoe_gui.ui.last_night.board.camera import Camera
from tests.ui.last_night.seating import AS_HEROES, sit
from tools.screenshots.games import town
from tools.screenshots.shots import SHOTS
from tools.screenshots.studio import taken


def brightness(backdrop, camera):
    surface = Surface(camera.viewport.size)
    backdrop.draw(surface, camera)
    return sum(pygame.transform.average_color(surface)[:3])


def show(backdrop, look, *, zoomed=False):
    while backdrop.look != look:
        backdrop.update(0, look, zoomed=zoomed)
        pygame.time.wait(1)


def test_the_light_fades_from_one_hour_to_the_next():
    board = board_for(town().placements)
    backdrop, camera = Backdrop(board), Camera(board)
    camera.set_viewport(Rect(0, 0, 400, 400))
    show(backdrop, Look(camera.goal_cell, 0))
    night, dawn = brightness(backdrop, camera), Look(camera.goal_cell, 1)
    show(backdrop, dawn)
    backdrop.update(0.35, dawn)
    between = brightness(backdrop, camera)
    backdrop.update(1, dawn)
    assert night < between < brightness(backdrop, camera)
    backdrop.close()


def test_a_rough_zoom_is_lit_as_the_sharp_picture_that_follows_it():
    board = board_for(town().placements)
    backdrop, camera = Backdrop(board), Camera(board)
    camera.set_viewport(Rect(0, 0, 400, 400))
    show(backdrop, Look(camera.goal_cell))
    camera.zoom(3)
    camera.settle()
    rough = brightness(backdrop, camera)
    show(backdrop, Look(camera.goal_cell), zoomed=True)
    assert abs(brightness(backdrop, camera) - rough) < rough * 0.05
    backdrop.close()


def test_a_frame_covers_every_pixel_of_the_one_before():
    assert "dark-and-stormy" in SHOTS
    with taken("dark-and-stormy", (1366, 771), 1.0) as app:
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
        for _ in range(9):
            app.draw()
        surface = app.canvas.surface
        areas = [surface.subsurface(rect) for rect in (panels.hand, panels.top_bar, *panels.heroes)]
        left = [pygame.image.tobytes(area, "RGB") for area in areas]
        app.canvas.forget_regions()
        app.draw()
        assert left == [pygame.image.tobytes(area, "RGB") for area in areas]
