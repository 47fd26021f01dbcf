"""What each added pack put in the data folder, so that removing it undoes just that."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from msgspec import DecodeError, Struct, json

from lnoe_gui.errors import InputError
from lnoe_gui.reading import read_limited
from lnoe_gui.storage.home import home_dir
from lnoe_gui.user_content.folders import FOLDERS, files_in, in_home
from lnoe_gui.user_content.packs.names import require_portable

REPLACED = "replaced"
"""The folder that keeps whatever a pack has taken the place of."""


class Added(Struct, frozen=True, omit_defaults=True):
    sha256: str
    was_there: bool = False
    """The player had this very file before any pack brought it."""
    replaced: tuple[str, ...] = ()
    """Where the files that made way for it are kept: "replaced/FOLDER/" and then their old path."""


class Record(Struct, frozen=True):
    files: dict[str, Added]
    """By path in the data folder."""


def record_path(pack: str) -> Path:
    return home_dir() / "packs" / f"{pack}.json"


def added_packs() -> list[str]:
    return [path.stem for path in files_in(record_path("").parent, (".json",))]


def read_record(pack: str) -> Record:
    path = record_path(pack)
    try:
        record = json.decode(read_limited(path, 4), type=Record)
        for name, added in record.files.items():
            for each in (name, *added.replaced):
                require_portable(each)
            if not all(kept.startswith(f"{REPLACED}/") for kept in added.replaced):
                raise InputError(name)
            for each in (name, *map(old_place, added.replaced)):
                if not each.startswith(tuple(f"{folder}/" for folder in FOLDERS.values())):
                    raise InputError(each)
    except (DecodeError, InputError) as error:
        raise InputError(
            f"{in_home(path)} is damaged. Delete it, and the pack's files become your own."
        ) from error
    return record


def sound_records() -> dict[str, Record]:
    records = {}
    for pack in added_packs():
        with suppress(InputError):
            records[pack] = read_record(pack)
    return records


def old_place(kept: str) -> str:
    return "/".join(kept.split("/")[2:])


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def digest_of(path: Path) -> str:
    """Empty for what is no file, or cannot be read."""
    with suppress(OSError):
        if path.is_file():
            return digest(path.read_bytes())
    return ""
