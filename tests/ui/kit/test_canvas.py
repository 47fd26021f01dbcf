"""What is patient waits for a frame with room, and is never lost."""

import pytest
from pygame import Rect, Surface

from lnoe_gui.ui.kit import shapes
from lnoe_gui.ui.kit.canvas import Canvas

PLACE = Rect(10, 10, 20, 20)
BLACK, RED, BLUE = (0, 0, 0), (255, 0, 0), (0, 0, 255)


@pytest.fixture
def canvas():
    return Canvas(Surface((80, 80)), 1)


def show(canvas, method, place, colour, *, strained):
    """Draws a frame, and gives the colour in the middle of the place."""
    canvas.cover()
    canvas.begin_frame()
    canvas.surface.fill(BLACK)
    if strained:
        canvas.strain()
    method("panel", place, colour, lambda: canvas.surface.fill(colour, place), patient=True)
    return canvas.surface.get_at(place.center)[:3]


@pytest.mark.parametrize("kind", ["region", "layer"])
def test_a_changed_panel_keeps_its_picture_until_a_frame_has_room(canvas, kind):
    method = getattr(canvas, kind)
    assert show(canvas, method, PLACE, RED, strained=True) == RED
    for _ in range(3):
        assert show(canvas, method, PLACE, BLUE, strained=True) == RED
        assert canvas.is_behind
    assert show(canvas, method, PLACE, BLUE, strained=False) == BLUE
    assert not canvas.is_behind


def test_a_layer_that_has_moved_waits_one_frame_at_most(canvas):
    show(canvas, canvas.layer, PLACE, RED, strained=False)
    show(canvas, canvas.layer, PLACE.move(40, 0), BLUE, strained=True)
    assert canvas.surface.get_at(PLACE.center)[:3] == RED
    assert show(canvas, canvas.layer, PLACE.move(40, 0), BLUE, strained=True) == BLUE


@pytest.mark.parametrize("make", [Surface, shapes.blank], ids=["opaque", "with alpha"])
def test_a_picture_that_has_been_faded_is_whole_again_afterwards(canvas, make):
    picture = make(PLACE.size)
    picture.fill(RED)
    canvas.put(picture, PLACE.center, 0.5)
    assert canvas.surface.get_at(PLACE.center).r == pytest.approx(127, abs=2)
    canvas.put(picture, PLACE.center)
    assert canvas.surface.get_at(PLACE.center)[:3] == RED
