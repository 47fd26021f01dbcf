"""Takes the README's screenshots, or every shot at every size to be looked over."""

import argparse
import os
import sys
from pathlib import Path

import pygame

from tools.screenshots.shots import FOR_README, SHOTS
from tools.screenshots.studio import taken

README_FOLDER = Path(__file__).parents[2] / "docs" / "screenshots"
FORMATS = {
    "640p": ((1280, 640), 1.0),
    "640p-largest-text": ((1280, 640), 1.3),
    "720p": ((1280, 720), 1.0),
    "1080p": ((1920, 1080), 1.0),
    "1080p-largest-text": ((1920, 1080), 1.3),
    "2160p": ((3840, 2160), 1.0),
}
_README_SIZE = (1600, 900)
"""The largest at which pygame's JPEG of a table stays under 400 kB."""


def _save(name: str, size: tuple[int, int], text_size: float, path: Path) -> bool:
    """False if any text did not fit."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with taken(name, size, text_size) as app:
        pygame.image.save(app.canvas.surface, path)
        overflows = sorted(app.canvas.overflows)
    print(path, *(f"\n  does not fit: {words!r}" for words in overflows), flush=True)
    return not overflows


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.screenshots", description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR", help="put every shot in this folder")
    parser.add_argument("--shots", nargs="+", choices=SHOTS, metavar="NAME", help="only these")
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=FORMATS)
    chosen = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    if chosen.all:
        fits = [
            _save(name, *FORMATS[label], chosen.all / label / f"{name}.jpg")
            for label in chosen.formats
            for name in chosen.shots or SHOTS
        ]
    else:
        fits = [
            _save(name, _README_SIZE, 1.0, README_FOLDER / f"{name}.jpg")
            for name in chosen.shots or FOR_README
        ]
    return 0 if all(fits) else 1


if __name__ == "__main__":
    sys.exit(main())
