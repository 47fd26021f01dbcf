"""Getting the programs that a build or a trial runs."""

import os
import subprocess
import sys
from shutil import which

from tools.bundle import CACHE


def uv() -> str:
    """Where uv is. It is put in the cache if the machine has none."""
    if found := which("uv"):
        return found
    folder = CACHE / "uv"
    if not folder.exists():
        subprocess.run(
            [sys.executable, "-m", "pip", "install", "--target", folder, "uv"], check=True
        )
    return str(folder / "bin" / "uv")


def need_from_debian(**packages: str) -> None:
    """Install the package of each program that is missing."""
    missing = [package for program, package in packages.items() if not which(program)]
    if not missing:
        return
    if not which("apt-get"):
        sys.exit(f"Install {', '.join(missing)} first.")
    apt = ["apt-get", "-qq", "-y"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq", "-y"]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "--no-install-recommends", *missing], check=True)
