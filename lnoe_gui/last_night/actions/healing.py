"""Offering to heal Heroes, as several cards do."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from lnoe_gui.last_night.actions.any_time import is_endangered
from lnoe_gui.last_night.model.hooks import Lull
from lnoe_gui.last_night.model.rule import Use
from lnoe_gui.last_night.model.state import Figure
from lnoe_gui.last_night.model.table import Table


def heals(
    t: Table, lull: Lull, heroes: Iterable[Figure], treat: Callable[[Figure], None]
) -> Iterator[Use]:
    """A use for each wounded Hero. It presses only when the next wound could be its last."""
    for hero in heroes:
        if hero.wounds:
            is_to_fight = lull.before == "fight" and lull.hero is hero
            in_peril = hero.health_left == 1 and (is_to_fight or is_endangered(t, lull, hero))
            yield Use(f"Heal {t.name(hero)}", partial(treat, hero), in_peril, target=hero.id)
