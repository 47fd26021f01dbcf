"""Gathering a scenario or a campaign, with all the player's files that it needs, into a pack."""

import io
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lnoe_gui.errors import InputError, reason, suggestion
from lnoe_gui.games import MAIN_GAME
from lnoe_gui.lenient_toml import quoted
from lnoe_gui.storage.files import write_atomically
from lnoe_gui.storage.home import home_dir
from lnoe_gui.tiled.flatten import shipped_tileset
from lnoe_gui.tiled.references import Reference, references
from lnoe_gui.user_content.faults import FIND_FAULTS
from lnoe_gui.user_content.folders import (
    MAP_SUFFIXES,
    PLAYABLE,
    file_of,
    files_of,
    folder_of,
    id_of,
    in_home,
)
from lnoe_gui.user_content.holdings import all_holdings, files_for
from lnoe_gui.user_content.map_kit import tileset_kit
from lnoe_gui.user_content.packs.archive import Pack, require_within_limits
from lnoe_gui.user_content.packs.names import folded, require_among_the_maps, require_portable
from lnoe_gui.user_content.starters import write_new


def gather(scenario: str) -> Pack:
    """Or a campaign, with any scenario of the same id."""
    holdings, names = all_holdings(), [(kind, scenario) for kind in PLAYABLE]
    if not (own := [name for name in names if file_of(*name)]):
        if any(name in holdings.shipped for name in names):
            raise InputError(f"'{scenario}' comes with the game, so it needs no pack.")
        hint = suggestion(scenario, (id_of(p) for kind in PLAYABLE for p in files_of(kind)))
        raise InputError(f"You have no scenario {quoted(scenario)} of your own. {hint}")
    try:
        paths = files_for(holdings.with_needs(own))
        maps = [path for path in paths if path.suffix.lower() in MAP_SUFFIXES]
        parts = list(dict.fromkeys(_parts_of(maps)))
        _require_sound(paths)
        return Pack(scenario, _read([*paths, *parts]))
    except InputError as error:
        raise InputError(f"Cannot pack {scenario}: {error}") from error
    except OSError as error:
        raise InputError(f"Cannot read {error.filename}: {reason(error)}.") from error


def write_pack(pack: Pack, path: Path, *, may_replace: bool = False) -> None:
    zipped = io.BytesIO()
    with ZipFile(zipped, "w") as archive:
        for name, data in pack.files.items():
            # With no date, the same files give the same zip.
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    try:
        require_within_limits(0, zipped.tell())
        (write_atomically if may_replace else write_new)(path, zipped.getvalue())
    except InputError as error:
        raise InputError(f"Cannot pack {pack.id}: {error}") from error
    except OSError as error:
        raise InputError(f"Cannot write {path}: {reason(error)}.") from error


def _parts_of(maps: list[Path]) -> Iterator[Path]:
    """But for the game's own tilesets, which whoever gets the pack has."""

    @cache
    def is_the_games(found: Reference) -> bool:
        if found.part != "tileset" or not (ours := shipped_tileset(found.source)):
            return False
        if not found.path.exists():
            return True
        kit = tileset_kit(ours, folder_of("section"))
        return found.path in kit and all(p.is_file() and p.read_bytes() == kit[p]() for p in kit)

    for found in references(maps, follows=lambda found: not is_the_games(found)):
        require_among_the_maps(found)
        if not is_the_games(found):
            if not found.path.is_file():
                raise InputError(f"{in_home(found.user)} needs {in_home(found.path)}. Put it back.")
            yield found.path


def _require_sound(paths: list[Path]) -> None:
    names = tuple(f"{in_home(path)}: " for path in paths)
    faults = FIND_FAULTS.of(MAIN_GAME)()
    for fault in (f for f in (*faults.left_out, *faults.flawed) if f.startswith(names)):
        raise InputError(fault)


def _read(paths: list[Path]) -> dict[str, bytes]:
    require_within_limits(len(paths), sum(path.stat().st_size for path in paths))
    files, taken = dict[str, bytes](), set[str]()
    for path in paths:
        within = path.relative_to(home_dir())
        name = within.as_posix()
        # A whole folder that is kept elsewhere is no surprise to the player, as one file may be.
        folder = os.path.realpath(home_dir() / within.parts[0])
        if not Path(os.path.realpath(path)).is_relative_to(folder):
            raise InputError(f"{in_home(path)} is a link to a file elsewhere. Put a copy there.")
        require_portable(name)
        if folded(name) in taken:
            raise InputError(
                f"two files are called {in_home(path)}, letter case aside. Rename one."
            )
        taken.add(folded(name))
        files[name] = path.read_bytes()
    return files
