"""Ranged weapons, and Ammo."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.items import discard_item, lose_item, spend_use
from lnoe_gui.last_night.actions.responses import choose_figure
from lnoe_gui.last_night.actions.shooting import (
    Target,
    after_a_kill,
    all_targets,
    need_to_hit,
    strike,
    targets,
)
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.hooks import Aiming, LosingItem, SureShot
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.rule import RULES, Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.model.table import Table

Shot = Callable[[Table, Source, Target, int], Flow[None]]
"""It is given the face that it needs."""
_WHEN = "after its Hero has moved or Searched, on a zombie in range and in sight"


def fires(rule: Rule, need: int, does: str = "hits") -> Callable[[Shot], Shot]:
    """Decorates what a weapon does to the target that it is aimed at."""

    def register(shot: Shot) -> Shot:
        @rule.offer(Aiming)
        def aim(t: Table, source: Source, aiming: Aiming) -> Iterator[Use]:
            for target in targets(t, source) if aiming.hero is source.holder else ():
                face = need_to_hit(t, aiming.hero, target.zone, need)
                at = f" at the {RULES[target.token.rule].title}" if target.token else ""
                when = "without a roll" if t.granting(SureShot(aiming.hero)) else f"on {face}+"
                yield Use(
                    f"Fire the {rule.title}{at}",
                    partial(_fire, t, source, target, face, shot),
                    pressing=True,
                    target=target.zombie.id if target.zombie else None,
                    zone=None if target.zombie else target.zone,
                    announced=False,
                    detail=f"{does} {when}",
                    names_card=True,
                )

        return shot

    return register


def _fire(t: Table, source: Source, target: Target, need: int, shot: Shot) -> Flow[None]:
    zombie = target.zombie.id if target.zombie else None
    t.emit(ev.ShotFired(source.hero.id, source.rule.id, target.zone, zombie))
    yield from shot(t, source, target, need)


def _is_sure(t: Table, source: Source) -> bool:
    rule = t.granting(SureShot(source.hero))
    if rule:
        t.note(f"{RULES[rule].title} {t.name(source.hero)} hits without a roll", HEROES, rule)
    return bool(rule)


def _roll_to_hit(t: Table, source: Source, need: int) -> int:
    """A sure shot counts as just the face that it needs, so it never empties a weapon."""
    if _is_sure(t, source):
        return need

    def told(face: int) -> str:
        return f"{t.name(source.hero)}'s {source.rule.title} {'hits' if face >= need else 'misses'}"

    return t.roll(HEROES, "shot", told, need=need, figure=source.hero, rule=source.rule.id)[0]


revolver = Rule(
    "revolver",
    "Revolver",
    "item",
    "Range 3. Hits one zombie on 4+. A roll of 1 empties it: discard it.",
    copies={"basic": 3, "forest": 1, "hunger": 1},
    keywords=("Ranged Weapon", "Gun"),
    when=_WHEN,
    reach=3,
    counts_as_weapon=True,
)


@fires(revolver, 4)
def _fire_revolver(t: Table, source: Source, target: Target, need: int) -> Flow[None]:
    face = _roll_to_hit(t, source, need)
    if face == 1:
        yield from lose_item(t, source.hero, source.carried, "empty")
    elif face >= need and (yield from strike(t, source, target)):
        yield from after_a_kill(t, source)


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
    told = f"{t.name(hero)} fires the {shotgun.title}"
    faces = (
        (need,) * len(there)
        if _is_sure(t, source)
        else roll("shot", told, count=len(there), need=need)
    )
    has_killed = False
    for target, face in zip(there, faces, strict=True):
        if face >= need:
            has_killed |= yield from strike(t, source, target)
    if has_killed:
        yield from after_a_kill(t, source)
    if source.carried in hero.items:
        (face,) = roll("ammo", lambda f: "It has shells left" if f >= 3 else "It is out of shells")
        if face < 3:
            yield from lose_item(t, hero, source.carried, "empty")


flare = Rule(
    "signal-flare",
    "Signal Flare",
    "item",
    "Range 4. Kills one zombie on 2+. One shot. It does not count as one of your two weapons.",
    copies={"basic": 1, "advanced": 1},
    keywords=("Ranged Weapon", "Flare"),
    when=_WHEN,
    reach=4,
)


@fires(flare, 2, "kills")
def _fire_flare(t: Table, source: Source, target: Target, need: int) -> Flow[None]:
    face = _roll_to_hit(t, source, need)
    discard_item(t, source.hero, source.carried, flare.id)
    if face >= need:
        yield from strike(t, source, target, kills=True)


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
    face = _roll_to_hit(t, source, need)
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


nail_gun = Rule(
    "nail-gun",
    "Nail Gun",
    "item",
    "Range 1. Hits one zombie on 3+. Each shot takes one of its four tokens.",
    copies={"forest": 1},
    keywords=("Ranged Weapon",),
    when=_WHEN,
    reach=1,
    counts_as_weapon=True,
    uses=4,
    house=True,
)


@fires(nail_gun, 3)
def _fire_nails(t: Table, source: Source, target: Target, need: int) -> Flow[None]:
    face = _roll_to_hit(t, source, need)
    spend_use(t, source.hero, source.carried)
    if face >= need:
        yield from strike(t, source, target)


crossbow = Rule(
    "crossbow",
    "Crossbow",
    "item",
    "Range 3. Hits one zombie on 5+. It never runs out, and it is not a Gun.",
    copies={"hunger": 1},
    keywords=("Ranged Weapon",),
    when=_WHEN,
    reach=3,
    counts_as_weapon=True,
    house=True,
)


@fires(crossbow, 5)
def _loose_a_bolt(t: Table, source: Source, target: Target, need: int) -> Flow[None]:
    if _roll_to_hit(t, source, need) >= need:
        yield from strike(t, source, target)


ammo = Rule(
    "ammo",
    "Ammo",
    "item",
    "When this Hero would lose a Gun, you may discard this instead.",
    copies={"basic": 2},
    when="when its Hero is about to lose a Gun",
)


@ammo.offer(LosingItem)
def _reload(t: Table, source: Source, losing: LosingItem) -> Iterator[Use]:
    def reload() -> None:
        discard_item(t, source.hero, source.carried, ammo.id)
        losing.closed = True

    gun = RULES[losing.item.card]
    if losing.hero is source.holder and "Gun" in gun.keywords:
        yield Use(f"Keep the {gun.title}", reload, pressing=True)
