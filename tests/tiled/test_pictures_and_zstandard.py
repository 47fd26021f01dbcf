import struct
import tracemalloc
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from random import Random
from xml.etree.ElementTree import fromstring

import pygame
import pytest

from lnoe_gui.errors import InputError
from lnoe_gui.paths import ASSETS
from lnoe_gui.tiled.art import read_art
from lnoe_gui.tiled.picture_files import load_picture, picture_size
from lnoe_gui.tiled.tile_data import tile_rows, zstd
from tests.tiled.samples import changed, with_layers, with_objects

TILES = [number * number % 7 % 3 for number in range(36)]
FRAME = "KLUv/QRYvQAAOAAAAAABAgEGAOVngpcHsAC4A47tujdjIGBv"
"""TILES, packed by the zstd program."""
SHEET = (
    '<tileset firstgid="1" name="a" tilewidth="128" tileheight="128">'
    '<image source="a.png" width="256" height="128"/></tileset>'
)


@pytest.fixture
def art_of(tmp_path):
    pygame.image.save(pygame.Surface((256, 128)), tmp_path / "a.png")
    return lambda *changes: read_art(changed(tmp_path, *changes))


def test_a_zstandard_layer_is_drawn_as_a_plain_one_is(art_of):
    plain = b64encode(struct.pack("<36L", *TILES)).decode()
    layer = SHEET + '<layer><data encoding="base64" compression="{}">{}</data></layer>'
    packed = art_of(with_layers(layer.format("zstd", FRAME)))
    assert packed.stamps
    assert packed == art_of(with_layers(layer.format("", plain)))


def rows_in(frame, compression="zstd"):
    data = f'<data encoding="base64" compression="{compression}">{b64encode(frame).decode()}</data>'
    return tile_rows(fromstring(f"<layer>{data}</layer>"), 6, 6)


@pytest.mark.parametrize(
    ("compression", "pack"), [("zstd", zstd.compress), ("zlib", zlib.compress)]
)
def test_tiles_are_unpacked_no_further_than_the_limit(compression, pack):
    bomb = pack(bytes(10_000_000))
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="are damaged"):
            rows_in(bomb, compression)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_a_frame_that_is_cut_short_or_altered_is_refused_or_read_whole():
    whole = b64decode(FRAME)
    for length in range(1, len(whole)):
        with pytest.raises(InputError, match="are damaged"):
            rows_in(whole[:length])
    for seed in range(300):
        chance, frame = Random(seed), bytearray(whole)
        frame[chance.randrange(len(frame))] = chance.randrange(256)
        with suppress(InputError):
            assert rows_in(frame) == rows_in(whole)


def test_a_header_gives_the_size_in_each_format(tmp_path):
    paths = [tmp_path / f"a.{suffix}" for suffix in ("png", "jpg", "bmp")]
    for path in paths:
        pygame.image.save(pygame.Surface((30, 7)), path)
    for path in (*paths, ASSETS / "art/cards/ammo.webp", ASSETS / "art/tokens/sun.webp"):
        assert picture_size(path) == load_picture(path).size


def test_a_vast_picture_is_refused_by_its_header(art_of, tmp_path):
    header = (tmp_path / "a.png").read_bytes()[:16]
    (tmp_path / "a.png").write_bytes(header + struct.pack(">II", 60_000, 60_000))
    with pytest.raises(InputError, match=r"a\.png is 60,000×60,000 pixels"):
        art_of(with_layers('<imagelayer><image source="a.png" width="9" height="9"/></imagelayer>'))


def test_a_tile_stretched_beyond_reason_is_refused(art_of):
    with pytest.raises(InputError, match="over 18 cells long"):
        art_of(with_layers(SHEET), with_objects('<object gid="1" width="9000" height="9"/>'))


def test_an_image_layer_repeats_across_the_map(art_of):
    layer = '<imagelayer repeatx="1" offsetx="128"><image source="a.png"/></imagelayer>'
    centres = [stamp.centre for stamp in art_of(with_layers(layer)).stamps]
    assert centres == [(0, 0.5), (2, 0.5), (4, 0.5), (6, 0.5)]


def test_a_tile_may_show_part_of_its_picture(art_of):
    tileset = (
        '<tileset firstgid="1" name="a"><tile id="0" x="64" y="32" width="128" height="64">'
        '<image source="a.png" width="256" height="128"/></tile></tileset>'
    )
    (stamp,) = art_of(with_layers(tileset), with_objects('<object gid="1" y="64"/>')).stamps
    assert (stamp.picture.corner, stamp.picture.size) == ((64, 32), (128, 64))
    assert stamp.centre == (0.5, 0.25)


def test_a_part_that_a_shrunken_picture_has_lost_is_named(art_of):
    tileset = (
        '<tileset firstgid="1" name="a"><tile id="0" x="200" width="128" height="64">'
        '<image source="a.png" width="512" height="256"/></tile></tileset>'
    )
    with pytest.raises(InputError, match=r"tile \(ID 0\) reaches beyond the edge of a\.png"):
        art_of(with_layers(tileset), with_objects('<object gid="1" y="64"/>'))
