"""A player's picture files. Each is measured by its header, before any of it is decoded."""

import stat
import struct
from pathlib import Path
from typing import BinaryIO

import pygame
from pygame import Surface

from lnoe_gui.tiled.document import MapError

MAX_PICTURE_MB = 32
MAX_PICTURE_SIDE = 8192
MAX_MEGAPIXELS = 100
"""Of all a player's pictures on one map."""

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_JPEG_SEGMENTS = 1000


def picture_size(path: Path | str) -> tuple[int, int]:
    """Refuses a picture that is over the limits."""
    path = Path(path)
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise _unreadable(path)
        if status.st_size > MAX_PICTURE_MB * 2**20:
            raise MapError(f"the picture {path.name} is over the limit of {MAX_PICTURE_MB} MB.")
        with path.open("rb") as file:
            width, height = _size_in(file)
    except (OSError, ValueError, struct.error) as error:
        raise _unreadable(path) from error
    if not 0 < min(width, height) <= max(width, height) <= MAX_PICTURE_SIDE:
        raise MapError(
            f"the picture {path.name} is {width:,}×{height:,} pixels, "
            f"and a side can be 1 to {MAX_PICTURE_SIDE:,}. Scale it."
        )
    return width, height


def load_picture(path: Path | str) -> Surface:
    picture_size(path)
    try:
        return pygame.image.load(path)
    except (OSError, pygame.error) as error:
        raise _unreadable(Path(path)) from error


def _unreadable(path: Path) -> MapError:
    return MapError(f"the picture {path.name} cannot be read. Save it as a PNG.")


def _size_in(file: BinaryIO) -> tuple[int, ...]:
    data = file.read(30)
    if data.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"GIF8"):
        return struct.unpack_from("<HH", data, 6)
    if data.startswith(b"BM"):
        return tuple(map(abs, struct.unpack_from("<ii", data, 18)))
    if data.startswith(b"\xff\xd8"):
        return _jpeg_size(file)
    if data[8:16] == b"WEBPVP8X":
        return tuple(1 + int.from_bytes(data[at : at + 3], "little") for at in (24, 27))
    if data[8:16] == b"WEBPVP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return 1 + (bits & 0x3FFF), 1 + (bits >> 14 & 0x3FFF)
    if data[8:16] == b"WEBPVP8 ":
        return tuple(side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
    raise ValueError("an unknown format")


def _jpeg_size(file: BinaryIO) -> tuple[int, ...]:
    at = 2
    for _ in range(_MOST_JPEG_SEGMENTS):
        file.seek(at)
        marker, length, height, width = struct.unpack(">xBHxHH", file.read(9))
        if marker in _JPEG_FRAMES:
            return width, height
        is_padding = marker == 0xFF
        at += 1 if is_padding else 2 + length
    raise ValueError("no frame")
