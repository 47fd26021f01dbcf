"""Reading a folder of a player's files, so that a broken one costs no other."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from lnoe_gui.errors import InputError
from lnoe_gui.games import GamePart
from lnoe_gui.lenient_toml import as_id, known_name, plain_text
from lnoe_gui.user_content.folders import FOLDERS, MAX_FILES, MAX_ID, file_of, files_of, id_of
from lnoe_gui.user_content.progress import turn_to

Thing = TypeVar("Thing")


class Faults(NamedTuple):
    left_out: tuple[str, ...]
    flawed: tuple[str, ...]
    """Of files that are played all the same."""


FIND_FAULTS = GamePart[Callable[[], Faults]]("user_content.{}.faults:find_faults")
"""Only a game that has `own_folders` supplies it."""


def label(kind: str, path: Path) -> str:
    return plain_text(f"{FOLDERS[kind]}/{path.name}")


def read_each(
    kind: str, read: Callable[[Path], Thing], faults: list[str]
) -> Iterator[tuple[str, Thing]]:
    """Each of the player's files that reads, by id. The others add to `faults`."""
    paths, seen = files_of(kind), dict[str, Path]()
    if len(paths) > MAX_FILES:
        faults.append(f"{FOLDERS[kind]}: only the first {MAX_FILES} files are read.")
    for path in paths[:MAX_FILES]:
        turn_to(label(kind, path))
        try:
            name = checked_id(path)
            if seen.setdefault(name, path) != path:
                raise InputError(f"{seen[name].name} has the same id, '{name}'. Rename one.")
            yield name, read(path)
        except InputError as error:
            faults.append(fault_in(kind, path, str(error)))
        except Exception as error:
            # Whatever is in a player's file, the game must still start.
            faults.append(fault_in(kind, path, f"it cannot be read ({error!r:.120})."))


def needed(key: str, kind: str, name: str, known: Iterable[str], what: str) -> str:
    """The id of something that a file names. If that one's own file is at fault, it says so."""
    path = file_of(kind, as_id(name))
    if path and as_id(name) not in known:
        raise InputError(f"in '{key}', {label(kind, path)} cannot be used as a {what}. Check it.")
    return known_name(key, what, name, known)


def checked_id(path: Path) -> str:
    if not 0 < len(id_of(path)) <= MAX_ID:
        raise InputError(f"{path.name}: its name needs 1 to {MAX_ID} letters or digits.")
    return id_of(path)


def fault_in(kind: str, path: Path, words: str) -> str:
    for name in (f"Cannot read {path}", str(path), path.name, f"{id_of(path)}.toml"):
        words = words.removeprefix(name)
    return f"{label(kind, path)}: {plain_text(words).removeprefix(': ')}"
