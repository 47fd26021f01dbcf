"""Which odds bear on an option, and how they are put to the player."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from lnoe_gui.engine.decision import PASS, Decision, Option
from lnoe_gui.last_night.model.hooks import Lull
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import RULES
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.teaching.last_night.every_roll import Work
from lnoe_gui.teaching.last_night.odds import FightOdds, Odds, fight_odds, foes_in, shot_odds
from lnoe_gui.words import counted, sentence

Tone = Literal["good", "even", "bad"]
"""For the Heroes."""


class Pairing(NamedTuple):
    hero: int
    zombie: int
    zone: int
    title: str


class Chance(NamedTuple):
    what: str
    chance: Fraction
    tone: Tone


@dataclass(frozen=True)
class Forecast:
    title: str
    dice: tuple[str, ...]
    chances: tuple[Chance, ...]
    small_print: str


def stakes_of(t: Table, decision: Decision, option: Option) -> list[Pairing | Option]:
    """The fights that an option leads straight to, or the option itself if it may be an attack."""
    figures = t.world.figures
    about, mover = figures.get(decision.figure or -1), figures.get(option.figure or -1)
    if option.kind == Do.USE and decision.kind in (Ask.RANGED, Ask.EXCHANGE):
        is_aimed = option.target is not None or option.zone is not None
        return [option] if is_aimed and not decision.window else []
    if option.path and mover and mover.side == ZOMBIES:
        zone = option.path[-1]
        return [Pairing(h.id, mover.id, zone, "Fight if it moves here") for h in t.heroes_in(zone)]
    if option.path and mover:
        return _fights(t, mover.id, option.path[-1], "if you stop here")
    if decision.kind == Ask.FIGHT_ORDER and option.target is not None:
        zombie = figures[int(option.mode)]
        return [Pairing(option.target, zombie.id, zombie.zone, "This fight")]
    if decision.kind == Ask.SHARE and option.target is not None:
        return _fights(t, option.target, figures[option.target].zone, "", counted=False)
    if about is None or about.side != HEROES:
        return []
    if decision.kind == Ask.HERO_MOVE and option.kind in (PASS, Do.SEARCH, Do.PICK_UP):
        return _fights(t, about.id, about.zone, "if you stay")
    moment = t.moments[-1] if decision.window and t.moments else None
    is_about_to_fight = isinstance(moment, Lull) and moment.before == "fight"
    if option.kind == PASS and (is_about_to_fight or decision.kind in (Ask.RANGED, Ask.EXCHANGE)):
        return _fights(t, about.id, about.zone, "to come", counted=not is_about_to_fight)
    return []


def _fights(
    t: Table, hero: int, zone: int, when: str, *, counted: bool = True
) -> list[Pairing | Option]:
    count, foes = len(t.zombies_in(zone)) if counted else 1, foes_in(t, zone)
    which = "Fight" if count == 1 else f"{'Each' if len(foes) == 1 else 'One'} of {count} fights"
    return [Pairing(hero, zombie.id, zone, f"{which} {when}".strip()) for zombie in foes]


def forecast(t: Table, stake: Pairing | Option) -> Work[Forecast | None]:
    if isinstance(stake, Option):
        shot = yield from shot_odds(t, stake)
        if isinstance(shot, FightOdds):
            return _of_a_fight(t, stake.label, shot)
        return _of_a_shot(t, stake, shot) if shot else None
    odds = yield from fight_odds(t, stake.hero, stake.zombie, stake.zone)
    return _of_a_fight(t, stake.title, odds) if odds else None


def _titles(rules: Iterable[str]) -> str:
    return ", ".join(RULES[rule].title for rule in rules)


def _small_print(odds: Odds) -> str:
    counted = f"Counted: {_titles(odds.counted)}. " if odds.counted else ""
    optional = f"{_titles(odds.optional)} and " if odds.optional else ""
    return f"{counted}Not counted: {optional}cards in hand."


def _dice_line(odds: FightOdds, side: Side) -> str:
    name, rolled = odds.hero if side == HEROES else sentence(odds.zombie), odds.rolled[side]
    if side == ZOMBIES and odds.armed_with and odds.armed_with not in dict(odds.dice[side]):
        name += f", with {RULES[odds.armed_with].title}"
    line = f"{name}: {counted(rolled, 'die', 'dice')}"
    parts = [f"{'+' if n > 0 else '−'}{abs(n)} {RULES[rule].title}" for rule, n in odds.dice[side]]
    # Nobody rolls fewer than one die, so with one the sum may not come out.
    own = [f"{rolled - sum(n for _, n in odds.dice[side])} own"] if rolled > 1 else []
    return f"{line} ({', '.join((*own, *parts))})" if parts else line


def _of_a_fight(t: Table, title: str, odds: FightOdds) -> Forecast:
    foe = sentence(odds.zombie)
    sums: dict[tuple[int, str, Tone], Fraction] = {}

    def add(place: int, what: str, tone: Tone, chance: Fraction) -> None:
        sums[place, what, tone] = sums.get((place, what, tone), Fraction(0)) + chance

    for (hero, zombie), chance in odds.outcomes.items():
        if zombie.killed or zombie.wounds:
            fate = "dies" if zombie.killed else "is wounded"
            add(not zombie.killed, f"{foe} {fate}", "good", chance)
        if hero.killed:
            add(99, f"{odds.hero} dies", "bad", chance)
        elif hero.wounds:
            wounds = "a wound" if hero.wounds == 1 else f"{hero.wounds} wounds"
            add(2 + hero.wounds, f"{odds.hero} takes {wounds}", "bad", chance)
        elif not (zombie.killed or zombie.wounds):
            add(2, "Nobody is hurt", "even", chance)
    if not any(tone == "good" for _, _, tone in sums):
        add(0, f"{foe} dies", "good", Fraction(0))
    chances = [Chance(what, chance, tone) for (_, what, tone), chance in sorted(sums.items())]
    if odds.again:
        chances.append(Chance("They fight again at once", odds.again, "bad"))
    chances += _side_effects(t, odds)
    ties = f"{odds.hero} wins ties." if odds.wins_ties else "Zombies win ties."
    kills = " It takes doubles to kill." if odds.needs_doubles else ""
    dice = _dice_line(odds, HEROES), _dice_line(odds, ZOMBIES)
    return Forecast(title, dice, tuple(chances), f"{ties}{kills}\n{_small_print(odds)}")


def _of_a_shot(t: Table, option: Option, odds: Odds) -> Forecast:
    chances = [Chance("It explodes", odds.explodes, "good")] if 0 < odds.explodes < 1 else []
    chances += _side_effects(t, odds)
    dice = (sentence(option.detail),) if option.detail else ()
    return Forecast(option.deed, dice, tuple(chances), _small_print(odds))


def _side_effects(t: Table, odds: Odds) -> Iterator[Chance]:
    yield from _casualties(t, odds, ZOMBIES, "good")
    yield from _casualties(t, odds, HEROES, "bad")
    if odds.lost:
        yield Chance(f"The {RULES[odds.weapon].title} is used up", odds.lost, "even")


def _casualties(t: Table, odds: Odds, side: Side, tone: Tone) -> Iterator[Chance]:
    """Figures that are alike and run the same risk share a line."""
    for fates, verb in ((odds.killed, "dies"), (odds.wounded, "is wounded")):
        figures = ((t.world.figures.get(figure), chance) for figure, chance in fates.items())
        alike = Counter((t.name(f), chance) for f, chance in figures if f and f.side == side)
        told = {odds.zombie} if isinstance(odds, FightOdds) else set()
        for (name, chance), count in sorted(alike.items(), key=lambda entry: -entry[0][1]):
            bare = name.removeprefix("the ")
            who = f"Another {bare}" if name in told else sentence(name)
            who = f"Each of {count} {'more ' * (name in told)}{bare}s" if count > 1 else who
            told.add(name)
            yield Chance(f"{who} {verb}", chance, tone)
