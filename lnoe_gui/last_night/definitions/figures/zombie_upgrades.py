"""The Zombie upgrade deck, and the abilities of champions."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.spawning import in_pool
from lnoe_gui.last_night.actions.spending import spawn_with
from lnoe_gui.last_night.actions.zombie_movement import advance_some
from lnoe_gui.last_night.definitions.cards.builders import AT_THE_START
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.rule import Action, Rule, Source, Use, run
from lnoe_gui.last_night.model.state import ZOMBIES
from lnoe_gui.last_night.model.table import Table

tide = Rule(
    "rising-tide",
    "Rising Tide",
    "upgrade",
    "Once, at the end of your turn: spawn D6 zombies.",
    ZOMBIES,
    keywords=("Once",),
    when="at the end of a Zombie Turn",
    deck="zombie",
    house=True,
)
lurch = Rule(
    "lurch-forward",
    "Lurch Forward",
    "upgrade",
    "Once, at the start of your turn: every zombie may take one extra step.",
    ZOMBIES,
    keywords=("Once",),
    when=AT_THE_START,
    deck="zombie",
    house=True,
)


def once(t: Table, source: Source, label: str, action: Action, pressing: bool) -> Use:
    """A use after which the upgrade is discarded."""

    def spend() -> Flow[None]:
        assert source.upgrade is not None
        t.emit(ev.UpgradeLost(source.upgrade))
        yield from run(action)

    return Use(label, spend, pressing)


@tide.offer(hooks.TurnEnding)
def _swell(t: Table, source: Source, ending: hooks.TurnEnding) -> Iterator[Use]:
    def swell() -> Flow[None]:
        (count,) = t.roll(ZOMBIES, "spawn", "Up to {} more will rise".format, rule=tide.id)
        yield from spawn_with(t, hooks.Spending(source.seat, count, "card"))

    if ending.side == ZOMBIES and in_pool(t, source.seat):
        yield once(t, source, "Spawn D6 zombies", swell, in_pool(t, source.seat) > 2)


@lurch.offer(hooks.Lull)
def _lurch(t: Table, source: Source, _: hooks.Lull) -> Iterator[Use]:
    if t.at_start_of(ZOMBIES) and t.zombies:
        action = partial(advance_some, t, source.seat, len(t.zombies), source.rule.title)
        yield once(t, source, "Every zombie takes a step", action, pressing=False)


relentless = Rule(
    "relentless",
    "Relentless",
    "ability",
    "A Hero who loses a fight to it must fight it again at once.",
    ZOMBIES,
)


@relentless.trigger(hooks.FightLost)
def _come_again(_: Table, source: Source, lost: hooks.FightLost) -> None:
    lost.fight.again |= lost.fight.zombie is source.holder


saw = Rule(
    "behemoth-chainsaw",
    "Chainsaw",
    "ability",
    "When it wins a fight, each natural 6 among its dice deals one more wound.",
    ZOMBIES,
)


@saw.modify(hooks.ExtraWounds)
def _tear(_: Table, source: Source, extra: hooks.ExtraWounds) -> int | None:
    sixes = sum(die.side == ZOMBIES and die.face == 6 for die in extra.bout.dice)
    return sixes if extra.bout.zombie == source.hero.id else None
