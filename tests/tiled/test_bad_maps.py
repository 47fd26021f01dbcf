from contextlib import suppress
from xml.etree import ElementTree

import pytest

from lnoe_gui.errors import InputError
from lnoe_gui.paths import MAPS
from lnoe_gui.tiled.art import read_art
from lnoe_gui.tiled.document import MAX_FILE_BYTES, MAX_LAYERS, MAX_NESTING, MAX_OBJECTS
from lnoe_gui.tiled.flatten import shipped_tileset
from lnoe_gui.tiled.reader import MAX_RULES_OBJECTS, read_section
from lnoe_gui.tiled.report import summarise
from tests.tiled.samples import (
    DOOR,
    SAMPLE,
    box,
    changed,
    line,
    properties,
    with_layers,
    with_objects,
)

BOW_TIE = [(1, 0), (2, 0), (2, 2), (3, 2), (3, 1), (1, 1)]
BAD_SETTINGS = [
    (('"orthogonal"', '"isometric"'), "set Orientation to Orthogonal"),
    (('tileheight="128"', 'tileheight="64"'), "set Tile Width and Tile Height"),
    (('width="6"', 'width="7"'), "7×6 tiles, but a corner is 6×6. Use Map > Resize Map"),
    (('"corner"', '"conrer"'), "Did you mean 'corner'?"),
    (('"shape"', '"form"'), "no property 'shape'. In Map > Map Properties"),
    (('"title"', '"titel"'), "Did you mean 'title'?"),
    (('"1-3"', '"1-7"'), "'numbers' of building 'Boathouse' (ID 1) is '1-7'"),
    (('"1-3"', '"3-1"'), "Write rolls from 1 to 6"),
    (('"1-3"', '"1-4"'), "shares number 4 with building 'Boathouse'"),
    (('value="true"', 'value="maybe"'), "Make it a bool property"),
    (('name="pick_up"', 'name="pick_up" type="class"'), "Make it a string property"),
    (('name="pick_up"', 'name="Numbers"'), "given twice"),
    (('name="Boathouse" ', ""), "building (ID 1) has no name"),
    (('"Pump Hut"', '"boathouse"'), "has the Name of building 'Boathouse'"),
    (("Boathouse", "B" * 81), "over 80 characters"),
    (('x="384" y="0"', 'x="nan" y="0"'), "has x 'nan'"),
    (('name="Boathouse"', 'name="Boathouse" rotation="30"'), "'Boathouse' (ID 1)"),
    (("0,0 128,0", "0,0 128"), "door (ID 2) has a point at"),
    ((DOOR, box("door", 3, 1, 1, 1)), "Draw it as a polyline"),
    (with_layers('<tileset firstgid="1" source="gone.tsx"/>'), "'gone.tsx': there is no such"),
    (with_layers("<group>" * MAX_NESTING + "</group>" * MAX_NESTING), "fewer Group Layers"),
    (with_layers("<objectgroup/>" * MAX_LAYERS), "layers, over the limit"),
    (("<map ", '<!DOCTYPE map [<!ENTITY a "b">]><map '), "declares XML entities"),
]
BAD_OBJECTS = [
    (box("building", 3, 3, 2, 2, name="Mill"), "covers D4, which is outside the corner section"),
    (box("zone", 5, 2, 2, 1), "reaches outside"),
    (box("pit", 4.5, 4.5, 0, 0), "lies outside"),
    (box("corner_wall", 5, 5, 0, 0), "lies outside"),
    (line("wall", [(4, 4), (5, 4)]), "runs outside"),
    (box("zone", 1, 4, 2, 1), "overlaps zone (ID 4) at B5"),
    (box("building", 2, 0, 2, 1, name="Mill"), "overlaps building 'Boathouse' (ID 1) at D1"),
    (box("area", 0, 3, 1, 1, name="Glade"), "covers only part of zone (ID 4)"),
    (box("zone", 1, 1, 0.2, 0.2), "covers no whole cell"),
    (box("zone", 0, 0, 2, 2, "<ellipse/>"), "wrong shape (ellipse)"),
    (line("zone", [(0, 0), (2, 0), (2, 2)]), "is an open line"),
    (line("zone", BOW_TIE, "polygon"), "separate pieces"),
    (line("wall", [(0, 0), (1, 1)]), "slanting side"),
    (line("wall", [(1, 1), (1.2, 1)]), "shorter than a cell"),
    (line("wall", [(1, 3), (1, 4)]), "runs through zone (ID 4)"),
    (line("wall", [(0, 0), (1, 0)] * 300), "over 500 points"),
    (line("door", [(6, 2), (6, 3)]), "lies on no wall beside F3"),
    (line("cliff", [(3, 2), (4, 2)]), "door (ID 2) lies on a cliff"),
    (box("corner_wall", 0, 0, 2, 2), "Draw it as a point"),
    (box("pit", 2, 1, 0, 0, "<point/>"), "lies between the zones"),
    (box("pit", 0, 0, 3, 3), "lies between the zones"),
    (box("pit", 0.3, 0.3, 0, 0), "shares a zone with pit (ID 7)"),
    ('<object id="20" template="gone.tx"/>', "object (ID 20) uses template 'gone.tx'"),
    ('<object id="20" gid="4"/>', "a tile of no tileset"),
    ("<object/>" * MAX_OBJECTS, "objects, over the limit of 5,000"),
    ('<object type="pit"/>' * MAX_RULES_OBJECTS, "rules objects, over the limit"),
]
CASES = BAD_SETTINGS + [(with_objects(xml), message) for xml, message in BAD_OBJECTS]


def refusal(path):
    with pytest.raises(InputError) as error:
        read_section(path)
    assert str(error.value).startswith(f"{path}: ")
    return str(error.value)


@pytest.mark.parametrize(("change", "message"), CASES, ids=[message for _, message in CASES])
def test_an_error_names_the_file_and_the_fault(tmp_path, change, message):
    assert message in refusal(changed(tmp_path, change))


def test_numbers_belong_to_a_forest_of_one_zone(tmp_path):
    wood = with_objects(box("forest", 0, 0, 2, 1, properties(numbers=3)))
    assert "has 'numbers' but covers 2 zones" in refusal(changed(tmp_path, wood, ("1-3", "1-2")))


def test_an_error_mentions_the_misspelling_that_caused_it(tmp_path):
    message = refusal(changed(tmp_path, ('"building"', '"biulding"')))
    assert "lies on no wall" in message
    assert "Did you mean 'building'?" in message


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n", "not a Tiled map"),
        (SAMPLE.read_bytes()[:700], "is damaged"),
        (b"<tileset/>", "holds <tileset>, not a Tiled map"),
        (b'<?xml version="1.0" encoding="klingon"?><map/>', "is damaged"),
        (b'{"layers": 3}', "not laid out as Tiled writes it"),
        (b'{"a":' * 50_000, "is damaged"),
        (b" " * (MAX_FILE_BYTES + 1), "over the limit of 4 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_map_is_refused(tmp_path, content, message):
    (tmp_path / "bad.tmx").write_bytes(content)
    assert message in refusal(tmp_path / "bad.tmx")


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    assert "no such file" in refusal(tmp_path / "gone.tmx")
    assert "not a file" in refusal(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("junk", [None, "", "x", "-1", "0", "1.5", "1e99"])
def test_no_damaged_attribute_gives_a_traceback(tmp_path, junk):
    tree, path, readable = ElementTree.parse(SAMPLE), tmp_path / "damaged.tmx", 0
    for element in tree.iter():
        for key, value in list(element.items()):
            del element.attrib[key]
            element.attrib.update({} if junk is None else {key: junk})
            tree.write(path)
            element.set(key, value)
            with suppress(InputError):
                readable += bool(summarise(read_section(path)))
            with suppress(InputError):
                read_art(path)
    assert readable


def test_a_missing_tileset_is_looked_for_only_among_the_games_own():
    assert shipped_tileset("C:\\mine\\tilesets\\decals.tsx") == MAPS / "tilesets/decals.tsx"
    for source in ("decals.tsx", "tilesets/../manor.tmx", f"tilesets/{MAPS}/manor.tmx"):
        assert shipped_tileset(source) is None
