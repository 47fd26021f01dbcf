"""From the project's source to one system's archive."""

import shutil
import sys
from pathlib import Path

from lnoe_gui.version import __version__
from tools.bundle import GAME, ROOT
from tools.bundle.licences import gather_licences
from tools.bundle.python import Python

_MOST_MEGABYTES = 100


def archive_for(system: str) -> Path:
    # A zip made by Python loses links, and who may run a file.
    ending = "zip" if system == "windows" else "tar.gz"
    return ROOT / "dist" / f"lnoe-{__version__}-{system}.{ending}"


def build(system: str, python: Python, work: Path) -> None:
    game = python.install(work / "game", "--reinstall-package", "lnoe", ".")
    builders = python.install(work / "builders", "--group", "bundle")
    recipe = Path(__file__).with_name("lnoe.spec")
    python.run(
        "-m", "PyInstaller", "--log-level=WARN", recipe, packages=[game, builders], folder=work
    )
    folder = work / "dist" / GAME
    if system == "macos":
        _replace_with_app(folder)
    gather_licences(game, folder / "licences")
    _pack(folder, archive_for(system))


def _replace_with_app(folder: Path) -> None:
    shutil.rmtree(folder)
    folder.mkdir()
    app = f"{GAME}.app"
    folder.with_name(app).rename(folder / app)
    (folder / "lnoe").symlink_to(f"{app}/Contents/MacOS/lnoe")


def _pack(folder: Path, archive: Path) -> None:
    kind = "zip" if archive.suffix == ".zip" else "gztar"
    packed = Path(shutil.make_archive(str(folder), kind, folder.parent, folder.name))
    megabytes = packed.stat().st_size / 1e6
    if megabytes >= _MOST_MEGABYTES:
        sys.exit(f"The archive is {megabytes:.0f} MB, and must be under {_MOST_MEGABYTES}.")
    archive.parent.mkdir(exist_ok=True)
    shutil.move(packed, archive)
    print(f"{archive}: {megabytes:.1f} MB")
