import gzip
import json
import struct
import zlib
from base64 import b64encode

import pygame
import pytest
from pytmx import TiledMap

from lnoe_gui.errors import InputError
from lnoe_gui.tiled.tidy import tidy_map
from tests.tiled.samples import box, changed, properties, with_layers, with_objects

SHEET = (
    '<tileset firstgid="1" name="sheet" tilewidth="128" tileheight="128" {}>'
    '<image source="{}"/>{}</tileset>'
)
TILESET = SHEET.format("", "art/sheet.png", "")
GIDS = [0, 2, *[0] * 33, 1]
PACKED = struct.pack("<36L", *GIDS)


@pytest.fixture
def load(tmp_path):
    """The changed sample as pytmx reads it. Each image is its (path, rectangle, flips)."""
    (tmp_path / "art").mkdir()
    pygame.image.save(pygame.Surface((256, 128)), tmp_path / "art/sheet.png")
    return lambda *changes: TiledMap().parse_xml(tidy_map(changed(tmp_path, *changes)))


def tile_layer(data):
    return with_layers(f'{TILESET}<layer name="ground" width="6" height="6">{data}</layer>')


def base64_data(raw, compression=""):
    return f'<data encoding="base64" compression="{compression}">{b64encode(raw).decode()}</data>'


@pytest.mark.parametrize(
    "data",
    [
        f'<data encoding="csv">{",".join(map(str, GIDS))}</data>',
        "<data>"
        + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in GIDS)
        + "</data>",
        base64_data(PACKED),
        base64_data(zlib.compress(PACKED), "zlib"),
        base64_data(gzip.compress(PACKED), "gzip"),
        '<data encoding="csv"><chunk x="-1" y="0" width="3" height="1">1,0,2</chunk>'
        '<chunk x="5" y="5" width="2" height="1">1,2</chunk></data>',
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip", "chunks"],
)
def test_every_layer_format_gives_the_same_tiles(load, data):
    tiles = load(tile_layer(data)).get_layer_by_name("ground").tiles()
    assert [(x, y, image[1][0]) for x, y, image in tiles] == [(1, 0, 128), (5, 5, 0)]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (tile_layer(base64_data(PACKED, "lz4")), "set Tile Layer Format to CSV"),
        (tile_layer(base64_data(PACKED, "zstd")), "layer 'ground' are damaged"),
        (tile_layer(base64_data(PACKED, "zlib")), "layer 'ground' are damaged"),
        (tile_layer(base64_data(zlib.compress(bytes(10**6)), "zlib")), "are damaged"),
        (tile_layer('<data encoding="csv">1,2</data>'), "are damaged"),
        (tile_layer(f'<data encoding="csv">{"0," * 35}3</data>'), "a tile that no tileset has"),
        (with_layers(SHEET.format("", "gone.png", "")), "gone.png of tileset 'sheet' is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_art_that_cannot_be_drawn_is_refused(load, change, message):
    with pytest.raises(InputError, match=f"sample-corner.tmx: .*{message}"):
        load(change)


@pytest.mark.parametrize("name", ["sheet.tsx", "sheet.tsj"])
def test_an_external_tileset_is_inlined_with_absolute_paths(load, tmp_path, name):
    as_json = {"type": "tileset", "tilewidth": 128, "tileheight": 128, "image": "sheet.png"}
    text = json.dumps(as_json) if name.endswith("j") else SHEET.format("", "sheet.png", "")
    (tmp_path / "art" / name).write_text(text)
    tiled = load(
        with_layers(f'<tileset firstgid="5" source="art/{name}"/>'),
        with_objects('<object id="20" gid="6"/>'),
    )
    path, rectangle, _ = tiled.get_object_by_id(20).image
    assert (path, rectangle) == (str(tmp_path / "art/sheet.png"), (128, 0, 128, 128))


def test_a_tile_template_brings_its_own_tileset(load, tmp_path):
    (tmp_path / "art/sheet.tsx").write_text(SHEET.format("", "sheet.png", ""))
    (tmp_path / "art/lamp.tx").write_text(
        '<template><tileset firstgid="1" source="sheet.tsx"/><object class="Prop" gid="2" '
        f'width="40" height="20">{properties(lit="yes")}</object></template>'
    )
    tiled = load(with_layers(TILESET), with_objects('<object id="20" template="art/lamp.tx"/>'))
    lamp = tiled.get_object_by_id(20)
    assert (lamp.type, lamp.width, lamp.lit, lamp.image[1][0]) == ("prop", 40, "yes", 128)


def test_groups_pass_on_offset_opacity_and_tint(load):
    layers = (
        '<group offsetx="10.4" opacity="0.5" tintcolor="#ff0000">'
        '<group offsety="-3"><imagelayer name="sky" offsetx="0.4" opacity="0.5" '
        'tintcolor="#808080"><image source="art/sheet.png"/></imagelayer>'
        '<objectgroup offsetx="1"><object id="20" x="5" y="5"/></objectgroup></group></group>'
    )
    tiled = load(with_layers(layers))
    sky, item = tiled.get_layer_by_name("sky"), tiled.get_object_by_id(20)
    assert (sky.offsetx, sky.offsety, float(sky.opacity)) == (11, -3, 0.25)
    assert sky.tintcolor == "#ff800000"
    assert (item.x, item.y) == (16.4, 2)


def test_a_hidden_group_hides_every_kind_of_layer(load):
    sky = '<imagelayer><image source="art/sheet.png"/></imagelayer>'
    hidden = f'<group visible="0">{sky}<layer/><objectgroup/></group>'
    assert [layer.name for layer in load(with_layers(hidden)).visible_layers] == ["rules"]


def test_layers_keep_their_order_and_empty_image_layers_go(load):
    layers = (
        '<objectgroup name="a"/><imagelayer name="empty"/><group><imagelayer name="b">'
        '<image source="art/sheet.png"/></imagelayer></group><layer name="c"/>'
    )
    ordered = sorted(load(with_layers(layers)).layers, key=lambda layer: int(layer.order))
    assert [layer.name for layer in ordered] == ["a", "b", "c", "rules"]


def test_a_point_can_be_told_from_a_rectangle(load):
    tiled = load()
    assert [tiled.get_object_by_id(n).shape for n in (7, 4, 2)] == [
        "point",
        "rectangle",
        "polyline",
    ]


def test_a_turned_rectangle_becomes_its_corners(load):
    item = load(with_objects('<object id="20" x="10" width="4" height="2" rotation="90"/>'))
    assert item.get_object_by_id(20).points == ((10, 0), (10, 4), (8, 4), (8, 0))


@pytest.mark.parametrize(
    ("alignment", "rotation", "top_left"),
    [("unspecified", 0, (100, 80)), ("center", 0, (80, 90)), ("bottomleft", 90, (90, 110))],
)
def test_a_tile_object_turns_about_its_middle(load, alignment, rotation, top_left):
    tileset = SHEET.format(f'objectalignment="{alignment}"', "art/sheet.png", "")
    item = f'<object id="20" gid="1" x="100" y="100" width="40" height="20" rotation="{rotation}"/>'
    tile = load(with_layers(tileset), with_objects(item)).get_object_by_id(20)
    assert (tile.x, tile.y, tile.rotation) == (*top_left, rotation)


def test_a_tile_gives_its_type_but_not_its_collision_shapes(load):
    tile = f'<tile id="0" class="prop"><objectgroup>{box("wall", 0, 0, 1, 1)}</objectgroup></tile>'
    tiled = load(
        with_layers(SHEET.format("", "art/sheet.png", tile)),
        with_objects('<object id="30" gid="1"/>'),
    )
    assert tiled.get_object_by_id(30).type == "prop"
    assert "wall" not in {item.type for item in tiled.objects}


def test_reserved_property_names_are_prefixed(load):
    names = ("name", "type", "id", "closed", "image", "shape", "parent")
    tiled = load(
        with_objects(box("light", 0, 0, 1, 1, properties(color="red", **dict.fromkeys(names, 1)))),
        ('name="title"', 'name="version"'),
    )
    assert set(tiled.get_object_by_id(20).properties) == {"color", *(f"user_{n}" for n in names)}
    assert tiled.properties == {"shape": "corner", "user_version": "Sample corner"}


def test_class_list_and_odd_properties_become_plain_ones(load):
    odd = (
        '<properties><property name="Glow" type="class" propertytype="Lamp"><properties>'
        '<property name="size" type="float" value="1.5"/></properties></property>'
        '<property name="tags" type="list"><item type="int" value="4"/></property>'
        '<property name="count" type="int" value="many"/>'
        '<property name="note" type="string">two\nlines</property></properties>'
    )
    item = load(with_objects(box("light", 0, 0, 1, 1, odd))).get_object_by_id(20)
    assert item.properties == {"glow.size": 1.5, "tags.0": 4, "count": "many", "note": "two\nlines"}


def test_a_tileset_is_unchanged_by_use_and_read_afresh_once_edited(load, tmp_path):
    changes = (
        with_layers('<tileset firstgid="1" source="art/sheet.tsx"/>'),
        with_objects('<object id="20" gid="1"/>'),
    )
    for value in ("a", "a", "b"):
        tile = f'<tile id="0">{properties(frames=value)}</tile>'
        (tmp_path / "art/sheet.tsx").write_text(SHEET.format("", "sheet.png", tile))
        assert load(*changes).get_object_by_id(20).properties["frames"] == value
