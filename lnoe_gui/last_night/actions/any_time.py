"""What can be used at any time: in every lull, and once a fight's dice are down."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.fight import current_bout, dice_sources, tie_rule
from lnoe_gui.last_night.model.hooks import DiceLanded, Endangered, Fighting, Lull
from lnoe_gui.last_night.model.rule import Action, Hook, Rule, Source, Use, run
from lnoe_gui.last_night.model.state import HEROES, Figure
from lnoe_gui.last_night.model.table import Table

AnyTime = Lull | Fighting


def at_any_time(rule: Rule) -> Callable[[Hook], Hook]:
    """Decorates an offer. What it gives a Hero in that Hero's fight counts in the fight."""

    def register(hook: Hook) -> Hook:
        @rule.offer(Fighting)
        def in_a_fight(t: Table, source: Source, fight: Fighting) -> Iterator[Use]:
            for use in hook(t, source, fight):
                use.action, use.aside = partial(_count_at_once, t, rule, fight, use.action), True
                yield use

        return rule.offer(Lull)(hook)

    return register


def is_endangered(t: Table, moment: AnyTime, hero: Figure) -> bool:
    """Whether this is the last chance before a roll or a result that may wound the Hero."""
    if isinstance(moment, Fighting):
        return moment.hero is hero and not dice.hero_is_winning(t)
    return moment.before == "next-turn" and bool(t.granting(Endangered(hero)))


def is_in_peril(t: Table, moment: AnyTime, hero: Figure) -> bool:
    """Whether that wound would be its last."""
    return hero.health_left == 1 and is_endangered(t, moment, hero)


def _count_at_once(t: Table, rule: Rule, fight: Fighting, action: Action) -> Flow[None]:
    """Dice that the Hero gains are rolled now. Dice that have been rolled stay."""

    def hero_dice() -> Counter[str]:
        return Counter(dice_sources(t, HEROES, fight.hero, fight.zone, fight.zombie))

    before = hero_dice()
    yield from run(action)
    if fight.closed:
        return
    if not current_bout(t).wins_ties and (granter := tie_rule(t, fight.hero)):
        dice.win_ties(t, t.rules[granter])
    # One such use may happen inside another, which must not roll the same die again.
    rolled = Counter(die.rule for die in current_bout(t).dice if die.side == HEROES)
    for granter, count in (hero_dice() - (before | rolled)).items():
        yield from dice.add_dice(t, t.rules.get(granter, rule), HEROES, count)
    yield from t.happen(DiceLanded(fight))
