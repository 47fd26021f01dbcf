"""Install the game as a player would, and run its commands from another folder."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def run(*command: str | Path, folder: Path) -> str:
    environment = {**os.environ, **HEADLESS, "LNOE_HOME": str(folder / "home")}
    environment.pop("PYTHONPATH", None)
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} exited with {done.returncode}:\n{done.stderr}")
    return done.stdout


def install(source: str, python: str, folder: Path) -> Path:
    """Returns the new environment's folder of programs."""
    package: str | Path = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run("uv", "build", "--wheel", "--out-dir", folder, ROOT, folder=folder)
        (package,) = folder.glob("*.whl")
        print(f"{package.name}: {package.stat().st_size / 1e6:.1f} MB")
    run("uv", "venv", "--python", python, "env", folder=folder)
    run("uv", "pip", "install", "--python", folder / "env", package, folder=folder)
    return folder / "env" / ("Scripts" if os.name == "nt" else "bin")


def try_commands(programs: Path, folder: Path) -> None:
    def lnoe(*arguments: str | Path) -> dict[str, object]:
        facts = json.loads(run(programs / "lnoe", *arguments, "--json", folder=folder))
        print(f"lnoe {arguments[0]}: {json.dumps(facts)[:160]}")
        return facts

    print(run(programs / "python", "--version", folder=folder).strip())
    print(run(programs / "python", "-m", "lnoe_gui", "--version", folder=folder).strip())
    if set(lnoe("list")["sections"]) != {path.stem for path in (ROOT / "maps").glob("*.tmx")}:
        sys.exit("The installed sections are not those in maps/.")
    lnoe("simulate", "--seed", "7", "--games", "2", "--jobs", "2", "--save-dir", "games")
    lnoe("check", min((folder / "games").iterdir()))
    lnoe("check-map", next((folder / "env").rglob("town-center.tmx")), "--png", "map.png")
    # This draws the table, and so needs the installed art, fonts and sound.
    lnoe("bench", "--size", "1280x720")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", choices=("wheel", "git"), help="git installs the last commit")
    parser.add_argument("--python", default=sys.executable, help="a version or an interpreter")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        try_commands(install(arguments.source, arguments.python, Path(name)), Path(name))


if __name__ == "__main__":
    main()
