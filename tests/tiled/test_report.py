import pygame
import pytest

from lnoe_gui.errors import InputError
from lnoe_gui.tiled import diagram
from lnoe_gui.tiled.reader import read_section
from lnoe_gui.tiled.report import draw_reading, facts, summarise
from tests.tiled.samples import SAMPLE

SECTION = read_section(SAMPLE)


def test_the_facts_count_what_was_drawn():
    assert facts(SECTION) == {
        "shape": "corner",
        "zones": 24,
        "forest_zones": 1,
        "buildings": {"Boathouse": 4, "Pump Hut": 1},
        "doors": 1,
        "cliff_edges": 2,
        "pits": 1,
        "extra_pits": 1,
    }


def test_the_summary_lists_every_place_and_pit():
    assert summarise(SECTION).splitlines() == [
        "Sample corner (sample-corner): a town corner of the base set",
        "24 zones (1 large, 1 forest), 1 door, 2 cliff edges",
        "Building Boathouse: 4 zones from D1; rolled on 1, 2, 3; Pick Up Signal Flare",
        "Building Pump Hut: 1 zone from C6; rolled on 4, 5; doors all round",
        "Area Jetty: 2 zones from F1",
        "Forest: 1 zone from A4; rolled on 6",
        "Red pits: A1",
        "Yellow pits: A6",
    ]


def test_the_picture_shows_each_thing_in_its_cell(tmp_path):
    draw_reading(SECTION, tmp_path / "reading.png")
    picture = pygame.image.load(tmp_path / "reading.png")
    expected = {
        (4.5, 1.5): diagram.INDOORS,
        (4.5, 2): diagram.INK,
        (3.5, 2.04): diagram.DOOR,
        (1, 4): diagram.FOREST,
        (0.68, 0.23): diagram.RED_PIT,
        (0.68, 5.23): diagram.YELLOW_PIT,
        (4.5, 4.5): diagram.PAPER,
    }
    for (x, y), colour in expected.items():
        spot = (int(diagram.LEFT + x * diagram.CELL), int(diagram.TOP + y * diagram.CELL))
        assert picture.get_at(spot) == pygame.Color(colour), (x, y)


def test_a_picture_that_cannot_be_written_is_an_input_error(tmp_path):
    with pytest.raises(InputError, match="Cannot write the picture"):
        draw_reading(SECTION, tmp_path / "no folder" / "reading.png")
