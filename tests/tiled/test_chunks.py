"""An infinite map costs what lies on the section, however much lies off it."""

import struct
import zlib
from base64 import b64encode
from xml.etree.ElementTree import Element, fromstring

import pytest

from lnoe_gui.tiled import tile_data
from lnoe_gui.tiled.document import MapError
from lnoe_gui.tiled.tidy import tidy_map
from lnoe_gui.tiled.tile_data import tile_rows

COUNTING = zlib.compress(struct.pack("<16L", *range(16)))


def layer(*corners):
    chunk = '<chunk x="{}" y="{}" width="4" height="4">' + b64encode(COUNTING).decode() + "</chunk>"
    chunks = "".join(chunk.format(*corner) for corner in corners)
    return fromstring(f'<layer><data encoding="base64" compression="zlib">{chunks}</data></layer>')


def test_only_the_chunks_on_the_map_are_unpacked(monkeypatch):
    unpacked = []
    monkeypatch.setattr(tile_data, "b64decode", lambda text: unpacked.append(1) or COUNTING)
    far = [(4 * n, 8) for n in range(-50, 50)]
    assert tile_rows(layer((-3, -2), (1, 1), *far), 3, 3) == [[11, 0, 0], [15, 0, 1], [0, 4, 5]]
    assert len(unpacked) == 2


def test_chunks_that_are_piled_up_are_refused():
    with pytest.raises(MapError, match="are damaged"):
        tile_rows(layer((0, 0), (0, 0)), 3, 3)


def test_many_large_layers_are_refused():
    with pytest.raises(MapError, match="over 32,768 cells"):
        tidy_map(Element("map", width="64", height="64"), [layer()] * 9, ())
