"""The ranged weapons that hit more than one zombie."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.items import lose_item
from lnoe_gui.last_night.actions.responses import choose_figure
from lnoe_gui.last_night.actions.shooting import (
    Shot,
    Target,
    after_a_kill,
    all_targets,
    is_sure,
    roll_to_hit,
    shots,
    strike,
)
from lnoe_gui.last_night.model.hooks import Aiming
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.model.table import Table

_WHEN = "after its Hero has moved or Searched, on a zombie in range and in sight"


def fires(rule: Rule, need: int, does: str = "hits") -> Callable[[Shot], Shot]:
    """Decorates what a weapon does to the target that it is aimed at."""

    def register(shot: Shot) -> Shot:
        @rule.offer(Aiming)
        def aim(t: Table, source: Source, aiming: Aiming) -> Iterable[Use]:
            return shots(t, source, need, shot, does) if aiming.hero is source.holder else ()

        return shot

    return register


shotgun = Rule(
    "pump-shotgun",
    "Pump Shotgun",
    "item",
    "Range 2. Hits each zombie in one zone on 3+; Heroes are safe. Then roll: 1–2 empties it.",
    copies={"basic": 2, "hunger": 1},
    keywords=("Ranged Weapon", "Gun"),
    when=_WHEN,
    reach=2,
    counts_as_weapon=True,
)


@fires(shotgun, 3, "hits each zombie there")
def _fire_shotgun(t: Table, source: Source, aimed_at: Target, need: int) -> Flow[None]:
    hero = source.hero
    there = [x for x in all_targets(t) if x.zone == aimed_at.zone and (x.zombie or x == aimed_at)]
    roll = partial(t.roll, HEROES, need=3, figure=hero, rule=shotgun.id)
    told = f"{t.name(hero)} fires the {source.rule.title}"
    faces = (
        (need,) * len(there)
        if is_sure(t, source)
        else roll("shot", told, count=len(there), need=need)
    )
    has_killed = False
    for target, face in zip(there, faces, strict=True):
        if face >= need:
            has_killed |= yield from strike(t, source, target)
    if has_killed:
        yield from after_a_kill(t, source)
    if source.carried in hero.items:
        gun = f"{t.name(hero)}'s {source.rule.title}"
        (face,) = roll("ammo", lambda f: f"{gun} {'has shells left' if f >= 3 else 'is empty'}")
        if face < 3:
            yield from lose_item(t, hero, source.carried, "empty")


rifle = Rule(
    "hunting-rifle",
    "Hunting Rifle",
    "item",
    "Range 5. Hits on 3+; a 1 empties it. A 6 also hits another zombie in or next to that zone.",
    copies={"forest": 2},
    keywords=("Ranged Weapon", "Gun", "Two-Handed"),
    when=_WHEN,
    reach=5,
    counts_as_weapon=True,
    hands=2,
    house=True,
)


@fires(rifle, 3)
def _fire_rifle(t: Table, source: Source, target: Target, need: int) -> Flow[None]:
    face = roll_to_hit(t, source, need)
    if face == 1:
        yield from lose_item(t, source.hero, source.carried, "empty")
    if face < need:
        return
    has_killed = yield from strike(t, source, target)
    ranges = t.board.distance[target.zone]
    others = [z for z in t.zombies if ranges[z.zone] <= 1 and z is not target.zombie]
    if face == 6 and others:
        prompt = "The bullet carries on. Choose another zombie for it to hit."
        second = yield from choose_figure(t, source.seat, Ask.SECOND_TARGET, prompt, others)
        has_killed |= yield from strike(t, source, Target(second.zone, second))
    if has_killed:
        yield from after_a_kill(t, source)
