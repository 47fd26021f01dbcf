"""Everything that is wrong with a player's own files, of whatever kind."""

from lnoe_gui.games import GAMES
from lnoe_gui.user_content.faults import FIND_FAULTS, Faults
from lnoe_gui.user_content.folders import FOLDERS, listing, misplaced


def faults_in_own_files() -> list[str]:
    """Each names its file."""
    return [fault for faults in find_all_faults() for fault in faults]


def find_all_faults() -> Faults:
    """It reads and rehearses whatever has changed. With no files, it imports no rules."""
    strays = [f"{name}: {advice}" for name, advice in misplaced().items()]
    if not listing(*FOLDERS):
        return Faults(tuple(strays), ())
    from lnoe_gui.teaching.lessons.shelf import lesson_faults

    found = [FIND_FAULTS.of(game)() for game, entry in GAMES.items() if entry.own_folders]
    return Faults(
        (*(fault for faults in found for fault in faults.left_out), *lesson_faults(), *strays),
        tuple(fault for faults in found for fault in faults.flawed),
    )
