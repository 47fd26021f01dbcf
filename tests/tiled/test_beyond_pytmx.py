"""What we read with code of our own. Each case also shows that pytmx alone gets it wrong.

When a later pytmx gets one right, its test fails, and our code for it can go.
"""

import gzip
import json
import struct
import zlib
from base64 import b64encode
from contextlib import suppress
from typing import NamedTuple

import pygame
import pytest
from pytmx import TiledImageLayer, TiledMap, TiledTileLayer

from lnoe_gui.errors import InputError
from lnoe_gui.tiled.art import LAMPLIGHT, Light, read_art
from lnoe_gui.tiled.tile_data import zstd
from tests.tiled.samples import properties

IMAGE = '<image source="sheet.png" width="20" height="10"/>'
SHEET = (
    '<tileset firstgid="1" name="sheet" tilewidth="10" tileheight="10" {}>' + IMAGE + "{}</tileset>"
)
TILESET = SHEET.format("", "")
PACKED = struct.pack("<4L", 0, 2, 0, 0)


class Drawn(NamedTuple):
    """In pixels."""

    centre: tuple[float, float]
    corner: tuple[int, int] = (0, 0)
    opacity: float = 1


def ours(path):
    return [
        Drawn(tuple(round(10 * at, 4) for at in s.centre), s.picture.corner, s.opacity)
        for s in read_art(path).stamps
    ]


def by_pytmx(path):
    tiled, drawn = TiledMap(str(path)), []
    for layer in tiled.visible_layers:
        if isinstance(layer, TiledTileLayer):
            found = [(10 * x + 5, 10 * y + 5, image) for x, y, image in layer.tiles()]
        elif isinstance(layer, TiledImageLayer):
            found = [(10, 5, layer.image)]
        elif isinstance(layer, list):
            found = [(o.x + o.width / 2, o.y + o.height / 2, o.image) for o in layer if o.gid]
        else:
            continue
        right, down = getattr(layer, "offsetx", 0), getattr(layer, "offsety", 0)
        for x, y, (_, part, _) in found:
            drawn.append(Drawn((x + right, y + down), (part or (0, 0))[:2], float(layer.opacity)))
    return drawn


@pytest.fixture
def map_of(tmp_path):
    pygame.image.save(pygame.Surface((20, 10)), tmp_path / "sheet.png")
    pygame.image.save(pygame.Surface((21, 26)), tmp_path / "ragged.png")
    as_json = {"type": "tileset", "tilewidth": 10, "tileheight": 10, "image": "sheet.png"}
    (tmp_path / "sheet.tsj").write_text(json.dumps(as_json))
    (tmp_path / "sheet.tsx").write_text(TILESET)
    (tmp_path / "lamp.tx").write_text(
        '<template><tileset firstgid="1" source="sheet.tsx"/>'
        '<object gid="2" width="10" height="10"/></template>'
    )

    def write(body):
        path = tmp_path / "section.tmx"
        path.write_text(f'<map width="2" height="2" tilewidth="10" tileheight="10">{body}</map>')
        return path

    return write


def layer(data='<data encoding="csv">0,2,0,0</data>', attributes=""):
    return f'<layer name="ground" width="2" height="2" {attributes}>{data}</layer>'


def packed(raw, compression=""):
    text = b64encode(raw).decode()
    return TILESET + layer(f'<data encoding="base64" compression="{compression}">{text}</data>')


def objects(xml):
    return f"<objectgroup>{xml}</objectgroup>"


def tile_object(attributes="", inside=""):
    return objects(f'<object gid="1" y="10" width="10" height="10" {attributes}>{inside}</object>')


def typed(kind, rest):
    return f'<properties><property name="odd" type="{kind}" {rest}/></properties>'


FIRST, SECOND, PICTURE = Drawn((5, 5)), Drawn((15, 5), (10, 0)), Drawn((10, 5))
IMAGE_LAYER = f"<imagelayer>{IMAGE}</imagelayer>"

ALIKE = {
    "csv": (TILESET + layer(), [SECOND]),
    "base64": (packed(PACKED), [SECOND]),
    "zlib": (packed(zlib.compress(PACKED), "zlib"), [SECOND]),
    "gzip": (packed(gzip.compress(PACKED), "gzip"), [SECOND]),
    "external tileset": ('<tileset firstgid="1" source="sheet.tsx"/>' + layer(), [SECOND]),
    "tile object": (TILESET + tile_object(), [FIRST]),
    "image layer": (IMAGE_LAYER, [PICTURE]),
}
BEYOND = {
    # tile_data
    "zstd": (packed(zstd.compress(PACKED), "zstd"), [SECOND]),
    "xml tiles": (TILESET + layer('<data><tile/><tile gid="2"/><tile/><tile/></data>'), [SECOND]),
    "chunks": (
        TILESET
        + layer('<data encoding="csv"><chunk x="-1" width="3" height="1">1,0,2</chunk></data>'),
        [SECOND],
    ),
    "last comma": (TILESET + layer('<data encoding="csv">0,2,0,0,</data>'), [SECOND]),
    "no tiles": (TILESET + layer(""), []),
    # json_format
    "json tileset": ('<tileset firstgid="1" source="sheet.tsj"/>' + layer(), [SECOND]),
    # flatten
    "template": (objects('<object template="lamp.tx" x="10" y="10"/>'), [SECOND]),
    "group's offset": (
        f'{TILESET}<group offsetx="3"><group offsety="-2">{layer()}{tile_object()}</group></group>',
        [Drawn((18, 3), (10, 0)), Drawn((8, 3))],
    ),
    "group's opacity": (
        '<group opacity="0.5"><imagelayer opacity="0.5">' + IMAGE + "</imagelayer></group>",
        [PICTURE._replace(opacity=0.25)],
    ),
    "hidden group": (f'{TILESET}<group visible="0">{IMAGE_LAYER}{layer()}</group>', []),
    "alignment": (SHEET.format('objectalignment="center"', "") + tile_object(), [Drawn((0, 10))]),
    "natural size": (TILESET + objects('<object gid="1" y="10"/>'), [FIRST]),
    # tidy
    "order": (TILESET + tile_object() + IMAGE_LAYER + layer(), [FIRST, PICTURE, SECOND]),
    "turned object": (TILESET + tile_object('rotation="90"'), [Drawn((5, 15))]),
    "fractional offset": (TILESET + layer(attributes='offsetx="0.6"'), [Drawn((16, 5), (10, 0))]),
    "hexagonal turn": (
        TILESET + layer(f'<data encoding="csv">0,{2 | 1 << 28},0,0</data>'),
        [SECOND],
    ),
    "unexpected attribute": (TILESET + tile_object('image="x"'), [FIRST]),
    "reserved property": (TILESET + tile_object(inside=properties(name=1, visible=0)), [FIRST]),
    "class property": (TILESET + tile_object(inside=typed("class", 'propertytype="A"')), [FIRST]),
    "list property": (TILESET + tile_object(inside=typed("list", "")), [FIRST]),
    "miscast property": (TILESET + tile_object(inside=typed("int", 'value="many"')), [FIRST]),
    "empty image layer": ("<imagelayer/>", []),
    # art
    "hidden image layer": (f'<imagelayer visible="0">{IMAGE}</imagelayer>', []),
    # tilesets
    "unmeasured sheet": (TILESET.replace(' width="20" height="10"', "") + layer(), [SECOND]),
    "collision shapes": (
        SHEET.format("", f'<tile id="0">{tile_object()}</tile>') + layer(),
        [SECOND],
    ),
    "ragged sheet with a margin": (
        '<tileset firstgid="1" tilewidth="10" tileheight="10" margin="3">'
        '<image source="ragged.png" width="21" height="26"/></tileset>' + layer(),
        [Drawn((15, 5), (3, 13))],
    ),
    "part of a picture": (
        f'<tileset firstgid="1"><tile id="1" x="10" width="10" height="10">{IMAGE}</tile></tileset>'
        + layer(),
        [SECOND],
    ),
}


@pytest.mark.parametrize("case", ALIKE)
def test_plain_maps_are_read_alike(map_of, case):
    body, drawn = ALIKE[case]
    assert ours(map_of(body)) == drawn == by_pytmx(map_of(body))


@pytest.mark.parametrize("case", BEYOND)
def test_we_read_what_pytmx_alone_does_not(map_of, case):
    body, drawn = BEYOND[case]
    assert ours(map_of(body)) == drawn
    theirs = None
    with suppress(Exception):
        theirs = by_pytmx(map_of(body))
    assert theirs != drawn


@pytest.mark.parametrize(("name", "pack"), [("zlib", zlib.compress), ("gzip", gzip.compress)])
def test_pytmx_unpacks_without_limit(map_of, name, pack):
    path = map_of(packed(pack(bytes(1_000_000)), name))
    assert len(TiledMap(str(path)).layers[0].data) == 125_000
    with pytest.raises(InputError, match="are damaged"):
        read_art(path)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (packed(PACKED, "lz4"), "set Tile Layer Format to CSV"),
        (packed(PACKED, "zstd"), "layer 'ground' are damaged"),
        (packed(PACKED, "zlib"), "layer 'ground' are damaged"),
        (TILESET + layer('<data encoding="csv">1,2</data>'), "are damaged"),
        (TILESET + layer('<data encoding="csv">0,0,0,3</data>'), "a tile that no tileset has"),
        (TILESET.replace("sheet.png", "gone.png"), "gone.png of tileset 'sheet' is missing"),
        (TILESET.replace('tilewidth="10"', 'tilewidth="0"'), "makes 0 tiles"),
    ],
    ids=lambda value: "" if value.startswith("<") else value,
)
def test_art_that_cannot_be_drawn_is_refused(map_of, body, message):
    with pytest.raises(InputError, match=f"section.tmx: .*{message}"):
        read_art(map_of(body))


def test_a_group_passes_on_its_tint(map_of):
    body = (
        f'<group tintcolor="#ff0000"><imagelayer tintcolor="#808080">{IMAGE}</imagelayer></group>'
    )
    assert [stamp.tint for stamp in read_art(map_of(body)).stamps] == [(128, 0, 0)]


def test_a_tile_gives_its_class_to_an_object(map_of):
    path = map_of(SHEET.format("", '<tile id="0" class="Prop"/>') + tile_object())
    assert [stamp.stands for stamp in read_art(path).stamps] == [True]


@pytest.mark.parametrize(
    "shape",
    ['x="20" width="20" height="20" rotation="90">', 'y="10"><polygon points="0,0 20,-10 20,10"/>'],
)
def test_a_light_shines_from_the_middle_of_any_shape(map_of, shape):
    path = map_of(objects(f'<object type="light" {shape}</object>'))
    assert read_art(path).lights == (Light((1, 1), 1, LAMPLIGHT),)


def test_a_tileset_is_unchanged_by_use_and_read_afresh_once_edited(map_of, tmp_path):
    path = map_of('<tileset firstgid="1" source="sheet.tsx"/>' + tile_object())
    for stands in ("true", "true", "false"):
        tile = f'<tile id="0">{properties(Stands=stands)}</tile>'
        (tmp_path / "sheet.tsx").write_text(SHEET.format("", tile))
        assert [stamp.stands for stamp in read_art(path).stamps] == [stands == "true"]
