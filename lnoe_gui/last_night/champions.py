"""Zombie Champions: banking spawn points on their cards, and raising them from the reserve."""

from collections.abc import Iterator

from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.content import UNLIMITED, ZombieSheet
from lnoe_gui.last_night.fixtures import Fixtures
from lnoe_gui.last_night.spawning import in_pool, pit_zones
from lnoe_gui.last_night.state import HORDE, World
from lnoe_gui.last_night.table import Table
from lnoe_gui.table.decision import PASS, Decision, Flow, Option, pass_option


def reserve_of(fixtures: Fixtures, world: World, sheet: ZombieSheet) -> int:
    """A limited reserve is used once. An unlimited one gets its dead back."""
    amount = fixtures.amounts[sheet.rule]
    if amount == UNLIMITED:
        return sheet.figures - sum(figure.kind == sheet.id for figure in world.figures.values())
    return amount - world.raised.get(sheet.id, 0)


def in_reserve(t: Table, sheet: ZombieSheet) -> int:
    return reserve_of(t.fixtures, t.world, sheet)


def spend_on_champions(t: Table, seat: int, points: int) -> Flow[tuple[int, list[str]]]:
    """The points left for ordinary zombies, and the champions raised but not yet placed."""
    raised: list[str] = []
    while t.setup.champions and pit_zones(t) and (options := list(_options(t, points, raised))):
        ordinary = min(points, in_pool(t, seat))
        rest = (
            f"Spawn {ordinary} {'zombie' if ordinary == 1 else 'zombies'}" if ordinary else "Done"
        )
        prompt = f"Spend {points} spawn {'point' if points == 1 else 'points'}."
        option = yield Decision(
            seat,
            "champions",
            prompt if points else "A champion is ready to rise.",
            (*options, pass_option(rest)),
            amount=points,
        )
        if option.kind == PASS:
            break
        sheet = t.fixtures.champions[option.id.split(":")[1]]
        owed = sheet.spawn_points - t.world.banked.get(sheet.id, 0)
        spent = owed if option.kind == "raise" else 1
        points -= spent
        t.emit(ev.Banked(sheet.id, spent, raised=option.kind == "raise"))
        if option.kind == "raise":
            t.change_experience(HORDE, -sheet.experience)
            raised.append(sheet.id)
    return points, raised


def _options(t: Table, points: int, raised: list[str]) -> Iterator[Option]:
    for sheet in t.setup.champions:
        is_unlimited = t.fixtures.amounts[sheet.rule] == UNLIMITED
        if in_reserve(t, sheet) - is_unlimited * raised.count(sheet.id) <= 0:
            continue
        banked = t.world.banked.get(sheet.id, 0)
        owed = sheet.spawn_points - banked
        if owed <= points and t.experience(HORDE) >= sheet.experience:
            price = f"{owed} {'point' if owed == 1 else 'points'}"
            price += f", {sheet.experience} experience" if sheet.experience else ""
            yield Option(f"raise:{sheet.id}", "raise", f"Raise a {sheet.name} ({price})")
        if owed and points:
            label = f"Bank 1 on the {sheet.name} ({banked}/{sheet.spawn_points})"
            yield Option(f"bank:{sheet.id}", "bank", label)
