"""What the board tells at a glance: where figures stand, reach, names and threats."""

from itertools import combinations, product

import pygame
import pytest
from pygame import FRect, Rect, Surface

from lnoe_gui.board.board import board_for
from lnoe_gui.last_night.setup.setup import make_setup
from lnoe_gui.tiled.library import shipped_sections
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.hotspots import Reach, topmost
from lnoe_gui.ui.last_night.animation.figure_motion import slots
from lnoe_gui.ui.last_night.board.camera import box_of
from lnoe_gui.ui.last_night.board.grid import Grid
from lnoe_gui.ui.last_night.board.name_plates import NamePlates
from lnoe_gui.ui.last_night.board.plate_places import anchors, door_rects, plate_size
from lnoe_gui.ui.last_night.board.regions import Region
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
        plates.draw(canvas)
        sheet = canvas.sheet(canvas.rect.size)
        plates.draw_raised(sheet)
        return pygame.mask.from_surface(sheet.surface).count()

    assert not raised_pixels()
    stage.game.table.roll("zombies", "building", str)
    assert stage.is_busy
    assert raised_pixels()


def test_tab_comes_to_every_figure_of_a_crowd_though_it_spreads(person):
    game = seated(person, AS_ZOMBIES, zombies=["C4"] * 4 + ["C6"], step="zombie-move")
    visited = set()
    for _ in [spot for spot in person.app.canvas.hotspots if spot.reach == Reach.CHOICE]:
        person.press_key(pygame.K_TAB)
        person.frame()
        visited.add(person.app.canvas.pointed)
    assert visited >= {("figure", zombie.id) for zombie in game.table.zombies}
