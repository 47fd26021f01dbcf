"""Dynamite, Gasoline and Gas markers."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.items import discard_item
from lnoe_gui.last_night.actions.responses import why_item_is_barred
from lnoe_gui.last_night.actions.shooting import need_to_hit, targets, why_no_shot
from lnoe_gui.last_night.actions.wounds import kill
from lnoe_gui.last_night.definitions.board.fire import start_fire
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.hooks import Aiming, GasWanted, LosingItem, Lull, TokenHit
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES, Figure, Item, Token
from lnoe_gui.last_night.model.table import Table

_THROW = 2


def fire_items(t: Table, hero: Figure) -> list[Item]:
    flames = (item for item in hero.items if "Fire" in t.rules[item.card].keywords)
    return [item for item in flames if not why_item_is_barred(t, hero, item)]


dynamite = Rule(
    "dynamite",
    "Dynamite",
    "item",
    "With a Fire item, throw it as your ranged attack. Range 2. "
    "Roll for each figure in the zone: 2+ kills a zombie, 5+ a Hero.",
    copies={"advanced": 4},
    keywords=("Explosive",),
    when="as the ranged attack of a Hero who also carries a Fire item, at zombies in range 2",
    reach=_THROW,
)


@dynamite.offer(Aiming)
def _light_the_fuse(t: Table, source: Source, aiming: Aiming) -> Iterator[Use]:
    hero = source.hero

    def throw(zone: int) -> Flow[None]:
        t.emit(ev.ShotFired(hero.id, dynamite.id, zone))
        t.progress.served[fire_items(t, hero)[0].id] = hero.id
        discard_item(t, hero, source.carried, dynamite.id)
        t.emit(ev.Exploded(zone, dynamite.id))
        for figures, need, whom in (
            (t.zombies_in(zone), 2, "zombie"),
            (t.heroes_in(zone), 5, "Hero"),
        ):
            yield from blast(
                t, dynamite, figures, need, f"The blast kills a {whom} on {need}+", hero
            )

    if aiming.hero is hero and fire_items(t, hero):
        for target in targets(t, source):
            if target.zombie:
                yield Use(
                    f"Throw the {source.rule.title}",
                    partial(throw, target.zone),
                    pressing=True,
                    target=target.zombie.id,
                    announced=False,
                    detail="kills each zombie there on 2+",
                    names_card=True,
                )


def blast(
    t: Table, rule: Rule, figures: list[Figure], need: int, text: str, by: Figure | None = None
) -> Flow[None]:
    faces = (
        t.roll(HEROES, "blast", text, count=len(figures), need=need, rule=rule.id)
        if figures
        else ()
    )
    for figure, face in zip(figures, faces, strict=True):
        if face >= need:
            yield from kill(t, figure, by, rule.id)


gasoline = Rule(
    "gasoline",
    "Gasoline",
    "item",
    "During your move or just after, discard it to put a Gas marker in or next to a zone passed.",
    copies={"advanced": 2, "forest": 1, "hunger": 2},
    keywords=("Explosive",),
    when="during or just after a move on which its Hero has carried it",
)
gas = Rule(
    "gas",
    "Gas marker",
    "token",
    "Shoot it, or throw a Fire item at it (range 2, 3+). "
    "It kills every figure in its zone, and each one next to it on 3+.",
    when="as the ranged attack of a Hero with a Fire item, in range 2 and in sight",
    keywords=("Explosive",),
    marker="gas",
    shootable=True,
)
soaked_in = Rule(
    "soaked",
    "Soaked in Gasoline",
    "token",
    "It stays until the place is set alight. No shot or thrown flame ignites it.",
    marker="soaked",
    house=True,
)


@gasoline.offer(Lull)
def _pour(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    hero, progress = source.hero, t.progress
    # Pouring after the move stands for having poured on the way, so it must have been carried.
    passed = [] if source.carried.id in progress.late_items else progress.trail
    if t.world.active != hero.id or lull.before not in ("move", "turn-end"):
        return

    def pour(zone: int) -> None:
        progress.trail = progress.trail or [hero.zone]
        discard_item(t, hero, source.carried, gasoline.id)
        marker = soaked_in if zone in wanted else gas
        t.place_token(marker, f"Gasoline soaks {t.place_name(zone)}", zone=zone)

    soaked = {token.zone for token in (*t.tokens(gas), *t.tokens(soaked_in))}
    wanted = [zone for _, zones in t.gather(GasWanted()) for zone in zones]
    here = [hero.zone] if lull.before == "move" else []
    zones = {near for zone in (*passed, *here) for near in (zone, *t.board.adjacent[zone])}
    is_spare = lull.before == "turn-end" and gasoline.id not in t.derived.search_items
    for zone in sorted(zones - soaked):
        pressing = zone in wanted or (is_spare and bool(t.zombies_in(zone)))
        yield Use(
            f"Pour it in {t.place_name(zone)}",
            partial(pour, zone),
            pressing,
            zone=zone,
            announced=False,
        )


@gasoline.offer(LosingItem)
def _refuel(t: Table, source: Source, losing: LosingItem) -> Iterator[Use]:
    def refuel() -> None:
        discard_item(t, source.hero, source.carried, gasoline.id)
        losing.closed = True

    if losing.hero is source.holder and losing.item.card == "chainsaw":
        yield Use(f"Keep the {t.rules[losing.item.card].title}", refuel, pressing=True)


@gas.offer(Aiming)
def _throw_a_flame(t: Table, source: Source, aiming: Aiming) -> Iterator[Use]:
    hero, token = aiming.hero, source.piece
    assert token.zone is not None
    zone, need = token.zone, need_to_hit(t, hero, token.zone, 3)

    def throw(item: Item) -> Flow[None]:
        t.emit(ev.ShotFired(hero.id, item.card, zone))
        discard_item(t, hero, item, item.card)
        if t.check(HEROES, gas, need, "It lands in the gasoline", "It falls short", hero):
            yield from _explode(t, token, zone)

    if why_no_shot(t, hero.zone, zone, _THROW) is None:
        for item in fire_items(t, hero):
            label, action = f"Throw the {t.rules[item.card].title}", partial(throw, item)
            detail = f"ignites on {need}+"
            yield Use(label, action, True, f"throw-{item.id}", hero.id, zone=zone, detail=detail)


@gas.trigger(TokenHit)
def _ignite(t: Table, source: Source, hit: TokenHit) -> Flow[None]:
    if hit.token == source.piece and hit.token.zone is not None:
        yield from _explode(t, hit.token, hit.token.zone)


def _explode(t: Table, token: Token, zone: int) -> Flow[None]:
    """Nobody deals these wounds directly, so they earn no experience."""
    t.remove_token(token)
    t.emit(ev.Exploded(zone, gas.id))
    beside = [f for f in t.world.figures.values() if f.zone in t.board.adjacent[zone]]
    for figure in (*t.zombies_in(zone), *t.heroes_in(zone)):
        yield from kill(t, figure, rule=gas.id)
    yield from blast(t, gas, beside, 3, "The blast kills each figure next to it on 3+")
    yield from start_fire(t, zone)
