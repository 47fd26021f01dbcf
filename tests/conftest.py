import gc
import os
from pathlib import Path

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out tests/ui and the slow tests")


def pytest_xdist_auto_num_workers():
    """One more than the cores, as a window's tests often wait for a thread or the mixer."""
    return os.cpu_count() + 1


def pytest_ignore_collect(collection_path, config):
    return (config.option.quick and collection_path == Path(__file__).parent / "ui") or None


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(autouse=True, scope="module")
def settled_heap():
    """What earlier tests have cached would otherwise be scanned by every collection."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the real saves and settings."""
    monkeypatch.setenv("LNOE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
