"""The tiles of a tile layer, however Tiled stored them."""

import struct
import sys
import zlib
from base64 import b64decode
from xml.etree.ElementTree import Element

from lnoe_gui.tiled.document import MapError, describe, number, whole_number

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAX_TILES = 4096
"""In one layer or chunk."""

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def tile_rows(layer: Element, width: int, height: int) -> list[list[int]]:
    """The gids that lie on a map of this size. An infinite map's chunks are cropped to it."""
    if width * height > MAX_TILES:
        raise MapError(f"the map has over {MAX_TILES:,} tiles. Use Map > Resize Map.")
    rows = [[0] * width for _ in range(height)]
    data = layer.find("data")
    if data is None:
        return rows
    cells_left = width * height
    for block in data.findall("chunk") or [data]:
        box = layer if block is data else block
        left, top = int(number(box, "x")), int(number(box, "y"))
        across, down = whole_number(box, "width", width), whole_number(box, "height", height)
        xs = range(max(0, left), min(width, left + across))
        ys = range(max(0, top), min(height, top + down))
        # A small file can hold a hundred million tiles, so only those on the map are unpacked.
        raw = _decode(block, data, layer) if block is data or (xs and ys) else b""
        cells_left -= len(xs) * len(ys)
        if (raw and len(raw) != 4 * across * down) or cells_left < 0:
            raise _damaged(layer)
        for y in ys if raw and xs else ():
            start = 4 * ((y - top) * across + xs.start - left)
            rows[y][xs.start : xs.stop] = struct.unpack_from(f"<{len(xs)}L", raw, start)
    return rows


def _decode(block: Element, data: Element, layer: Element) -> bytes:
    """Four bytes to a gid."""
    encoding, compression = data.get("encoding"), data.get("compression")
    text = (block.text or "").strip()
    if not encoding:
        return b"".join(struct.pack("<L", whole_number(t, "gid")) for t in block.findall("tile"))
    if encoding not in ("csv", "base64") or compression not in (None, "", "zlib", "gzip", "zstd"):
        raise MapError(
            f"{describe(layer)} is stored as {(compression or encoding)[:40]}, which cannot be "
            "drawn. In Map > Map Properties, set Tile Layer Format to CSV."
        )
    try:
        if encoding == "csv":
            raw = b"".join(struct.pack("<L", int(gid)) for gid in text.replace(",", " ").split())
        else:
            raw = b64decode(text)
        if compression and raw:
            is_zstd = compression == "zstd"
            stream = zstd.ZstdDecompressor() if is_zstd else zlib.decompressobj(_ZLIB_OR_GZIP)
            raw = stream.decompress(raw, 4 * MAX_TILES + 1)
            # A Zstandard block that is cut short gives no bytes, which would pass for no tiles.
            if is_zstd and not stream.eof:
                raise _damaged(layer)
        if len(raw) > 4 * MAX_TILES:
            raise _damaged(layer)
        return raw
    except (ValueError, zlib.error, zstd.ZstdError, struct.error) as error:
        raise _damaged(layer) from error


def _damaged(layer: Element) -> MapError:
    return MapError(f"the tiles of {describe(layer)} are damaged. Delete it and paint it again.")
