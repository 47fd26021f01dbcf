"""`lnoe`: the game's window, at the title or in a saved game."""

import os
from argparse import Namespace
from pathlib import Path

from lnoe_gui.errors import InputError, suggestion
from lnoe_gui.storage.match import AnyMatch
from lnoe_gui.storage.saves import list_saves, load_match, named_path


def run(arguments: Namespace) -> None:
    open_window(arguments.size, None if arguments.load is None else load_save(arguments.load))


def open_window(size: tuple[int, int] | None, match: AnyMatch | None) -> None:
    from lnoe_gui.ui.launch import run_window

    run_window(size, match)


def load_save(save: str) -> AnyMatch:
    if not save.strip():
        raise InputError("Give a save's file or name.")
    for path in (Path(os.path.expanduser(save)), named_path(save)):
        if os.path.isfile(path):
            return load_match(path)
    names = [info.name for info in list_saves() if not (info.is_autosave or info.problem)]
    hint = f" {suggestion(save, names[:10])}" if names else ""
    raise InputError(f"There is no save file or saved game called '{save}'.{hint}")
