"""Everything that is wrong with a player's own files, of whatever kind."""

from functools import lru_cache

from lnoe_gui.errors import InputError
from lnoe_gui.teaching.lessons.shelf import lesson_faults
from lnoe_gui.user_content.folders import FOLDERS, Listing, listing, map_of, misplaced, picture_of
from lnoe_gui.user_content.last_night.library import fault_in, installed, why_not_drawn
from lnoe_gui.user_content.last_night.names import unknown_names


def faults_in_own_files() -> list[str]:
    """Each names its file. It reads and rehearses them all, unless none has changed."""
    files = listing(*FOLDERS)
    return [*(_faults(files) if files else ()), *misplaced()]


@lru_cache(maxsize=1)
def _faults(_files: Listing) -> list[str]:
    from lnoe_gui.tiled.picture_files import load_picture

    library = installed()
    faults = [*library.faults, *lesson_faults()]
    for section in library.own_sections():
        if path := map_of(section.id):
            faults += (fault_in("section", path, fault) for fault in unknown_names(section))
            if fault := why_not_drawn(path):
                faults.append(f"{fault_in('section', path, fault)} It plays without that art.")
    for path in filter(None, map(picture_of, library.sheets.heroes)):
        try:
            load_picture(path)
        except InputError as error:
            faults.append(fault_in("hero", path, str(error)))
    return faults
