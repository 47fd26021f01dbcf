"""What is wrong with a player's own maps, Heroes and scenarios."""

from collections.abc import Iterator

from lnoe_gui.errors import InputError
from lnoe_gui.user_content.faults import Faults, fault_in
from lnoe_gui.user_content.folders import map_of, picture_of
from lnoe_gui.user_content.last_night.library import Library, installed, why_not_drawn
from lnoe_gui.user_content.last_night.names import unknown_names


def find_faults() -> Faults:
    library = installed()
    return Faults(library.faults, tuple(_flaws(library)))


def _flaws(library: Library) -> Iterator[str]:
    from lnoe_gui.tiled.picture_files import load_picture

    for section in library.own_sections():
        if path := map_of(section.id):
            yield from (fault_in("section", path, fault) for fault in unknown_names(section))
            if fault := why_not_drawn(path):
                yield f"{fault_in('section', path, fault)} It plays without that art."
    for path in filter(None, map(picture_of, library.sheets.heroes)):
        try:
            load_picture(path)
        except InputError as error:
            yield fault_in("hero", path, str(error))
