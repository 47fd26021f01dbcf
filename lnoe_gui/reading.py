"""Reading a file within a limit, with a message for whatever stops that."""

import json
import re
import stat
import tomllib
from codecs import BOM_UTF8
from pathlib import Path
from typing import Any

from lnoe_gui.errors import InputError, reason


def read_limited(path: Path, limit_mb: int) -> bytes:
    """A file's bytes, less the byte-order mark that some editors add."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError(f"{path} is not a file.")
        if status.st_size > limit_mb * 2**20:
            raise InputError(f"{path.name} is over the limit of {limit_mb} MB.")
        return path.read_bytes().removeprefix(BOM_UTF8)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {reason(error)}.") from error


def read_text(path: Path) -> str:
    """A file that people type, in UTF-8 or UTF-16 and with any line ending."""
    data = read_limited(path, limit_mb=1)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise InputError(f"{path.name} is not UTF-8 text. Save it as UTF-8.") from error
    return re.sub("\r\n?", "\n", text.replace("\ufeff", "").rstrip("\x1a"))


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path.name}: {error}.") from error
