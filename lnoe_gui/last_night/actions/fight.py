"""One Hero against one zombie."""

from lnoe_gui.engine.decision import Flow, Option
from lnoe_gui.last_night.actions.bout import Result, reason_for, result_of
from lnoe_gui.last_night.actions.responses import choose, window
from lnoe_gui.last_night.actions.wounds import can_pay_a_wound, kill, wound
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.content import POOLED
from lnoe_gui.last_night.model.events import Outcome
from lnoe_gui.last_night.model.hooks import (
    DiceLanded,
    ExtraDice,
    ExtraWounds,
    FendedOff,
    Fighting,
    FightLost,
    FightOver,
    KillsOnAnyWin,
    Lull,
    SquaringUp,
    WinsTies,
)
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES, Bout, Die, Figure, Side
from lnoe_gui.last_night.model.table import Table

_HERO_DICE = 2
MOST_DICE = 15
"""On a first roll. A player's cards could give so many that the ways to pick them are endless."""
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
    return dice[: min(MOST_DICE, max(1, len(dice) + lost))]


def standing_in(t: Table, extra: ExtraDice) -> int:
    """Where the Hero stands for this fight: in its zone, unless it is reaching in from outside."""
    return extra.hero.zone if t.fight and t.fight.hero is extra.hero else extra.zone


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
    distinct = {(h, _likeness(t, figures[z])): (h, z) for h, z in reversed(fights)}
    choices = [
        (
            Option(
                f"fight:{h}:{z}",
                Do.FIGHT,
                _pairing(t, figures[h], figures[z]),
                target=h,
                mode=str(z),
            ),
            (h, z),
        )
        for h, z in sorted(distinct.values())
    ]
    if choices:
        seat = figures[fights[0][0]].seat
        prompt, seats = "Choose the next fight.", [figures[h].seat for _, (h, _) in choices]
        hero, zombie = yield from choose(seat, Ask.FIGHT_ORDER, prompt, choices, shared_with=seats)
        fights.remove((hero, zombie))
        yield from fight(t, figures[hero], figures[zombie])


def is_plain(t: Table, zombie: Figure) -> bool:
    """Whether it fights just as any ordinary zombie does."""
    return not zombie.weapon and t.is_a(zombie, POOLED)


def _likeness(t: Table, zombie: Figure) -> tuple[str, int, str] | None:
    return None if is_plain(t, zombie) else (zombie.kind, zombie.wounds, zombie.weapon)


def foe_name(t: Table, zombie: Figure) -> str:
    return t.name(zombie) + (f" ({t.rules[zombie.weapon].title})" if zombie.weapon else "")


def _pairing(t: Table, hero: Figure, zombie: Figure) -> str:
    return f"{t.name(hero)} fights" + ("" if is_plain(t, zombie) else f" {foe_name(t, zombie)}")


def fight(t: Table, hero: Figure, zombie: Figure) -> Flow[None]:
    """Fight once, and again for as long as some rule demands it and neither has left."""
    everyone = (*t.seats_of(ZOMBIES), *t.seats_of(HEROES))
    places = (hero.zone, zombie.zone)
    while hero.on_board and places == (hero.zone, zombie.zone):
        lull = Lull("fight", hero)
        yield from window(
            t, lull, everyone, f"{t.name(hero)} is about to fight. Anything first?", hero
        )
        if lull.closed or places != (hero.zone, zombie.zone):
            return
        fighting = Fighting(hero, zombie)
        yield from _bout(t, fighting)
        # Against a Hero who can be hurt no further, a zombie could go on for ever.
        if not (fighting.again and can_pay_a_wound(t, hero)):
            return


def _bout(t: Table, fighting: Fighting) -> Flow[None]:
    hero, zombie = fighting.hero, fighting.zombie
    yield from t.happen(SquaringUp(fighting))
    t.fight = fighting
    t.emit(ev.FightBegan(_first_roll(t, hero, zombie)))
    yield from t.happen(DiceLanded(fighting))
    yield from window(t, fighting, lambda: _losers_first(t), lambda: _standing(t, hero), hero)
    bout = current_bout(t)
    t.fight = None
    outcome, text = _verdict(t, fighting, bout)
    t.emit(ev.FightEnded(bout, outcome, text))
    for sequel in fighting.afterwards:
        sequel()
    yield from _settle(t, fighting, bout, outcome)
    yield from t.happen(FightOver(fighting, bout, outcome))


def _verdict(t: Table, fighting: Fighting, bout: Bout) -> tuple[Outcome, str]:
    name = t.name(fighting.hero)
    if not fighting.closed:
        return _OUTCOMES[result_of(bout)], reason_for(bout, name)
    cause = t.rules[fighting.ended_by].title if fighting.ended_by else ""
    if fighting.slain:
        return "slain", f"The {cause} kills it on the spot."
    if fighting.lost:
        return "hero-wounded", f"{cause}: {name} loses on the spot."
    return (
        "cancelled",
        f"{cause} calls off the fight." if cause else "The fight ends with no winner.",
    )


def _settle(t: Table, fighting: Fighting, bout: Bout, outcome: Outcome) -> Flow[None]:
    hero, zombie = fighting.hero, fighting.zombie
    if outcome == "hero-wounded":
        lost = FightLost(fighting)
        yield from t.happen(lost)
        for _ in range(0 if lost.is_spared else 1 + t.total(ExtraWounds(bout))):
            yield from wound(t, hero, by=zombie)
    elif outcome == "fended-off":
        prompt = f"{t.name(hero)} has beaten the zombie, but not killed it. Respond?"
        yield from window(t, FendedOff(fighting), t.seats_of(HEROES), prompt, hero)
    elif outcome == "slain":
        for _ in range(fighting.slain):
            yield from kill(t, zombie, hero, fighting.ended_by, answerable=False)
    elif outcome == "zombie-wounded":
        yield from (kill if bout.lethal else wound)(t, zombie, hero, bout.lethal)


def _first_roll(t: Table, hero: Figure, zombie: Figure) -> Bout:
    dice: list[Die] = []
    for side in SIDES:
        rules = dice_sources(t, side, hero, zombie.zone, zombie)
        faces = t.roll(side, "fight", count=len(rules))
        dice += [Die(side, face, rule=rule) for face, rule in zip(faces, rules, strict=True)]
    return Bout(hero.id, zombie.id, tuple(dice), tie_rule(t, hero), t.granting(KillsOnAnyWin(hero)))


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
