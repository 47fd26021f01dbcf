"""Offering to heal Heroes, as several cards do."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from lnoe_gui.last_night.hooks import Lull
from lnoe_gui.last_night.rule import Use
from lnoe_gui.last_night.state import Figure
from lnoe_gui.last_night.table import Table


def heals(
    t: Table, lull: Lull, heroes: Iterable[Figure], treat: Callable[[Figure], None]
) -> Iterator[Use]:
    """A use for each wounded Hero. It presses only when the next fight could be its last."""
    for hero in heroes:
        if hero.wounds:
            in_peril = lull.before == "fight" and lull.hero is hero and hero.health_left == 1
            yield Use(f"Heal {t.name(hero)}", partial(treat, hero), in_peril, target=hero.id)
