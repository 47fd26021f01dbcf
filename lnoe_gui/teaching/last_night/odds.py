"""The exact odds of a fight, a shot or a throw, counted from rehearsals of the real rules."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

from lnoe_gui.engine.decision import Flow, Option
from lnoe_gui.last_night.actions.fight import fight, foe_name, is_plain
from lnoe_gui.last_night.actions.responses import Offers
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.hooks import Aiming
from lnoe_gui.last_night.model.state import SIDES, Bout, Figure, Side
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.teaching.last_night.best_use import best_use
from lnoe_gui.teaching.last_night.every_roll import (
    Run,
    Stretch,
    Work,
    public_state,
    rehearse,
    table_for,
)
from lnoe_gui.teaching.last_night.harm import Harm, Split, cards_spent, harm_to


def _by_figure() -> dict[int, Fraction]:
    return defaultdict(Fraction)


@dataclass
class Odds:
    weapon: str = ""
    """What the attack is made with."""
    lost: Fraction = Fraction(0)
    """The chance that the weapon is gone afterwards."""
    keepers: set[str] = field(default_factory=set)
    """What its Hero could then use to keep it."""
    explodes: Fraction = Fraction(0)
    killed: dict[int, Fraction] = field(default_factory=_by_figure)
    """By figure, of either side. In a fight, it is for those who stand by."""
    wounded: dict[int, Fraction] = field(default_factory=_by_figure)
    """Likewise, the chance of being hurt and living."""
    counted: dict[str, None] = field(default_factory=dict)
    """The rules that take effect by themselves on some roll, in the order met."""
    optional: dict[str, None] = field(default_factory=dict)
    """The items and abilities that could be used to change some roll. They are not counted."""

    def note(self, run: Run) -> None:
        events = run.events
        named = (*(getattr(event, "rule", "") for event in events), *sorted(run.rules))
        self.counted.update(
            dict.fromkeys(r for r in named if r in all_rules() and r != self.weapon)
        )
        self.optional.update(dict.fromkeys(sorted(run.declined)))
        chance = run.chance
        if not chance:
            return
        for figure in {e.figure for e in events if isinstance(e, ev.Wounded | ev.Removed)}:
            (self.killed if harm_to(figure, events).killed else self.wounded)[figure] += chance
        self.explodes += chance if any(isinstance(e, ev.Exploded) for e in events) else 0
        if self.weapon in cards_spent(events):
            self.lost += chance
            self.keepers |= run.keepers.get(self.weapon, set())


@dataclass
class FightOdds(Odds):
    """Of one bout."""

    hero: str = ""
    zombie: str = ""
    foe: str = ""
    """The zombie, with its Grave Weapon."""
    rolled: dict[Side, int] = field(default_factory=dict)
    dice: dict[Side, list[tuple[str, int]]] = field(default_factory=dict)
    """Each rule that adds to a figure's own dice or takes from them, and how many."""
    wins_ties: bool = False
    needs_doubles: bool = True
    """False if on some roll the zombie is hurt without them."""
    again: Fraction = Fraction(0)
    """The chance of a second bout at once."""
    outcomes: dict[tuple[Harm, Harm], Fraction] = field(
        default_factory=lambda: defaultdict(Fraction)
    )
    """By what happens to the Hero, and to the zombie."""
    arms: tuple[str, ...] = ()
    """The Hero's items that could be used to change some roll."""

    @property
    def split(self) -> Split:
        return Split.of(self.outcomes.items())


def foes_in(t: Table, zone: int) -> list[Figure]:
    """One of each sort of zombie in a zone: those that are alike make the same fight."""
    sorts = {
        None if is_plain(t, zombie) else (zombie.kind, zombie.health_left, zombie.weapon): zombie
        for zombie in t.zombies_in(zone)
    }
    return list(sorts.values())


def _fight_in(t: Table, hero: int, zombie: int, zone: int) -> tuple[Table, Stretch]:
    state = public_state(t)
    state.world.figures[hero].zone = state.world.figures[zombie].zone = zone

    def bout(run: Table) -> Flow[None]:
        return fight(run, run.world.figures[hero], run.world.figures[zombie])

    return table_for(t, state), bout


def fight_odds(t: Table, hero: int, zombie: int, zone: int) -> Work[FightOdds | None]:
    """If these two were to fight in this zone now, and nobody used anything."""
    runs = yield from rehearse(*_fight_in(t, hero, zombie, zone))
    return (yield from _tally_a_fight(t, runs)) if runs and _bout_of(runs[0]) else None


def armed_fight_odds(t: Table, hero: int, zombie: int, zone: int) -> Work[Split | None]:
    """The same fight, with the Hero's items well used."""
    return best_use(*_fight_in(t, hero, zombie, zone))


def _bout_of(run: Run) -> Bout | None:
    return next((event.bout for event in run.events if isinstance(event, ev.FightBegan)), None)


def _tally_a_fight(t: Table, runs: list[Run], weapon: str = "") -> Work[FightOdds]:
    bout = _bout_of(runs[0])
    assert bout is not None
    hero, zombie = t.world.figures[bout.hero], t.world.figures[bout.zombie]
    odds = FightOdds(weapon, hero=t.name(hero), zombie=t.name(zombie), foe=foe_name(t, zombie))
    odds.wins_ties = bool(bout.wins_ties)
    for run in runs:
        odds.note(run)
        if chance := run.chance:
            odds.outcomes[harm_to(hero.id, run.events), harm_to(zombie.id, run.events)] += chance
            odds.again += chance if run.fights_again else 0
        for ended in (event for event in run.events if isinstance(event, ev.FightEnded)):
            odds.needs_doubles &= not (ended.bout.lethal or ended.outcome == "slain")
        yield
    odds.arms = tuple(dict.fromkeys(i.card for i in hero.items if i.card in odds.optional))
    for fates in (odds.killed, odds.wounded):
        fates.pop(hero.id, None)
        fates.pop(zombie.id, None)
    for side in SIDES:
        parts: Counter[str] = Counter()
        for rule, count in runs[0].extra_dice[side]:
            parts[rule] += count
            odds.counted.pop(rule, None)
        odds.rolled[side] = sum(die.side == side for die in bout.dice)
        odds.dice[side] = [(rule, count) for rule, count in parts.items() if count]
    return odds


def attacks(t: Table, hero: Figure) -> list[Option]:
    """The shots and throws that this Hero could make from where it stands."""
    return Offers(t, hero.seat, Aiming(hero)).options


def _attack(option: Option) -> Stretch:
    def attack(run: Table) -> Flow[None]:
        assert run.world.active is not None
        hero = run.world.figures[run.world.active]
        return Offers(run, hero.seat, Aiming(hero)).perform(option)

    return attack


def armed_shot_odds(t: Table, option: Option) -> Work[Split | None]:
    """For an attack that is a fight, with the Hero's items well used."""
    return best_use(table_for(t, public_state(t)), _attack(option))


def shot_odds(t: Table, option: Option) -> Work[Odds | None]:
    """None unless the option is the acting Hero's ranged attack."""
    start, active = table_for(t, public_state(t)), t.world.active
    if active is None or all(
        o.id != option.id for o in attacks(start, start.world.figures[active])
    ):
        return None
    runs = yield from rehearse(start, _attack(option))
    if runs is None:
        return None
    if _bout_of(runs[0]):
        return (yield from _tally_a_fight(t, runs, option.card))
    odds = Odds(next((e.card for e in runs[0].events if isinstance(e, ev.ShotFired)), option.card))
    for run in runs:
        odds.note(run)
        yield
    return odds
