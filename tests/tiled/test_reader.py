import subprocess
import sys
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from lnoe_gui.board.section import Pit, Place, Section
from lnoe_gui.tiled.reader import read_section, read_section_with_warnings
from tests.board.sketch import cells, edges
from tests.tiled.samples import (
    DOOR,
    HERE,
    PIT,
    SAMPLE,
    ZONE,
    box,
    changed,
    line,
    needs_tiled,
    properties,
    run_tiled,
    with_layers,
    with_objects,
)

CLEAN = Section(
    id="sample-corner",
    title="Sample corner",
    shape="corner",
    large_zones=(cells("A4:B5"),),
    places=(
        Place("building", "Boathouse", cells("D1:E2"), (1, 2, 3), "Signal Flare"),
        Place("building", "Pump Hut", cells("C6"), (4, 5)),
        Place("area", "Jetty", cells("F1:F2")),
        Place("forest", "", cells("A4:B5"), (6,)),
    ),
    doors=edges("D2|D3"),
    cliffs=edges("A2|A3 B2|B3"),
    pits=(Pit((0, 0)), Pit((0, 5), extra=True)),
)
TILES = '<tileset firstgid="1" tilewidth="128" tileheight="128" {}><tile id="0" {}/></tileset>'
SAME_MEANING = {
    "windows line ends": [("\n", "\r\n")],
    "byte-order mark": [("<?xml", "\ufeff<?xml")],
    "letter case": [('"building"', '"Building"'), ("pick_up", "Pick Up"), ('"corner"', '"CORNER"')],
    "stray spaces": [('"Boathouse"', '" Boathouse "'), ('"door"', '"door "')],
    "numbers spelt otherwise": [('"1-3"', '"1, 2 3"'), ('"4-5"', '"4 – 5"')],
    "int property": [('value="6"', 'type="int" value="6"')],
    "bool as text": [('type="bool" value="true"', 'value="Yes"')],
    "value of several lines": [('value="Signal Flare"/>', ">Signal\nFlare</property>")],
    "hidden layer": [('name="rules"', 'name="rules" visible="0"')],
    "infinite map": [('infinite="0"', 'infinite="1"'), ('width="6"', 'width="30"')],
    "turned rectangle": [(ZONE, ZONE.replace('x="0"', 'x="256" rotation="90"'))],
    "turned line": [(DOOR, DOOR.replace('x="384"', 'x="512" rotation="-180"'))],
    "line drawn backwards": [('points="0,0 256,0"', 'points="256,0 128,3 0,0"')],
    "door as a thin rectangle": [(DOOR, box("door", 3, 1.95, 1, 0.1))],
    "zone as a polygon": [(ZONE, line("zone", [(0, 3), (2, 3), (2, 5), (0, 5)], "polygon"))],
    "pit as an ellipse": [(PIT, box("pit", 0.2, 0.2, 0.6, 0.6, "<ellipse/>"))],
    "pit filling its cell": [(PIT, box("pit", 0, 0, 1, 1))],
    "pit typed by its tile": [
        with_layers(TILES.format("", 'class="pit"')),
        (PIT, '<object id="7" gid="2147483649" x="0" y="128" width="128" height="128"/>'),
    ],
    "pit tile aligned by its middle": [
        with_layers(TILES.format('objectalignment="center"', 'type="pit"')),
        (PIT, f'<object id="7" gid="1" x="64" y="64">{properties(light="#ff0000")}</object>'),
    ],
    "tile with collision shapes": [
        with_layers(
            '<tileset firstgid="1"><tile id="0">'
            f"<objectgroup>{box('wall', 0, 0, 1, 1)}</objectgroup></tile></tileset>"
        )
    ],
    "art": [
        with_layers(TILES.format("", "")),
        with_objects(box("light", -1, 9, 1, 1, properties(radius=3)) + box("prop", 4, 4, 1, 1)),
        with_objects('<object id="30" gid="1" x="9" y="9"/><object><text>Note</text></object>'),
        ('"1-3"/>', '"1-3"/><property name="wall" value="brick"/><property name="glow"/>'),
    ],
}


def test_the_sample_reads_as_drawn():
    assert read_section_with_warnings(SAMPLE) == (CLEAN, [])


@pytest.mark.parametrize("path", sorted(HERE.glob("as-saved/*.tmx")), ids=lambda path: path.stem)
def test_a_map_as_people_save_it_reads_as_the_sample(path):
    assert read_section(path) == replace(CLEAN, id=path.stem)


@pytest.mark.parametrize("case", SAME_MEANING)
def test_another_way_to_draw_it_reads_as_the_sample(tmp_path, case):
    assert read_section_with_warnings(changed(tmp_path, *SAME_MEANING[case])) == (CLEAN, [])


@needs_tiled
@pytest.mark.parametrize("case", ["pit tile aligned by its middle", "turned line", "int property"])
def test_tileds_json_reads_as_the_sample(tmp_path, case):
    exported = tmp_path / "sample-corner.tmj"
    run_tiled(tmp_path, "--export-map", "json", changed(tmp_path, *SAME_MEANING[case]), exported)
    assert read_section(exported) == CLEAN


def test_the_order_of_objects_does_not_matter(tmp_path):
    tree = ElementTree.parse(SAMPLE)
    layer = tree.find("objectgroup")
    layer[:] = list(layer)[::-1]
    tree.write(tmp_path / SAMPLE.name, encoding="utf-16")
    assert read_section(tmp_path / SAMPLE.name) == CLEAN


def test_an_object_overrides_its_template_and_inherits_the_rest(tmp_path):
    shed = box("building", 0, 0, 1, 1, properties(pick_up="Axe", searchable="false"), "Shed")
    (tmp_path / "shed.tx").write_text(f"<template>{shed}</template>")
    user = f'<object template="shed.tx" x="128" y="0">{properties(Pick_Up="Torch")}</object>'
    expected = Place("building", "Shed", cells("B1"), pick_up="Torch", searchable=False)
    assert expected in read_section(changed(tmp_path, with_objects(user))).places


def test_walls_corner_walls_and_area_rules_are_read(tmp_path):
    objects = (
        line("wall", [(1, 0), (1, 1), (2, 1)])
        + box("Corner Wall", 3, 3, 0, 0, "<point/>")
        + box("area", 4, 2, 2, 1, properties(rule="Cornfield"), "Field")
    )
    section = read_section(changed(tmp_path, with_objects(objects)))
    assert section.walls == edges("A1|B1 B1|B2")
    assert section.corner_walls == ((3, 3),)
    assert Place("area", "Field", cells("E3:F3"), rule="cornfield") in section.places


def test_a_side_and_the_optional_map_properties_are_read(tmp_path):
    values = properties(shape="side", title="Verge", terrain="Forest", set="mine", back="lane")
    path = tmp_path / "verge.tmx"
    path.write_text(f'<map width="6" height="3" tilewidth="8" tileheight="8">{values}</map>')
    assert read_section(path) == Section("verge", "Verge", "side", "forest", "mine", "lane")


def test_a_pit_may_sit_on_a_grid_line_inside_a_large_zone(tmp_path):
    path = changed(tmp_path, with_objects(box("pit", 1, 4, 0, 0, "<point/>")))
    assert Pit((0, 3)) in read_section(path).pits


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        (('"cliff"', '"clif"'), "clif (ID 6) has an unknown type, and is ignored. Did you mean"),
        (('type="cliff"', 'name="Cliff"'), "Set its Type (or Class). Did you mean 'cliff'?"),
        (('"pick_up"', '"pickup"'), "'pickup', which is ignored. Did you mean 'pick_up'?"),
        ((DOOR, ""), "'Boathouse' (ID 1) has no door"),
        ((PIT, ""), "no red pit"),
        (('x="384" y="256"', 'x="440" y="256"'), "door (ID 2) is far off the grid"),
        (with_layers('<imagelayer><image source="gone.png"/></imagelayer>'), "gone.png is missing"),
        (with_layers('<layer><data encoding="base64" compression="lz4"/></layer>'), "to CSV"),
    ],
)
def test_what_is_ignored_or_guessed_is_warned_of(tmp_path, change, warning):
    path = changed(tmp_path, change)
    (only,) = read_section_with_warnings(path)[1]
    assert only.startswith(str(path))
    assert warning in only


def test_reading_and_summarising_need_no_pygame():
    imports = "import sys, lnoe_gui.tiled.library, lnoe_gui.tiled.report"
    code = f"{imports}; lnoe_gui.tiled.library.shipped_sections(); print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
