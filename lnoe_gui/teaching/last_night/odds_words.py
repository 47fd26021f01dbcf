"""Which odds bear on an option, and how they are put to the player."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from lnoe_gui.engine.decision import PASS, Decision, Option
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.hooks import Lull
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Side
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.teaching.last_night.every_roll import Work
from lnoe_gui.teaching.last_night.harm import Split
from lnoe_gui.teaching.last_night.odds import (
    FightOdds,
    Odds,
    armed_fight_odds,
    armed_shot_odds,
    fight_odds,
    foes_in,
    shot_odds,
)
from lnoe_gui.words import commas, counted, listed, sentence

Tone = Literal["good", "even", "bad"]
"""For the Heroes."""


class Pairing(NamedTuple):
    hero: int
    zombie: int
    zone: int
    title: str
    fights: int = 1
    """How many there are to be."""
    name: str = ""
    """What tells it from the others, if the zombie does not."""


class Chance(NamedTuple):
    what: str
    chance: Fraction
    tone: Tone


@dataclass(frozen=True)
class Forecast:
    title: str
    name: str
    """What tells it from the others that are shown with it."""
    split: Split | None
    """With nothing used by choice. A blast has none."""
    chances: tuple[Chance, ...]
    """Whatever else may happen, the most important first."""
    notes: tuple[str, ...]
    is_fight: bool = False
    arms: str = ""
    """The items with which the Hero could better the split."""
    armed: Split | None = None
    """With those well used, once that has been worked out."""

    @property
    def best(self) -> Split | None:
        return self.armed if self.arms else self.split


def captions(forecasts: Sequence[Forecast]) -> tuple[str, str, str]:
    """For the three shares of all their splits. Shots have no third."""
    splits = [split for f in forecasts for split in (f.split, f.armed) if split]
    wins, loses = "kills", "is wounded"
    if any(split.kills < split.wins for split in splits):
        wins = "wounds or kills" if any(split.kills for split in splits) else "wounds it"
    if any(split.dies for split in splits):
        loses = "dies" if all(s.dies == s.loses for s in splits) else "is hurt or dies"
    if all(forecast.is_fight for forecast in forecasts):
        return wins, "fends off", loses
    return wins, "does no harm", loses if any(split.loses for split in splits) else ""


def stakes_of(t: Table, decision: Decision, option: Option) -> list[Pairing | Option]:
    """The fights that an option leads straight to, or the option itself if it may be an attack."""
    figures = t.world.figures
    about, mover = figures.get(decision.figure or -1), figures.get(option.figure or -1)
    if option.kind == Do.USE and decision.kind in (Ask.RANGED, Ask.EXCHANGE):
        is_aimed = option.target is not None or option.zone is not None
        return [option] if is_aimed and not decision.window else []
    if option.path and mover and mover.side == ZOMBIES:
        met = t.heroes_in(zone := option.path[-1])
        title = f"Move here and {listed(map(t.name, met), 'or')} fights"
        return [Pairing(hero.id, mover.id, zone, title, name=t.name(hero)) for hero in met]
    if option.path and mover:
        return _fights(t, mover.id, option.path[-1], "Stop here and {} fights")
    if decision.kind == Ask.FIGHT_ORDER and option.target is not None:
        zombie = figures[int(option.mode)]
        title = f"{t.name(figures[option.target])} fights {t.name(zombie)}"
        return [Pairing(option.target, zombie.id, zombie.zone, title)]
    if decision.kind == Ask.SHARE and option.target is not None:
        return _fights(t, option.target, figures[option.target].zone, "If {} fights", counted=False)
    if about is None or about.side != HEROES:
        return []
    if decision.kind == Ask.HERO_MOVE and option.kind in (PASS, Do.SEARCH, Do.PICK_UP):
        return _fights(t, about.id, about.zone, "Stay and {} fights")
    moment = t.moments[-1] if decision.window and t.moments else None
    is_about_to_fight = isinstance(moment, Lull) and moment.before == "fight"
    if option.kind == PASS and (is_about_to_fight or decision.kind in (Ask.RANGED, Ask.EXCHANGE)):
        return _fights(t, about.id, about.zone, "Next, {} fights", counted=not is_about_to_fight)
    return []


def _fights(
    t: Table, hero: int, zone: int, title: str, *, counted: bool = True
) -> list[Pairing | Option]:
    count = len(t.zombies_in(zone)) if counted else 1
    times = {1: "", 2: " twice"}.get(count, f" {count} times")
    title = title.format(t.name(t.world.figures[hero])) + times
    return [Pairing(hero, zombie.id, zone, title, count) for zombie in foes_in(t, zone)]


def forecast(t: Table, stake: Pairing | Option) -> Work[Forecast | None]:
    if isinstance(stake, Option):
        shot = yield from shot_odds(t, stake)
        if isinstance(shot, FightOdds):
            return _of_a_fight(t, shot, stake.label, all_rules()[stake.card].title)
        return _of_a_shot(t, stake, shot) if shot else None
    odds = yield from fight_odds(t, stake.hero, stake.zombie, stake.zone)
    if odds is None:
        return None
    name = stake.name or sentence(odds.foe.removeprefix("the "))
    return _of_a_fight(t, odds, stake.title, name, stake.fights)


def armed_forecast(t: Table, stake: Pairing | Option, plain: Forecast) -> Work[Forecast]:
    """A forecast that names `arms`, completed. This takes far longer than the rest of it."""
    if isinstance(stake, Option):
        armed = yield from armed_shot_odds(t, stake)
    else:
        armed = yield from armed_fight_odds(t, stake.hero, stake.zombie, stake.zone)
    return replace(plain, armed=armed, arms=plain.arms if armed else "")


def _titles(rules: Iterable[str]) -> list[str]:
    return [all_rules()[rule].title for rule in rules]


def _small_print(odds: Odds, arms: Collection[str] = ()) -> Iterator[str]:
    left_out = _titles(rule for rule in odds.optional if rule not in (*arms, *odds.keepers))
    yield f"Not counted: {listed([*left_out, 'cards in hand'])}."
    if odds.counted:
        yield f"Counted: {listed(_titles(odds.counted))}."


def _dice(odds: FightOdds) -> str:
    def sources(side: Side) -> str:
        parts = (
            f"{'+' if n > 0 else '−'}{abs(n)} {all_rules()[r].title}" for r, n in odds.dice[side]
        )
        return f" ({commas(parts)})" if odds.dice[side] else ""

    ours = counted(odds.rolled[HEROES], "die", "dice") + sources(HEROES)
    return f"{ours} against {odds.rolled[ZOMBIES]}{sources(ZOMBIES)}."


def _of_a_fight(t: Table, odds: FightOdds, title: str, name: str, count: int = 1) -> Forecast:
    split, foe = odds.split, sentence(odds.zombie)
    besides: Counter[tuple[str, Tone]] = Counter()
    for (hero, zombie), chance in odds.outcomes.items():
        told: list[tuple[bool, str, Tone]] = [
            (hero.killed and split.dies < split.loses, f"{odds.hero} dies", "bad"),
            (hero.wounds > 1 and not hero.killed, f"{odds.hero} takes {hero.wounds} wounds", "bad"),
            (hero.is_hurt and zombie.is_hurt, "Both are hurt", "even"),
            (zombie.killed and split.kills < split.wins, f"{foe} dies", "good"),
        ]
        besides.update({(what, tone): chance for happens, what, tone in told if happens})
    chances = [Chance(what, Fraction(chance), tone) for (what, tone), chance in besides.items()]
    if odds.again:
        chances.append(Chance("They fight again at once", odds.again, "bad"))
    chances += _side_effects(t, odds)
    ties = f"{odds.hero} wins ties." if odds.wins_ties else "Zombies win ties."
    kills = " Doubles kill." if odds.needs_doubles and not odds.arms else ""
    dice = "Each fight: " * (count > 1) + _dice(odds)
    notes = (dice, *_small_print(odds, odds.arms), ties + kills)
    arms = listed(_titles(odds.arms))
    return Forecast(title, name, split, _worst_first(chances), notes, is_fight=True, arms=arms)


def _of_a_shot(t: Table, option: Option, odds: Odds) -> Forecast:
    split, victims = None, {*odds.killed, *odds.wounded}
    if victims == {option.target} and not odds.explodes:
        kills, wounds = (Fraction(sum(fates.values())) for fates in (odds.killed, odds.wounded))
        split = Split(wins=kills + wounds, kills=kills)
        odds.killed, odds.wounded = {}, {}
    chances = [Chance("It explodes", odds.explodes, "good")] if 0 < odds.explodes < 1 else []
    chances += _side_effects(t, odds)
    notes = (*([sentence(option.detail)] if option.detail else []), *_small_print(odds))
    return Forecast(
        option.deed, all_rules()[option.card].title, split, _worst_first(chances), notes
    )


def _worst_first(chances: list[Chance]) -> tuple[Chance, ...]:
    return tuple(sorted(chances, key=lambda chance: ("bad", "good", "even").index(chance.tone)))


def _side_effects(t: Table, odds: Odds) -> Iterator[Chance]:
    yield from _casualties(t, odds, ZOMBIES, "good")
    yield from _casualties(t, odds, HEROES, "bad")
    if odds.lost:
        weapon, keepers = (
            all_rules()[odds.weapon].title,
            listed(sorted(_titles(odds.keepers)), "or"),
        )
        what = f"Needs {keepers} to keep the {weapon}" if keepers else f"The {weapon} is used up"
        yield Chance(what, odds.lost, "even")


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
