"""Ranged attacks: range, sight, the roll and the hit."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from lnoe_gui.board.board import Board
from lnoe_gui.engine.decision import Flow
from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.last_night.actions.responses import window
from lnoe_gui.last_night.actions.wounds import kill, wound
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.causes import Cause
from lnoe_gui.last_night.model.hooks import (
    HitBonus,
    RangeBonus,
    ShotBarred,
    ShotKilled,
    SureShot,
    TokenHit,
)
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure, Token
from lnoe_gui.last_night.model.table import Table


class Target(Struct, frozen=True):
    """A zombie, or a token that can be shot as if it were one."""

    zone: int
    zombie: Figure | None = None
    token: Token | None = None


Shot = Callable[[Table, Source, Target, int], Flow[None]]
"""What a weapon does to its target. It is given the face that it needs."""


def reach_of(t: Table, hero: Figure, weapon: Rule) -> int:
    return weapon.reach + (t.total(RangeBonus(hero)) if "Ranged Weapon" in weapon.keywords else 0)


def need_to_hit(t: Table, hero: Figure, zone: int, printed: int) -> int:
    """A 1 always misses, unless no die is rolled."""
    return max(2, printed - t.total(HitBonus(hero, zone)))


def why_no_shot(t: Table, start: int, end: int, reach: int) -> Refusal | None:
    if end not in t.board.within(start, reach):
        facts = t.board.distance[start][end], reach
        return Refusal(
            Cause.OUT_OF_RANGE, facts, allowed=reach, span=(start, end), stopped_by="range"
        )
    return why_unseen(t.board, start, end) or t.objection(ShotBarred(start, end))


def why_unseen(board: Board, start: int, end: int) -> Refusal | None:
    if blocker := board.sight_blocker(start, end):
        return Refusal(Cause.OUT_OF_SIGHT, (blocker,), span=(start, end), stopped_by="sight")
    return None


def all_targets(t: Table) -> Iterator[Target]:
    for zombie in t.zombies:
        yield Target(zombie.zone, zombie)
    yield from _shootable_tokens(t)


def _shootable_tokens(t: Table) -> Iterator[Target]:
    for token in t.world.tokens:
        if token.zone is not None and t.rules[token.rule].shootable:
            yield Target(token.zone, token=token)


def targets(t: Table, source: Source) -> Iterator[Target]:
    """What a carried weapon can reach."""
    start, reach = source.hero.zone, reach_of(t, source.hero, source.rule)
    zones = t.board.within(start, reach)
    near = [Target(zombie.zone, zombie) for zombie in t.zombies if zombie.zone in zones]
    for target in (*near, *_shootable_tokens(t)):
        if why_no_shot(t, start, target.zone, reach) is None:
            yield target


def has_a_target(t: Table, hero: Figure) -> bool:
    weapons = (Source(t.rules[item.card], hero.seat, hero, item) for item in hero.items)
    return any(any(targets(t, weapon)) for weapon in weapons if weapon.rule.reach)


def shots(t: Table, source: Source, need: int, shot: Shot, does: str) -> Iterator[Use]:
    """A use for each target of a carried weapon."""
    for target in targets(t, source):
        face = need_to_hit(t, source.hero, target.zone, need)
        at = f" at the {t.rules[target.token.rule].title}" if target.token else ""
        when = "without a roll" if t.granting(SureShot(source.hero)) else f"on {face}+"
        yield Use(
            f"Fire the {source.rule.title}{at}",
            partial(_fire, t, source, target, face, shot),
            pressing=True,
            target=target.zombie.id if target.zombie else None,
            zone=None if target.zombie else target.zone,
            announced=False,
            detail=f"{does} {when}",
            names_card=True,
        )


def _fire(t: Table, source: Source, target: Target, need: int, shot: Shot) -> Flow[None]:
    zombie = target.zombie.id if target.zombie else None
    t.emit(ev.ShotFired(source.hero.id, source.rule.id, target.zone, zombie))
    yield from shot(t, source, target, need)


def is_sure(t: Table, source: Source) -> bool:
    rule = t.granting(SureShot(source.hero))
    if rule:
        t.note(f"{t.rules[rule].title} {t.name(source.hero)} hits without a roll", HEROES, rule)
    return bool(rule)


def roll_to_hit(t: Table, source: Source, need: int) -> int:
    """A sure shot counts as just the face that it needs, so it never empties a weapon."""
    if is_sure(t, source):
        return need

    def told(face: int) -> str:
        return f"{t.name(source.hero)}'s {source.rule.title} {'hits' if face >= need else 'misses'}"

    return t.roll(HEROES, "shot", told, need=need, figure=source.hero, rule=source.rule.id)[0]


def strike(t: Table, source: Source, target: Target, *, kills: bool = False) -> Flow[bool]:
    """What a hit does. True if it killed a zombie."""
    if target.token and target.token in t.world.tokens:
        yield from t.happen(TokenHit(target.token))
    if target.zombie is None or not target.zombie.on_board:
        return False
    yield from (kill if kills else wound)(t, target.zombie, source.hero, source.rule.id)
    return not target.zombie.on_board


def after_a_kill(t: Table, source: Source) -> Flow[None]:
    prompt = f"{t.name(source.hero)} has killed a zombie with the {source.rule.title}. Respond?"
    moment = ShotKilled(source.hero, source.carried)
    return window(t, moment, t.seats_of(ZOMBIES), prompt, source.hero)
