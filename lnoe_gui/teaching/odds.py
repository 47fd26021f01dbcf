"""The exact odds of a fight, a shot or a throw, counted from rehearsals of the real rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.fight import fight
from lnoe_gui.last_night.hooks import Aiming, ExtraDice
from lnoe_gui.last_night.responses import Offers
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.state import SIDES, Bout, Figure, Side
from lnoe_gui.last_night.table import Table
from lnoe_gui.table.decision import Flow, Option
from lnoe_gui.teaching.rehearsal import Run, Work, public_table, rehearse


class Harm(NamedTuple):
    wounds: int = 0
    killed: bool = False


def harm_to(figure: int, events: list[ev.Event]) -> Harm:
    wounds = sum(isinstance(e, ev.Wounded) and e.figure == figure for e in events)
    killed = any(isinstance(e, ev.Removed) and e.figure == figure and e.killed for e in events)
    return Harm(wounds, killed)


@dataclass
class Odds:
    counted: dict[str, None] = field(default_factory=dict)
    """The rules that take effect by themselves on some roll, in the order met."""
    optional: dict[str, None] = field(default_factory=dict)
    """The items and abilities that could be used to change some roll. They are not counted."""

    def note_rules(self, run: Run) -> None:
        named = [getattr(event, "rule", "") for event in run.events]
        named += sorted(run.rules)
        self.counted.update(dict.fromkeys(rule for rule in named if rule in RULES))
        self.optional.update(dict.fromkeys(sorted(run.declined)))


@dataclass
class FightOdds(Odds):
    """Of one bout."""

    hero: str = ""
    zombie: str = ""
    dice: dict[Side, list[tuple[str, int]]] = field(default_factory=dict)
    """Each rule that adds or takes dice, and how many. "" stands for the figure's own."""
    rolled: dict[Side, int] = field(default_factory=dict)
    wins_ties: bool = False
    needs_doubles: bool = True
    """False if on some roll the zombie is hurt without them."""
    again: Fraction = Fraction(0)
    """The chance of a second bout at once."""
    outcomes: dict[tuple[Harm, Harm], Fraction] = field(
        default_factory=lambda: defaultdict(Fraction)
    )
    """By what happens to the Hero, and to the zombie."""


@dataclass
class ShotOdds(Odds):
    label: str = ""
    weapon: str = ""
    killed: dict[int, Fraction] = field(default_factory=lambda: defaultdict(Fraction))
    """By figure, of either side."""
    wounded: dict[int, Fraction] = field(default_factory=lambda: defaultdict(Fraction))
    """By figure, the chance of being hurt and living."""
    explodes: Fraction = Fraction(0)
    lost: Fraction = Fraction(0)
    """The chance that the weapon is gone afterwards."""


def foes_in(t: Table, zone: int) -> list[Figure]:
    """One of each sort of zombie in a zone: those that are alike make the same fight."""
    world = t.world

    def sort_of(zombie: Figure) -> object:
        return (
            zombie.kind,
            zombie.health_left,
            *(item.card for item in zombie.items),
            *(token.rule for token in world.tokens if token.holder == zombie.id),
            *(effect.card for effect in world.effects if effect.figure == zombie.id),
            *(upgrade.card for upgrade in world.upgrades if upgrade.owner == zombie.id),
        )

    return list({sort_of(zombie): zombie for zombie in reversed(t.zombies_in(zone))}.values())


def fight_odds(t: Table, hero: int, zombie: int, zone: int) -> Work[FightOdds | None]:
    """If these two were to fight in this zone now."""
    start = public_table(t)
    figures = start.world.figures
    figures[hero].zone = figures[zombie].zone = zone
    odds = FightOdds(hero=t.name(figures[hero]), zombie=t.name(figures[zombie]))

    def bout(run: Table) -> Flow[None]:
        return fight(run, run.world.figures[hero], run.world.figures[zombie])

    runs = yield from rehearse(start, bout)
    if runs is None:
        return None
    for run in runs:
        if chance := run.chance:
            odds.outcomes[harm_to(hero, run.events), harm_to(zombie, run.events)] += chance
            odds.again += chance if run.fights_again else 0
        odds.note_rules(run)
        for ended in (event for event in run.events if isinstance(event, ev.FightEnded)):
            odds.needs_doubles &= not (ended.bout.lethal or ended.outcome == "slain")
        began = None if odds.dice else next(_bouts(run), None)
        if began:
            _list_dice(odds, start, began)
        yield
    for rule, _ in (source for side in odds.dice.values() for source in side):
        odds.counted.pop(rule, None)
    return odds


def _bouts(run: Run) -> Iterator[Bout]:
    return (event.bout for event in run.events if isinstance(event, ev.FightBegan))


def _list_dice(odds: FightOdds, t: Table, bout: Bout) -> None:
    hero, zombie = t.world.figures[bout.hero], t.world.figures[bout.zombie]
    odds.wins_ties = bool(bout.wins_ties)
    for side in SIDES:
        parts: Counter[str] = Counter()
        for rule, count in t.gather(ExtraDice(side, hero, hero.zone, zombie)):
            parts[rule.id] += count
        odds.rolled[side] = sum(die.side == side for die in bout.dice)
        # The sum falls short only where nobody may roll fewer than one die.
        own = odds.rolled[side] - parts.total()
        odds.dice[side] = [("", own), *((rule, count) for rule, count in parts.items() if count)]


def attacks(t: Table, hero: Figure) -> list[Option]:
    """The shots and throws that this Hero could make from where it stands."""
    return Offers(t, hero.seat, Aiming(hero)).options


def shot_odds(t: Table, option: Option) -> Work[ShotOdds | None]:
    """None unless the option is the acting Hero's ranged attack."""
    start, active = public_table(t), t.world.active
    if active is None or all(
        o.id != option.id for o in attacks(start, start.world.figures[active])
    ):
        return None
    odds = ShotOdds(label=option.label)

    def attack(run: Table) -> Flow[None]:
        hero = run.world.figures[active]
        return Offers(run, hero.seat, Aiming(hero)).perform(option)

    runs = yield from rehearse(start, attack)
    if runs is None:
        return None
    for run in runs:
        _add_shot(odds, run)
        yield
    odds.counted.pop(odds.weapon, None)
    return odds


def _add_shot(odds: ShotOdds, run: Run) -> None:
    chance, events = run.chance, run.events
    odds.note_rules(run)
    odds.weapon = next((e.card for e in events if isinstance(e, ev.ShotFired)), odds.weapon)
    for figure in {e.figure for e in events if isinstance(e, ev.Wounded | ev.Removed)}:
        (odds.killed if harm_to(figure, events).killed else odds.wounded)[figure] += chance
    odds.explodes += chance if any(isinstance(e, ev.Exploded) for e in events) else 0
    moves = (e for e in events if isinstance(e, ev.CardMoved) and e.source.pile == "item")
    odds.lost += chance if any(e.card == odds.weapon and e.rule != "death" for e in moves) else 0
