"""One Hero against one zombie."""

from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.bout import Result, reason_for, result_of
from lnoe_gui.last_night.events import Outcome
from lnoe_gui.last_night.hooks import (
    DiceLanded,
    ExtraDice,
    ExtraWounds,
    FendedOff,
    Fighting,
    FightLost,
    KillsOnAnyWin,
    Lull,
    WinsTies,
)
from lnoe_gui.last_night.responses import choose, window
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.state import HEROES, SIDES, ZOMBIE, ZOMBIES, Bout, Die, Figure, Side
from lnoe_gui.last_night.table import Table
from lnoe_gui.last_night.wounds import kill, wound
from lnoe_gui.table.decision import Flow, Option

_HERO_DICE = 2
_OUTCOMES: dict[Result, Outcome] = {
    Result.HERO_WOUNDED: "hero-wounded",
    Result.FENDED_OFF: "fended-off",
    Result.ZOMBIE_WOUNDED: "zombie-wounded",
}


def dice_sources(
    t: Table, side: Side, hero: Figure, zone: int, zombie: Figure | None = None
) -> list[str]:
    """For each die that a side would roll in this zone, the rule that grants it, or ""."""
    parts = t.gather(ExtraDice(side, hero, zone, zombie))
    own = _HERO_DICE if side == HEROES else t.profile(zombie).dice if zombie else 1
    dice = [""] * own + [rule.id for rule, count in parts for _ in range(count)]
    lost = sum(count for _, count in parts if count < 0)
    return dice[: max(1, len(dice) + lost)]


def tie_rule(t: Table, hero: Figure) -> str:
    """The rule by which this Hero wins ties, if any."""
    return t.granting(WinsTies(hero))


def current_bout(t: Table) -> Bout:
    assert t.world.bout is not None, "no fight is under way"
    return t.world.bout


def fight_next(t: Table, fights: list[tuple[int, int]]) -> Flow[None]:
    """Let the Heroes pick one of these fights, take it off the list, and fight it."""
    figures = t.world.figures
    fights[:] = [
        (hero, zombie)
        for hero, zombie in fights
        if zombie in figures and figures[hero].zone == figures[zombie].zone
    ]
    # Zombies that are alike make the same fight.
    distinct = {(h, figures[z].kind, figures[z].wounds): (h, z) for h, z in reversed(fights)}
    choices = [
        (Option(f"fight:{h}:{z}", "fight", _pairing(t, figures[h], figures[z]), target=h), (h, z))
        for h, z in sorted(distinct.values())
    ]
    if choices:
        seat = figures[fights[0][0]].seat
        hero, zombie = yield from choose(seat, "fight-order", "Choose the next fight.", choices)
        fights.remove((hero, zombie))
        yield from fight(t, figures[hero], figures[zombie])


def _pairing(t: Table, hero: Figure, zombie: Figure) -> str:
    return f"{t.name(hero)} fights" + ("" if zombie.kind == ZOMBIE else f" {t.name(zombie)}")


def fight(t: Table, hero: Figure, zombie: Figure) -> Flow[None]:
    """Fight once, and again for as long as some rule demands it."""
    everyone = (*t.seats_of(ZOMBIES), *t.seats_of(HEROES))
    while hero.on_board and hero.zone == zombie.zone:
        lull = Lull("fight", hero)
        yield from window(
            t, lull, everyone, f"{t.name(hero)} is about to fight. Anything first?", hero
        )
        if lull.closed or not hero.on_board or hero.zone != zombie.zone:
            return
        fighting = Fighting(hero, zombie)
        yield from _bout(t, fighting)
        if not fighting.again:
            return


def _bout(t: Table, fighting: Fighting) -> Flow[None]:
    hero, zombie = fighting.hero, fighting.zombie
    t.fight = fighting
    t.emit(ev.FightBegan(_first_roll(t, hero, zombie)))
    yield from t.happen(DiceLanded(fighting))
    yield from window(t, fighting, lambda: _losers_first(t), lambda: _standing(t, hero), hero)
    bout = current_bout(t)
    t.fight = None
    if fighting.closed:
        yield from _end_early(t, fighting, bout)
        return
    result = result_of(bout)
    t.emit(ev.FightEnded(bout, _OUTCOMES[result], reason_for(bout, t.name(hero))))
    if result == Result.HERO_WOUNDED:
        yield from t.happen(FightLost(fighting))
        for _ in range(1 + t.total(ExtraWounds(bout))):
            yield from wound(t, hero, by=zombie)
    elif result == Result.FENDED_OFF:
        prompt = f"{t.name(hero)} has beaten the zombie, but not killed it. Respond?"
        yield from window(t, FendedOff(fighting), t.seats_of(HEROES), prompt, hero)
    elif bout.lethal:
        yield from kill(t, zombie, by=hero, rule=bout.lethal)
    else:
        yield from wound(t, zombie, by=hero)


def _first_roll(t: Table, hero: Figure, zombie: Figure) -> Bout:
    dice: list[Die] = []
    for side in SIDES:
        rules = dice_sources(t, side, hero, hero.zone, zombie)
        faces = t.roll(side, "fight", count=len(rules))
        dice += [Die(side, face, rule=rule) for face, rule in zip(faces, rules, strict=True)]
    return Bout(hero.id, zombie.id, tuple(dice), tie_rule(t, hero), t.granting(KillsOnAnyWin(hero)))


def _end_early(t: Table, fighting: Fighting, bout: Bout) -> Flow[None]:
    cause = RULES[fighting.ended_by].title if fighting.ended_by else ""
    if fighting.slain:
        t.emit(ev.FightEnded(bout, "slain", f"The {cause} kills it on the spot."))
        for _ in range(fighting.slain):
            yield from kill(t, fighting.zombie, fighting.hero, fighting.ended_by, answerable=False)
    else:
        text = f"{cause} calls off the fight." if cause else "The fight ends with no winner."
        t.emit(ev.FightEnded(bout, "cancelled", text))


def _losers_first(t: Table) -> tuple[int, ...]:
    heroes, zombies = t.seats_of(HEROES), t.seats_of(ZOMBIES)
    if result_of(current_bout(t)) == Result.HERO_WOUNDED:
        return (*heroes, *zombies)
    return (*zombies, *heroes)


def _standing(t: Table, hero: Figure) -> str:
    standing = {
        Result.HERO_WOUNDED: "is losing the fight",
        Result.FENDED_OFF: "is fending the zombie off",
        Result.ZOMBIE_WOUNDED: "is about to kill the zombie",
    }[result_of(current_bout(t))]
    return f"{t.name(hero)} {standing}. Respond?"
