"""Ranged weapons, and Ammo."""

from collections.abc import Callable, Iterator
from functools import partial

from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.hooks import Aiming, LosingItem
from lnoe_gui.last_night.items import discard_item, lose_item
from lnoe_gui.last_night.rule import RULES, Rule, Source, Use
from lnoe_gui.last_night.shooting import after_a_kill, targets
from lnoe_gui.last_night.state import HEROES, Figure
from lnoe_gui.last_night.table import Table
from lnoe_gui.last_night.wounds import kill, wound
from lnoe_gui.table.decision import Flow

Shot = Callable[[Table, Source, Figure], Flow[None]]
_WHEN = "after its Hero has moved or Searched, on a zombie in range and in sight"


def fires(rule: Rule, odds: str) -> Callable[[Shot], Shot]:
    """Decorates what a weapon does to the zombie that it is aimed at."""

    def register(shot: Shot) -> Shot:
        @rule.offer(Aiming)
        def aim(t: Table, source: Source, aiming: Aiming) -> Iterator[Use]:
            if aiming.hero is source.holder:
                for zombie in targets(t, source):
                    yield Use(
                        f"Fire the {rule.title}: {odds}",
                        partial(_fire, t, source, zombie, shot),
                        pressing=True,
                        target=zombie.id,
                        announced=False,
                    )

        return shot

    return register


def _fire(t: Table, source: Source, zombie: Figure, shot: Shot) -> Flow[None]:
    t.emit(ev.ShotFired(source.hero.id, source.rule.id, zombie.zone, zombie.id))
    yield from shot(t, source, zombie)


def _roll_to_hit(t: Table, source: Source, need: int) -> int:
    def told(face: int) -> str:
        return f"{t.name(source.hero)}'s {source.rule.title} {'hits' if face >= need else 'misses'}"

    return t.roll(HEROES, "shot", told, need=need, figure=source.hero, rule=source.rule.id)[0]


revolver = Rule(
    "revolver",
    "Revolver",
    "item",
    "Range 3. Hits one zombie on 4+. A roll of 1 empties it: discard it.",
    copies={"basic": 3},
    keywords=("Ranged Weapon", "Gun"),
    when=_WHEN,
    reach=3,
    counts_as_weapon=True,
)


@fires(revolver, "hits on 4+")
def _fire_revolver(t: Table, source: Source, zombie: Figure) -> Flow[None]:
    face = _roll_to_hit(t, source, 4)
    if face >= 4:
        yield from wound(t, zombie, source.hero, revolver.id)
        if not zombie.on_board:
            yield from after_a_kill(t, source)
    elif face == 1:
        yield from lose_item(t, source.hero, source.carried, "empty")


shotgun = Rule(
    "pump-shotgun",
    "Pump Shotgun",
    "item",
    "Range 2. Hits each zombie in one zone on 3+; Heroes are safe. Then roll: 1–2 empties it.",
    copies={"basic": 2},
    keywords=("Ranged Weapon", "Gun"),
    when=_WHEN,
    reach=2,
    counts_as_weapon=True,
)


@fires(shotgun, "hits each zombie there on 3+")
def _fire_shotgun(t: Table, source: Source, aimed_at: Figure) -> Flow[None]:
    hero, zombies = source.hero, t.zombies_in(aimed_at.zone)
    roll = partial(t.roll, HEROES, need=3, figure=hero, rule=shotgun.id)
    faces = roll("shot", f"{t.name(hero)} fires the {shotgun.title}", count=len(zombies))
    for zombie, face in zip(zombies, faces, strict=True):
        if face >= 3:
            yield from wound(t, zombie, hero, shotgun.id)
    if not all(zombie.on_board for zombie in zombies):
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
    copies={"basic": 1},
    keywords=("Ranged Weapon", "Flare"),
    when=_WHEN,
    reach=4,
)


@fires(flare, "kills on 2+")
def _fire_flare(t: Table, source: Source, zombie: Figure) -> Flow[None]:
    face = _roll_to_hit(t, source, 2)
    discard_item(t, source.hero, source.carried, flare.id)
    if face >= 2:
        yield from kill(t, zombie, source.hero, flare.id)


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
