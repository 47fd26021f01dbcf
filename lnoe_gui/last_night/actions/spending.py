"""Spending spawn points: on champions, on whatever a special rule offers, and on zombies."""

from lnoe_gui.engine.decision import PASS, Decision, Flow, pass_option
from lnoe_gui.last_night.actions.champions import champion_options, in_reserve, pay_for_champion
from lnoe_gui.last_night.actions.responses import Offers
from lnoe_gui.last_night.actions.spawning import in_pool, place_on_pits, recall_to_pool
from lnoe_gui.last_night.model.hooks import Spending
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.words import counted

_PLENTY = 99


def has_anything_to_spawn(t: Table, seat: int) -> bool:
    return bool(
        in_pool(t, seat)
        or any(in_reserve(t, sheet) for sheet in t.setup.champions)
        or Offers(t, seat, Spending(seat, _PLENTY, "step")).options
    )


def spawn_with(t: Table, spending: Spending, recall_for: str = "") -> Flow[None]:
    """With `recall_for`, that rule lets the seat lift zombies off the board to fill its pool."""
    seat = spending.seat
    yield from _spend(t, spending, may_recall=bool(recall_for))
    if recall_for:
        yield from recall_to_pool(t, seat, spending.points, recall_for)
    optional = spending.occasion != "start"
    yield from place_on_pits(t, seat, spending.points, optional=optional, special=spending.rising)
    for purchase in spending.afterwards:
        yield from purchase()


def _spend(t: Table, spending: Spending, *, may_recall: bool) -> Flow[None]:
    seat = spending.seat
    while True:
        offers, points = Offers(t, seat, spending), spending.points
        options = (*champion_options(t, spending), *offers.options)
        if not options:
            return
        ordinary = points if may_recall else min(points, in_pool(t, seat))
        rest = f"Spawn {counted(ordinary, 'zombie')}"
        prompt = f"Spend {counted(points, 'spawn point')}."
        option = yield Decision(
            seat,
            Ask.CHAMPIONS,
            prompt if points else "A champion is ready to rise.",
            (*options, pass_option(rest if ordinary else "Done")),
            amount=points,
        )
        if option.kind == PASS:
            return
        if offers.moment_of(option):
            yield from offers.perform(option)
        else:
            pay_for_champion(t, spending, option)
