"""Everything that is wrong with a player's own files, of whatever kind."""

from functools import lru_cache

from lnoe_gui.games import GAMES
from lnoe_gui.teaching.lessons.shelf import lesson_faults
from lnoe_gui.user_content.faults import FIND_FAULTS
from lnoe_gui.user_content.folders import FOLDERS, Listing, listing, misplaced


def faults_in_own_files() -> list[str]:
    """Each names its file. It reads and rehearses them all, unless none has changed."""
    files = listing(*FOLDERS)
    return [*(_faults(files) if files else ()), *misplaced()]


@lru_cache(maxsize=1)
def _faults(_files: Listing) -> list[str]:
    found = [FIND_FAULTS.of(game)() for game, entry in GAMES.items() if entry.own_folders]
    left_out = [fault for faults in found for fault in faults.left_out]
    return [*left_out, *lesson_faults(), *(fault for faults in found for fault in faults.flawed)]
