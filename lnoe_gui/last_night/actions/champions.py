"""Zombie Champions: banking spawn points on their cards, and raising them from the reserve."""

from collections.abc import Iterator

from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.actions.spawning import pit_zones
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.content import UNLIMITED, ZombieSheet
from lnoe_gui.last_night.model.derived import Derived
from lnoe_gui.last_night.model.hooks import Spending
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.last_night.model.state import HORDE, World
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.words import counted


def reserve_of(derived: Derived, world: World, sheet: ZombieSheet) -> int:
    """A limited reserve is used once. An unlimited one gets its dead back."""
    amount = derived.amounts[sheet.rule]
    if amount == UNLIMITED:
        return sheet.figures - sum(figure.kind == sheet.id for figure in world.figures.values())
    return amount - world.raised.get(sheet.id, 0)


def in_reserve(t: Table, sheet: ZombieSheet) -> int:
    return reserve_of(t.derived, t.world, sheet)


def pay_for_champion(t: Table, spending: Spending, option: Option) -> None:
    """Take one of `champion_options`."""
    sheet = t.derived.champions[option.mode]
    owed = sheet.spawn_points - t.world.banked.get(sheet.id, 0)
    spent = owed if option.kind == Do.RAISE else 1
    spending.points -= spent
    t.emit(ev.Banked(sheet.id, spent, raised=option.kind == Do.RAISE))
    if option.kind == Do.RAISE:
        t.change_experience(HORDE, -sheet.experience)
        spending.rising.append(sheet.id)


def champion_options(t: Table, spending: Spending) -> Iterator[Option]:
    is_spawning = spending.occasion == "step" and spending.seat in t.progress.spawning
    if not (is_spawning and t.setup.champions and pit_zones(t)):
        return
    points, raised = spending.points, spending.rising
    for sheet in t.setup.champions:
        is_unlimited = t.derived.amounts[sheet.rule] == UNLIMITED
        if in_reserve(t, sheet) - is_unlimited * raised.count(sheet.id) <= 0:
            continue
        banked = t.world.banked.get(sheet.id, 0)
        owed = sheet.spawn_points - banked
        if owed <= points and t.experience(HORDE) >= sheet.experience:
            price = counted(owed, "point")
            price += f", {sheet.experience} experience" if sheet.experience else ""
            yield Option(
                f"raise:{sheet.id}", Do.RAISE, f"Raise a {sheet.name} ({price})", mode=sheet.id
            )
        if owed and points:
            label = f"Bank 1 on the {sheet.name} ({banked}/{sheet.spawn_points})"
            yield Option(f"bank:{sheet.id}", Do.BANK, label, mode=sheet.id)
