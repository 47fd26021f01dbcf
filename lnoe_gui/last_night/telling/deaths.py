"""What killed a Hero, in words."""

from lnoe_gui.last_night.definitions.board.fire import fire
from lnoe_gui.last_night.definitions.cards.explosives import gas
from lnoe_gui.last_night.definitions.cards.grave_weapons import explosive
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.derived import Derived
from lnoe_gui.last_night.model.events import Removed
from lnoe_gui.last_night.model.state import HEROES, Figure, World

_ACCIDENTS = {
    fire.id: "Lost to the fire",
    gas.id: "Caught in a gas explosion",
    explosive.id: "Caught in the blast of a bursting zombie",
}


def one_of_the_dead(derived: Derived, zombie: Figure) -> str:
    """Such as "a Behemoth", or a Zombie Hero's name."""
    name = derived.profiles[zombie.kind].name
    if zombie.kind in derived.sheets:
        return name
    return f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}"


def cause_of_death(derived: Derived, world: World, death: Removed) -> str:
    """Such as "Dragged down by a Behemoth". The world may be from just before, or just after."""
    killer, rule = world.figures.get(death.by or -1), all_rules().get(death.rule)
    if death.rule in _ACCIDENTS:
        return _ACCIDENTS[death.rule]
    if rule is None:
        weapon = f" ({all_rules()[killer.weapon].title})" if killer and killer.weapon else ""
        return (
            f"Dragged down by {one_of_the_dead(derived, killer) if killer else 'the dead'}{weapon}"
        )
    if killer and killer.side == HEROES:
        name = derived.sheets[killer.kind].short_name
        whose = "their own" if killer.id == death.figure else f"{name}'s"
        return f"{'Blown up' if 'Explosive' in rule.keywords else 'Killed'} by {whose} {rule.title}"
    if killer:
        name = one_of_the_dead(derived, killer)
        return f"Turned by {name}" + f" ({rule.title})" * (rule.title not in name)
    if rule.side == HEROES:
        return f"Paid the price of “{rule.title}”"
    return f"Lost to “{rule.title}”"
