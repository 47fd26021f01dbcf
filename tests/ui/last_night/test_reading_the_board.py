"""What the board tells at a glance: where figures stand, reach, names and threats."""

from itertools import combinations, product
from math import dist
from unittest.mock import patch

import pygame
import pytest
from pygame import FRect, Rect, Surface, Vector2

from lnoe_gui.board.board import board_for
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach, topmost
from lnoe_gui.ui.last_night.animation.figure_motion import Pose, footing, slots
from lnoe_gui.ui.last_night.board.board_tokens import marker_places
from lnoe_gui.ui.last_night.board.camera import box_of
from lnoe_gui.ui.last_night.board.grid import Grid
from lnoe_gui.ui.last_night.board.miniatures import BASE_WIDTH, draw_miniature
from lnoe_gui.ui.last_night.board.name_plates import NamePlates
from lnoe_gui.ui.last_night.board.painter.linework import DOORLIGHT
from lnoe_gui.ui.last_night.board.plan_arrows import course
from lnoe_gui.ui.last_night.board.plate_places import (
    anchors,
    door_rects,
    names_that_fit,
    overlap,
    plate_size,
    wall_rects,
)
from lnoe_gui.ui.last_night.board.regions import Region
from lnoe_gui.ui.last_night.board.sills import Sills
from tests.ui.last_night.seating import AS_HEROES, AS_ZOMBIES, hero, sit, zone
from tools.screenshots.games import town

HEROES = {"becky": "H8", "billy": "A12", "jenny": "L12", "johnny": "L1"}
SCENARIOS = ["zombie-apocalypse", "escape-in-the-plane", "lost-in-the-woods", "one-in-the-dark"]


def dealt(scenario, seed):
    return board_for(make_setup(shipped_sections(), seed=seed, scenario=scenario).placements)


def seated(person, players, **layout):
    game = sit(person, players, heroes=HEROES, **layout)
    person.wait_for_decision()
    person.frame()
    return game


def test_every_base_of_any_crowd_stands_apart_and_inside_its_zone():
    shapes = {box_of(z.cells)[2:]: z for z in dealt("escape-in-the-plane", 3).zones}
    assert {(1, 1), (2, 1), (1, 2), (2, 2)} <= shapes.keys()
    for place, heroes, zombies in product(shapes.values(), range(7), range(21)):
        if heroes or zombies:
            feet = [tuple(foot) for foot, _ in slots(place, heroes, zombies)]
            assert len(set(feet)) == heroes + zombies
            inside = FRect(box_of(place.cells)).inflate(-0.3, -0.3)
            assert all(map(inside.collidepoint, feet))


def test_a_hero_hides_neither_a_lone_zombie_nor_another_hero_and_keeps_off_the_wall():
    shapes = {box_of(z.cells)[2:]: z for z in dealt("escape-in-the-plane", 3).zones}
    for place in shapes.values():
        (ours, size), (theirs, _) = slots(place, 1, 1)
        assert ours.x - size * BASE_WIDTH / 2 > place.cells[0][0]
        assert theirs.x - ours.x > (0.2 if ours.y - theirs.y > 0.75 else size / 2)
    for zombies in (0, 1, 5):
        (one, _), (other, _), *_ = slots(shapes[2, 2], 2, zombies)
        assert abs(one.x - other.x) > 0.6 or abs(one.y - other.y) > 1


def test_a_door_shows_through_the_hero_who_stands_before_it(person):
    game = sit(
        person, AS_HEROES, heroes=HEROES | {"becky": "C10"}, zombies=["A1"], step="hero-move"
    )
    person.wait_for_decision()
    person.frame()
    assert ((2, 9), (3, 9)) in game.board.doors
    middle = person.table.painter.board.camera.to_screen((2.5, 9))
    person.app.draw()
    seen = person.app.canvas.surface.get_at(middle)
    with patch.object(Sills, "draw"):
        person.app.draw()
    figure = person.app.canvas.surface.get_at(middle)
    assert 0 < dist(seen[:3], figure[:3]) < dist(seen[:3], DOORLIGHT) < dist(figure[:3], DOORLIGHT)


def test_a_planned_arrow_visits_its_path_and_ends_in_its_destination():
    board = dealt("lost-in-the-woods", 1)
    for start in board.zones:
        for step in board.zombie_steps[start.id]:
            for path in ([step], [step, max(board.zombie_steps[step])]):
                _, *stops = course(footing(start), [board.zones[z] for z in path])
                assert [board.zone_at[int(x), int(y)] for x, y in stops] == path


@pytest.mark.parametrize("facing", ["left", "right"])
def test_a_champion_s_glow_fades_out_on_every_side(person, facing):
    sheet = Canvas(Surface((400, 400), pygame.SRCALPHA), 1)
    draw_miniature(
        sheet, f"miniatures/feral-dead-{facing}", Vector2(200, 280), 120, Pose(Vector2())
    )
    whole, strong = (sheet.surface.get_bounding_rect(alpha) for alpha in (1, 60))
    assert whole.contains(strong.inflate(4, 4))


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_forest_s_token_keeps_away_from_its_neighbours_walls(seed):
    pygame.font.init()
    board = dealt("escape-in-the-plane", seed)
    places = [marker_places(board, site)[1][0] for site in board.sites if site.kind == "forest"]
    assert places
    for place in places:
        assert FRect(0, 0, 0.9, 0.9).move_to(center=place).collidelist(wall_rects(board)) < 0


def test_far_out_names_hide_less_wall_and_still_no_door_or_other_name():
    pygame.font.init()
    board = dealt("escape-in-the-plane", 1)
    fitting = names_that_fit(board, 33, 14)
    at_home, moved = (
        [places[site].rect(plate_size(board.sites[site].name, 14) / 33) for site in fitting]
        for places in (anchors(board), fitting)
    )
    before, after = (sum(overlap(p, wall_rects(board)) for p in each) for each in (at_home, moved))
    assert after < before * 0.75
    assert all(plate.collidelist(door_rects(board)) < 0 for plate in moved)
    assert not any(one.colliderect(other) for one, other in combinations(moved, 2))


def test_no_zombie_takes_a_click_on_a_hero(person):
    game = sit(
        person,
        AS_HEROES,
        heroes=HEROES | {"becky": "C4"},
        zombies=["C4"] * 3 + ["C5"] * 4,
        step="hero-move",
    )
    person.wait_for_decision()
    person.frame()
    becky = hero(game, "becky").id
    miniature, camera = (
        person.play.stage.troupe.miniatures[becky],
        person.table.painter.board.camera,
    )
    for height in (-0.15, 0, 0.4, 0.75):
        point = camera.to_screen(miniature.slot - (0, height * miniature.size))
        assert topmost(person.app.canvas.hotspots, (int(point.x), int(point.y))).key == (
            "figure",
            becky,
        )


def test_a_crowd_spreads_round_the_figure_pointed_at_and_each_can_be_clicked(person):
    game = seated(person, AS_ZOMBIES, zombies=["C4"] * 12, step="zombie-move")
    spread, keys = (
        person.table.painter.board.figures.spread,
        [("figure", z.id) for z in game.table.zombies],
    )
    point = person.point_at(keys[-1])
    person.frame()
    hotspots = person.app.canvas.hotspots
    assert topmost(hotspots, point).key == keys[-1]
    stalls = [spread.stall(key[1]) for key in keys]
    assert [topmost(hotspots, stall.center).key for stall in stalls] == keys
    assert not any(a.inflate(-2, -2).colliderect(b) for a, b in combinations(stalls, 2))
    person.click(keys[0])
    person.frame()
    assert person.play.picker.selected == keys[0]
    assert not spread.feet


def test_a_spread_crowd_takes_no_click_from_a_zone_that_can_be_chosen(person):
    game = seated(person, AS_HEROES, zombies=["K8"] * 4, step="hero-move", dice=[1])
    assert zone(game, "K8") not in person.play.picker.targets
    before = {key: person.place_of(key) for key in person.play.picker.targets}
    person.point_at(("figure", game.table.zombies[-1].id))
    person.frame()
    assert person.table.painter.board.figures.spread.feet
    assert before == {key: person.place_of(key) for key in before}


def test_a_region_has_one_outline_and_the_rest_is_darker():
    board, surface, grid = board_for(town().placements), Surface((480, 480)), Grid(0, 0, 40)
    region = Region(board, frozenset(map(board.zone_named, ("B2", "C2", "B3", "C3", "C4", "D4"))))
    surface.fill((90, 90, 90))
    region.shade_the_rest(surface, grid)
    region.light(surface, grid, theme.SKY)
    line = pygame.mask.from_threshold(surface, theme.SKY, (1, 1, 1, 255))
    assert line.get_bounding_rects() == [Rect(44, 46, 152, 150)]
    line.invert()
    assert len(line.connected_components()) == 2
    assert surface.get_at((300, 300)).g < 90 < surface.get_at((80, 80)).g


@pytest.mark.parametrize(("scenario", "seed"), list(product(SCENARIOS, (1, 2, 3))))
def test_every_building_is_named_on_its_wall_and_over_no_door_or_other_name(scenario, seed):
    pygame.font.init()
    board = dealt(scenario, seed)
    buildings = [site for site in board.sites if site.kind == "building"]
    for cell in (42, 60, 130):
        plates = [anchors(board)[s.id].rect(plate_size(s.name, 14) / cell) for s in buildings]
        for site, plate in zip(buildings, plates, strict=True):
            assert plate.collidelist(door_rects(board)) < 0, site.name
            assert plate.inflate(0, 0.3).collidelistall([FRect(c, (1, 1)) for c in site.cells])
        assert not any(one.colliderect(other) for one, other in combinations(plates, 2))


def test_pointing_at_a_destination_marks_the_zombies_that_could_reach_it(person):
    game = seated(person, AS_HEROES, zombies=["F6", "J8", "A1"], step="hero-move", dice=[2])
    aids, (west, east, _) = person.table.aids, game.table.zombies

    def threats():
        aids.threats(person.app.canvas.pointed)
        person.wait_until(lambda: not aids.is_working)
        return aids.threats(person.app.canvas.pointed).zombies

    assert not aids.shown
    assert threats() == {west.id, east.id}
    person.point_at(zone(game, "D8"))
    assert threats() == {west.id}


def test_numbers_show_over_the_figures_only_while_a_random_building_is_rolled(person):
    seated(person, AS_HEROES, zombies=["A1"], step="hero-choice")
    stage, canvas = person.play.stage, person.app.canvas
    plates = NamePlates(person.play, person.table.painter.board.camera)

    def raised_pixels():
        canvas.begin_frame()
        plates.draw(canvas)
        sheet = canvas.sheet(canvas.rect.size)
        plates.draw_raised(sheet)
        return pygame.mask.from_surface(sheet.surface).count()

    assert not raised_pixels()
    stage.game.table.roll("zombies", "building", str)
    assert stage.is_busy
    assert raised_pixels()


def test_a_building_s_number_steps_out_from_under_the_hero(person):
    game = sit(person, AS_HEROES, heroes=HEROES | {"becky": "B7"}, zombies=["A1"], step="hero-move")
    person.wait_for_decision()
    person.frame()
    camera, sheet = person.table.painter.board.camera, person.app.canvas.sheet((1920, 1080))
    sheet.pointed = zone(game, "B7")
    NamePlates(person.play, camera).draw(sheet)
    gold = pygame.mask.from_threshold(sheet.surface, theme.GOLD, (30, 30, 30, 255))
    digits = gold.get_bounding_rects()
    body = person.play.stage.troupe.miniatures[hero(game, "becky").id].body
    hidden = Rect(camera.to_screen(body.topleft), Vector2(body.size) * camera.cell)
    assert digits and not hidden.collidelistall(digits)


def test_tab_comes_to_every_figure_of_a_crowd_though_it_spreads(person):
    game = seated(person, AS_ZOMBIES, zombies=["C4"] * 4 + ["C6"], step="zombie-move")
    visited = set()
    for _ in [spot for spot in person.app.canvas.hotspots if spot.reach == Reach.CHOICE]:
        person.press_key(pygame.K_TAB)
        person.frame()
        visited.add(person.app.canvas.pointed)
    assert visited >= {("figure", zombie.id) for zombie in game.table.zombies}


def test_a_building_s_name_steps_out_from_under_a_hero(person):
    game = sit(
        person, AS_HEROES, heroes=HEROES | {"becky": "B7"}, zombies=["L1"], step="hero-choice"
    )
    person.wait_for_decision()
    person.wait(1)
    becky, camera = hero(game, "becky"), person.table.painter.board.camera
    building = ("site", game.board.zones[becky.zone].building)
    plate = next(spot.rect for spot in person.app.canvas.hotspots if spot.key == building)
    body = person.play.stage.troupe.miniatures[becky.id].body
    hidden = Rect(camera.to_screen(body.topleft), Vector2(body.size) * camera.cell)
    assert plate and not plate.colliderect(hidden.inflate(-2, -2))
