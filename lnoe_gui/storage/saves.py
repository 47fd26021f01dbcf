"""The saves folder: named saves, each game's autosave, Continue, and crash logs."""

import os
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path

from lnoe_gui.errors import InputError, reason
from lnoe_gui.games import GAMES, MAIN_GAME
from lnoe_gui.storage.decoding import DamagedSaveError, read_match, read_summary
from lnoe_gui.storage.encoding import SaveEncoder, take_snapshot
from lnoe_gui.storage.files import keep_aside, stamp_of, write_atomically
from lnoe_gui.storage.home import home_dir
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.storage.person import Person
from lnoe_gui.words import tidy_name

FINISHED_AUTOSAVES_KEPT = 10

_PLAIN_ID = re.compile(r"[a-z0-9-]{1,64}")
_AUTOSAVE = re.compile(rf"({_PLAIN_ID.pattern})(\.previous)?\.json")
_SAVED_AT = re.compile(rb'"saved_at":\s*"([^"]+)"')


@dataclass(frozen=True)
class SaveInfo:
    """A line in the list of saves. With a `problem`, only the file's own facts are filled in."""

    path: Path
    name: str
    saved_at: datetime
    """In local time."""
    is_autosave: bool
    game: str = MAIN_GAME
    scenario: str = ""
    round: int = 0
    heroes: tuple[str, ...] = ()
    winner: str | None = None
    problem: str | None = None
    people: tuple[Person, ...] = ()

    @property
    def progress(self) -> str:
        return f"{GAMES[self.game].round_name} {max(1, self.round)}"


def named_path(name: str) -> Path:
    """The file for a name. Names that differ only in letter case or spacing share it."""
    folded = tidy_name(name).casefold()
    if not folded:
        raise InputError("Give the save a name.")
    return _named_folder() / f"{_safe_stem(folded)}.json"


def autosave_paths(match_id: str) -> tuple[Path, Path]:
    """A game's newest autosave, and the one before it."""
    stem = match_id if _PLAIN_ID.fullmatch(match_id) else _safe_stem(tidy_name(match_id))
    return _auto_folder() / f"{stem}.json", _auto_folder() / f"{stem}.previous.json"


def write_match(match: AnyMatch, path: Path | str, name: str = "") -> None:
    data = SaveEncoder().encode(take_snapshot(match, tidy_name(name)))
    path = Path(path)
    if os.path.isdir(path):
        raise InputError(f"Cannot write {path}: it is a folder.")
    try:
        write_atomically(path, data)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {reason(error)}.") from error


def load_match(path: Path | str) -> AnyMatch:
    """An autosave goes on in its own file. Any other save starts a new one, and so spoils none."""
    path = Path(path)
    stamp = stamp_of(path)
    match = read_match(path)
    match.kept_in = path, match.game.number
    match_id = _autosave_id(path)
    if match_id and path.name == _newest_file(match_id).name:
        match.id, match.autosave_stamp = match_id, stamp
    return match


def list_saves() -> list[SaveInfo]:
    """Newest first, with one line for each game's autosave."""
    paths = _json_files(_named_folder())
    paths += [path for path in _json_files(_auto_folder()) if not _AUTOSAVE.fullmatch(path.name)]
    infos = [_info(path) for path in paths]
    for match_id in _autosave_ids():
        infos += _autosave_infos(match_id)
    return sorted(infos, key=lambda info: info.saved_at, reverse=True)


def continue_info() -> SaveInfo | None:
    """The newest unfinished autosave. It has a `problem` if its predecessor is no use either."""
    for match_id in _autosave_ids():
        info = _autosave_infos(match_id)[-1]
        if info.winner is None:
            return info
    return None


def load_continue() -> AnyMatch:
    """The game that `continue_info` describes. Damaged autosaves are kept under other names."""
    info = continue_info()
    match_id = info and _autosave_id(info.path)
    if not match_id:
        raise InputError("There is no unfinished game to continue.")
    problems: list[str] = []
    for path in filter(os.path.lexists, autosave_paths(match_id)):
        try:
            match = load_match(path)
        except DamagedSaveError as error:
            problems.append(str(error))
            with suppress(OSError):
                problems[-1] += f" It is kept as {keep_aside(path).name}."
            continue
        if problems:
            told = f"The game goes on from the autosave before last, because {problems[0]}"
            match.notice = f"{told} {match.notice}".strip()
        return match
    raise InputError(f"The autosave cannot be loaded. {' '.join(problems[:1])}")


def delete_save(info: SaveInfo) -> None:
    """Deleting a game's sound autosave deletes the one before it too."""
    paths = [info.path]
    if not info.problem and (match_id := _autosave_id(info.path)):
        paths.insert(0, autosave_paths(match_id)[1])
    try:
        for path in paths:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot delete {info.path}: {reason(error)}.") from error


def prune_autosaves() -> None:
    """Delete the autosaves of finished games, all but the newest few."""
    infos = (_info(_newest_file(match_id)) for match_id in _autosave_ids())
    for info in [info for info in infos if info.winner][FINISHED_AUTOSAVES_KEPT:]:
        with suppress(InputError):
            delete_save(info)


def write_crash_log(text: str) -> Path | None:
    """Where the log went; None if it could not be written."""
    name = f"crash-{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}.log"
    path = home_dir() / "logs" / name
    try:
        write_atomically(path, text.encode(errors="backslashreplace"))
    except OSError:
        return None
    return path


def _named_folder() -> Path:
    return home_dir() / "saves"


def _auto_folder() -> Path:
    return _named_folder() / "auto"


def _safe_stem(name: str) -> str:
    """A file name that is legal everywhere. The hash keeps "a/b" and "a?b" apart."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    slug = "-".join(re.findall("[a-z0-9]+", letters))[:40].rstrip("-") or "save"
    return f"{slug}-{blake2b(name.encode(), digest_size=4).hexdigest()}"


def _json_files(folder: Path) -> list[Path]:
    try:
        names = sorted(os.listdir(folder))
    except OSError:
        return []
    return [folder / name for name in names if name.endswith(".json") and name[0] != "."]


def _autosave_id(path: Path) -> str | None:
    found = _AUTOSAVE.fullmatch(path.name)
    at_home = os.path.realpath(path.parent) == os.path.realpath(_auto_folder())
    return found[1] if found and at_home else None


def _autosave_ids() -> list[str]:
    """Newest first."""
    names = (_AUTOSAVE.fullmatch(path.name) for path in _json_files(_auto_folder()))
    ids = dict.fromkeys(found[1] for found in names if found)
    return sorted(ids, key=lambda match_id: _time_of(_newest_file(match_id)), reverse=True)


def _newest_file(match_id: str) -> Path:
    # A program killed between its two renames leaves only the previous one.
    newest, previous = autosave_paths(match_id)
    return newest if os.path.lexists(newest) else previous


def _autosave_infos(match_id: str) -> list[SaveInfo]:
    """The newest, then the one before it if that has to stand in."""
    newest, previous = _info(_newest_file(match_id)), autosave_paths(match_id)[1]
    if newest.problem and newest.path != previous and os.path.lexists(previous):
        return [newest, _info(previous)]
    return [newest]


def _time_of(path: Path) -> datetime:
    """When a save says that it was made, since copying a folder changes the files' own times."""
    with suppress(OSError, ValueError, OverflowError):
        if path.is_file():
            with path.open("rb") as file:
                if found := _SAVED_AT.search(file.read(512)):
                    return datetime.fromisoformat(found[1].decode()).astimezone()
        return datetime.fromtimestamp(path.stat().st_mtime, UTC).astimezone()
    return datetime.fromtimestamp(0, UTC)


def _info(path: Path) -> SaveInfo:
    is_autosave = path.parent == _auto_folder()
    name = "Autosave" if is_autosave else tidy_name(path.stem)
    try:
        game, summary = read_summary(path)
    except InputError as error:
        return SaveInfo(path, name, _time_of(path), is_autosave, problem=str(error))
    name = tidy_name(summary.name) or name
    scenario, reached, heroes = summary.standing
    about = game, tidy_name(scenario), reached, heroes, summary.winner
    people = tuple(dict.fromkeys(summary.sitters.values()))
    return SaveInfo(path, name, _time_of(path), is_autosave, *about, people=people)
