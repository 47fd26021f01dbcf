"""Make one system's archive in dist/. Each builds on its own system, and Windows on Linux too."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bundle.archive import build
from tools.bundle.programs import need_from_debian
from tools.bundle.python import NativePython
from tools.bundle.wine import WinePython, running_wine

_SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.bundle", description=__doc__)
    parser.add_argument("system", choices=_SYSTEMS.values())
    system, here = parser.parse_args().system, _SYSTEMS.get(sys.platform)
    with TemporaryDirectory(prefix="lnoe-bundle-") as name:
        work = Path(name)
        if system == here:
            if here == "linux":
                need_from_debian(objdump="binutils")
            build(system, NativePython(work / "python"), work)
        elif (system, here) == ("windows", "linux"):
            with running_wine():
                build(system, WinePython(), work)
        else:
            parser.error(f"the {system} bundle cannot be built on this system")


if __name__ == "__main__":
    main()
