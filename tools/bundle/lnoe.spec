"""PyInstaller's recipe: two programs that share one folder of libraries."""

import sys
from importlib.util import find_spec

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from lnoe_gui.games import GAMES, MAIN_GAME
from lnoe_gui.paths import ASSETS
from lnoe_gui.version import __version__

GAME = GAMES[MAIN_GAME].title
ICON = None if sys.platform == "linux" else str(ASSETS / "art" / "tokens" / "icon.webp")
FONTS = ["font_fjallaone", "font_source_sans_pro"]
UNUSED = ["_hashlib", "_ssl", "_uuid", "pkg_resources", "readline", "setuptools", "ssl", "tkinter"]
# Every desktop has these, and a graphics driver may need newer ones than the builder's.
THE_SYSTEMS = ("api-ms-win-", "ucrtbase", "libgcc_s", "libstdc++")

found = Analysis(
    [find_spec("lnoe_gui.cli.bundled").origin],
    # Commands, scenes and cards are imported by name.
    hiddenimports=[*collect_submodules("lnoe_gui", on_error="raise"), *FONTS],
    datas=[
        *collect_data_files("lnoe_gui"),
        *(file for font in FONTS for file in collect_data_files(font, includes=["**/*.ttf"])),
    ],
    excludes=UNUSED,
)
code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=name == "lnoe", icon=ICON)
    for name in (GAME, "lnoe")
]
libraries = [each for each in found.binaries if not each[0].startswith(THE_SYSTEMS)]
folder = COLLECT(*programs, libraries, found.datas, name=GAME, upx=False)
if sys.platform == "darwin":
    # Left alone, it would take after `lnoe`, which has no window.
    plist = {"CFBundleExecutable": GAME, "LSBackgroundOnly": False, "NSHighResolutionCapable": True}
    BUNDLE(folder, name=f"{GAME}.app", icon=ICON, version=__version__, info_plist=plist)
