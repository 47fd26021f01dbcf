"""`lnoe pack`, `lnoe add` and `lnoe remove`."""

import os
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from lnoe_gui.cli.game_commands import Finding
from lnoe_gui.cli.output import invocation, report, warn
from lnoe_gui.errors import InputError
from lnoe_gui.lenient_toml import as_id
from lnoe_gui.teaching.user_faults import faults_in_own_files
from lnoe_gui.user_content.folders import PLAYABLE
from lnoe_gui.user_content.packs.adding import add_pack, clashes_of
from lnoe_gui.user_content.packs.archive import Pack, read_pack
from lnoe_gui.user_content.packs.names import role_of
from lnoe_gui.user_content.packs.packing import gather, write_pack
from lnoe_gui.user_content.packs.removing import remove_pack
from lnoe_gui.words import counted, some_of

_MOST_LINES = 30


def run(arguments: Namespace) -> None:
    {"pack": _pack, "add": _add, "remove": _remove}[arguments.command](arguments)


def check_pack(path: Path) -> Finding:
    pack = read_pack(path)
    _warn_of_the_rest(pack)
    facts = {"kind": "pack", "id": pack.id, "files": list(pack.files)}
    return dict(facts), _lines(f"the pack {pack.id}, of {_size(pack)}.", pack.files)


def _pack(arguments: Namespace) -> None:
    scenario = _id_in(arguments.scenario, ".toml")
    path: Path = arguments.output or Path(f"{scenario}.zip")
    if path.suffix.lower() != ".zip":
        raise InputError(f"-o needs a file name that ends in .zip, not '{path}'.")
    pack = gather(scenario)
    if os.path.lexists(path) and not arguments.replace:
        raise InputError(f"{path} is already there. Choose another name, or add --replace.")
    write_pack(pack, path, may_replace=arguments.replace)
    facts = {"id": pack.id, "file": os.path.abspath(path), "files": list(pack.files)}
    words = _lines(f"Wrote {path}, with {_size(pack)}:", pack.files)
    report(arguments, facts, f"{words}\nA friend drops it on the game's window, or uses: lnoe add")


def _add(arguments: Namespace) -> None:
    pack = read_pack(arguments.file)
    yours, the_games = clashes_of(pack)
    if (yours or the_games) and not arguments.replace:
        changes = [f"replace your {some_of(yours)}"] * bool(yours)
        changes += [f"change the game's own {some_of(the_games)}"] * bool(the_games)
        raise InputError(
            f"Nothing was added, as it would {' and '.join(changes)}. "
            "Add --replace to go on. Removing the pack undoes that."
        )
    keep = add_pack(pack, yours)
    faults = [fault for fault in faults_in_own_files() if fault.startswith(tuple(pack.files))]
    _warn_of_the_rest(pack)
    warn(faults)
    lines = [_lines(f"Added the pack {pack.id}, of {_size(pack)}:", pack.files)]
    lines += [f"What it replaced is kept in {keep}."] * bool(keep)
    for kind in PLAYABLE:
        if (kind, pack.id, False) in map(role_of, pack.files) and not faults:
            play = f"{invocation(arguments)} play --{kind} {pack.id} --zombies normal"
            lines.append(f"Play it with: {play}")
    facts = {"id": pack.id, "files": list(pack.files), "replaced": [*yours, *the_games]}
    report(arguments, facts | {"passed_over": pack.passed_over, "faults": faults}, "\n".join(lines))


def _remove(arguments: Namespace) -> None:
    pack = _id_in(arguments.pack, ".zip")
    removal = remove_pack(pack)
    lines = (
        *(f"put back {name}" for name in removal.restored),
        *(f"kept {name}: {why}" for name, why in removal.kept.items()),
    )
    heading = f"Removed the pack {pack}, and deleted {counted(len(removal.deleted), 'file')}."
    report(arguments, {"id": pack, **removal._asdict()}, _lines(heading, lines))


def _id_in(words: list[str], suffix: str) -> str:
    """It may be given as a title is, or as its file."""
    name = " ".join(words)
    return as_id(Path(name).stem if name.lower().endswith(suffix) else name)


def _warn_of_the_rest(pack: Pack) -> None:
    if pack.passed_over:
        warn([f"the game has no use for {some_of(pack.passed_over)}, in the zip."])


def _size(pack: Pack) -> str:
    return counted(len(pack.files), "file")


def _lines(heading: str, items: Iterable[str]) -> str:
    lines = list(items)
    if (more := len(lines) - _MOST_LINES) > 1:
        lines[_MOST_LINES:] = [f"and {more:,} more, which --json shows"]
    return "\n  ".join((heading, *lines))
