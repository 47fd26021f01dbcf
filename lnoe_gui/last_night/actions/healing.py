"""Offering to heal Heroes, as several cards do."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from lnoe_gui.last_night.actions.any_time import AnyTime, is_endangered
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
            pressing = needs_healing(t, lull, hero)
            yield Use(f"Heal {t.name(hero)}", partial(treat, hero), pressing, target=hero.id)


def needs_healing(t: Table, moment: AnyTime, hero: Figure) -> bool:
    is_to_fight = isinstance(moment, Lull) and moment.before == "fight" and moment.hero is hero
    return hero.health_left == 1 and (is_to_fight or is_endangered(t, moment, hero))
