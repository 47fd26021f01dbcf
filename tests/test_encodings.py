"""Every kind of file that people edit reads in UTF-8 and UTF-16, and says so if it is neither."""

import json

import pytest

from lnoe_gui.errors import InputError
from lnoe_gui.lenient_toml import read_table
from lnoe_gui.reading import read_toml
from lnoe_gui.storage.settings import load_settings, settings_path
from lnoe_gui.tiled.document import load

NAME = "Zoë"


def name_in_settings(path):
    settings_path().parent.mkdir()
    path.rename(settings_path())
    settings, warning = load_settings()
    if warning:
        raise InputError(warning)
    return settings.coached[0]


def name_in_map(path):
    return load(path, "map").get("name")


FILES = {
    "sheet": (f'name = "{NAME}"', lambda path: read_table(path)["name"]),
    "cards": (f'name = "{NAME}"', lambda path: read_toml(path)["name"]),
    "settings": (json.dumps({"coached": [NAME]}, ensure_ascii=False), name_in_settings),
    "tmx": (f'<map name="{NAME}"/>', name_in_map),
    "tmj": (f'{{"type": "map", "name": "{NAME}"}}', name_in_map),
}


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_reads_as_typed(tmp_path, kind, mark, encoding):
    text, read = FILES[kind]
    (tmp_path / "file").write_text(mark + text, encoding)
    assert read(tmp_path / "file") == NAME


@pytest.mark.parametrize("kind", FILES)
def test_another_encoding_is_named_as_the_cause(tmp_path, kind):
    text, read = FILES[kind]
    (tmp_path / "file").write_text(text, "cp1252")
    with pytest.raises(InputError, match="not UTF-8 text"):
        read(tmp_path / "file")


def test_a_map_may_declare_another_encoding(tmp_path):
    text = f'<?xml version="1.0" encoding="windows-1252"?><map name="{NAME}"/>'
    (tmp_path / "file").write_text(text, "cp1252")
    assert name_in_map(tmp_path / "file") == NAME
