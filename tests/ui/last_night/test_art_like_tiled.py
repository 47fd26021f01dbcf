"""The painter against Tiled's own pictures of the maps in tests/tiled/art-cases.

Each picture is from Tiled 1.8.2: `tmxrasterizer CASE.tmx by-tiled/CASE.png`. That version has no
`tilerendersize` or `fillmode`, so it drew those cases from `stand-ins`, whose tile objects are
placed where a later Tiled puts the tiles.
"""

import shutil

import pygame
import pytest

from lnoe_gui.board.board import board_for
from lnoe_gui.board.section import Placement
from lnoe_gui.tiled.reader import read_section
from lnoe_gui.ui.last_night.board.painter.canvas import paint_canvas
from lnoe_gui.ui.last_night.board.painter.scenery import Scenery, scenery_of
from lnoe_gui.user_content.art_checks import why_not_drawn
from tests.tiled.samples import HERE

CASES = HERE / "art-cases"
CELL = 32
ROUNDING = 2
"""How far a pixel's red, green or blue may be from Tiled's."""


def alone(path, turns=0):
    board = board_for((Placement(read_section(path), (0, 0), turns),))
    return board, scenery_of(board, {path.stem: path})


@pytest.mark.parametrize("turns", [0, 1])
@pytest.mark.parametrize("path", sorted(CASES.glob("*.tm[xj]")), ids=lambda path: path.stem)
def test_a_section_is_drawn_as_tiled_draws_it(path, turns):
    board, scenery = alone(path, turns)
    ours, theirs = (paint_canvas(board, each, CELL, frozenset()) for each in (scenery, Scenery()))
    # Tiled's picture is larger than the map where a layer has an offset.
    art = pygame.image.load(CASES / "by-tiled" / f"{path.stem}.png").subsurface(ours.get_rect())
    theirs.blit(pygame.transform.rotate(art, -90 * turns))
    alike = pygame.mask.from_threshold(ours, 0, (*[ROUNDING + 1] * 3, 255), theirs)
    assert alike.count() == ours.width * ours.height


def test_a_picture_resized_while_the_game_is_open_is_measured_again(tmp_path):
    path = tmp_path / "image-resized.tmx"
    shutil.copyfile(CASES / path.name, path)
    for size in ((96, 96), (192, 64)):
        pygame.image.save(pygame.Surface(size), tmp_path / "whole.png")
        assert [stamp.picture.size for stamp in alone(path)[1].stamps] == [size]
        assert why_not_drawn(path) is None
    pygame.image.save(pygame.Surface((19 * CELL, 1)), tmp_path / "whole.png")
    assert "whole.png is drawn over 18 cells long" in why_not_drawn(path)
