"""What is wrong with a player's own cards."""

from collections.abc import Iterator

from lnoe_gui.errors import InputError
from lnoe_gui.games import NOCHES
from lnoe_gui.user_content.art_checks import faults_of_pictures
from lnoe_gui.user_content.faults import Faults
from lnoe_gui.user_content.noches.library import Library, installed
from lnoe_gui.user_content.noches.trials import trial_setups


def find_faults() -> Faults:
    library = installed()
    return Faults(library.faults, (*_flaws(library), *faults_of_pictures(NOCHES)))


def _flaws(library: Library) -> Iterator[str]:
    try:
        trial_setups(library)
    except InputError as error:
        yield str(error)
