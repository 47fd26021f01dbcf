"""The sample corner, and ways to change it."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
SAMPLE = HERE / "sample-corner.tmx"
PIT = '<object id="7" type="pit" x="64" y="64">\n   <point/>\n  </object>'
DOOR = '<object id="2" type="door" x="384" y="256">\n   <polyline points="0,0 128,0"/>\n  </object>'
ZONE = '<object id="4" type="zone" x="0" y="384" width="256" height="256"/>'

needs_tiled = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")


def changed(folder, *changes):
    """The sample with each (old, new) pair of texts exchanged, saved in the folder."""
    text = SAMPLE.read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    path = folder / SAMPLE.name
    path.write_text(text, encoding="utf-8", newline="")
    return path


def with_objects(xml):
    return "</objectgroup>", f"{xml}</objectgroup>"


def with_layers(xml):
    """Tilesets or layers, beneath the rules."""
    return '<objectgroup id="1"', f'{xml}<objectgroup id="1"'


def box(kind, x, y, width, height, inside="", name=""):
    """An object measured in cells."""
    return (
        f'<object id="20" name="{name}" type="{kind}" x="{x * 128}" y="{y * 128}" '
        f'width="{width * 128}" height="{height * 128}">{inside}</object>'
    )


def line(kind, points, tag="polyline", name=""):
    pixels = " ".join(f"{x * 128},{y * 128}" for x, y in points)
    return box(kind, 0, 0, 0, 0, f'<{tag} points="{pixels}"/>', name)


def properties(**values):
    items = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{items}</properties>"


def run_tiled(folder, *arguments):
    settings = {name: str(folder) for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME")}
    environment = os.environ | settings | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(["tiled", *arguments], env=environment, check=True, capture_output=True)
