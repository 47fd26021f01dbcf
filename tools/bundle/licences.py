"""The licences that a bundle must carry."""

import re
import shutil
import sys
from importlib.metadata import Distribution, distributions
from pathlib import Path

NOTICES = Path(__file__).parent / "notices"
"""Those that no wheel brings: of Python, and of the libraries inside it and pygame-ce."""
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|LGPL|OFL)[\w-]*(\.(txt|md|rst))?", re.IGNORECASE)


def gather_licences(packages: Path, folder: Path) -> None:
    """A file for each installed package and each notice. A package with neither stops the build."""
    shutil.copytree(NOTICES, folder)
    for package in distributions(path=[str(packages)]):
        file = folder / f"{package.name.lower()}.txt"
        if texts := _licences_in(package):
            file.write_text("\n\n".join(texts), encoding="utf-8")
        elif package.name != "lnoe" and not file.exists():
            sys.exit(f"{package.name} brings no licence. Put it in {NOTICES / file.name}.")


def _licences_in(package: Distribution) -> list[str]:
    files = package.files or ()
    return [file.read_text("utf-8") for file in files if _LICENCE_FILE.fullmatch(file.name)]
