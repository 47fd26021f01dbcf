"""Every scene, drawn where there is least room."""

import pygame
import pytest

from lnoe_gui.ui.kit.theme import SMALLEST_CANVAS
from tools.screenshots.shots import SHOTS
from tools.screenshots.studio import taken


@pytest.mark.parametrize("name", SHOTS)
def test_no_text_overflows_the_smallest_window_at_the_largest_size(name):
    with taken(name, SMALLEST_CANVAS, 1.3) as app:
        assert app.canvas.hotspots
        assert not app.canvas.overflows


@pytest.mark.from_scratch
def test_a_shot_comes_out_the_same_each_time():
    pictures = set()
    for _ in range(2):
        with taken("dark-and-stormy", (1280, 720), 1.0) as app:
            pictures.add(pygame.image.tobytes(app.canvas.surface, "RGB"))
    assert len(pictures) == 1
