"""The Basic Hero events, Townsfolk included."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow, pass_option
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.any_time import AnyTime, at_any_time
from lnoe_gui.last_night.actions.healing import heals
from lnoe_gui.last_night.actions.piles import begin_effect, end_effect, move_card, shuffle
from lnoe_gui.last_night.actions.responses import card_option, choose
from lnoe_gui.last_night.actions.wounds import heal
from lnoe_gui.last_night.actions.zombie_movement import Hunger
from lnoe_gui.last_night.definitions.cards.builders import hero_event, one_more_die
from lnoe_gui.last_night.model.events import DECK, DISCARD, TABLE
from lnoe_gui.last_night.model.hooks import (
    ExtraDice,
    Fighting,
    FightOver,
    HeroDone,
    Lull,
    Moment,
    TurnEnding,
)
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import ACTED, HELD, HEROES, Figure
from lnoe_gui.last_night.model.table import Table


def townsfolk(card: str, title: str, text: str, when: str) -> Rule:
    return hero_event(card, title, 1, text, when, "Townsfolk")


def _bless(t: Table, source: Source, moment: Fighting | Lull) -> Iterator[Use]:
    """One more die for the turn; for good on a Holy Hero, if it has none yet."""

    def lasts(hero: Figure) -> bool:
        return t.has_keyword(hero, "Holy") and not any(
            e.card == source.rule.id and e.figure == hero.id and e.remains for e in t.world.effects
        )

    def grant(hero: Figure) -> Flow[None]:
        if hero.on_board:
            begin_effect(t, source, "cancelled" if lasts(hero) else "turn-end", figure=hero.id)
            if t.fight and t.fight.hero is hero:
                yield from dice.add_dice(t, source.rule, HEROES)

    pressing = isinstance(moment, Fighting) and dice.another_die_could_help(t, HEROES)
    for hero in [moment.hero] if isinstance(moment, Fighting) else t.heroes:
        label = f"One more die for {t.name(hero)} {'from now on' if lasts(hero) else 'this turn'}"
        yield Use(label, partial(grant, hero), pressing, "die", target=hero.id)


faith = hero_event(
    "faith",
    "Faith",
    3,
    "One Hero rolls one more Fight Die this turn. On a Holy Hero it remains in play, one at most.",
    "between actions, or in a fight once the dice are rolled",
)
faith.offer(Fighting, Lull)(_bless)


def _has_lapsed(t: Table, source: Source) -> bool:
    """It remains only on a Hero who is Holy."""
    effect = source.in_play
    return effect.remains and not t.has_keyword(t.world.figures[effect.figure or 0], "Holy")


faith.modify(ExtraDice)(
    lambda t, source, extra: None if _has_lapsed(t, source) else one_more_die(t, source, extra)
)


@faith.trigger(FightOver)
@faith.trigger(HeroDone)
@faith.trigger(TurnEnding)
def _lapse(t: Table, source: Source, _: Moment) -> None:
    if source.in_play in t.world.effects and _has_lapsed(t, source):
        end_effect(t, source.in_play)


brody = townsfolk(
    "doc-brody",
    "Doc Brody",
    "Outside a fight, fully heal any Hero. If that is Becky, shuffle this into the Hero deck.",
    "outside a fight, on a wounded Hero",
)


@brody.offer(Lull)
def _operate(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    def treat(hero: Figure) -> None:
        heal(t, hero, brody.id)
        if hero.kind == "becky":
            source.kept = True
            move_card(t, brody.id, TABLE, DECK, brody.id)
            shuffle(t, HEROES)

    return heals(t, lull, t.heroes, treat)


sty = townsfolk(
    "farmer-sty",
    "Farmer Sty",
    "One zombie cannot move this turn. Or raise or lower any Fight Die by 1.",
    "just before the zombies move, or in a fight",
)
sty.offer(Fighting)(lambda t, _source, _fight: dice.nudges(t, sty))


@sty.offer(Lull)
def _pen_in(t: Table, _: Source, lull: Lull) -> Iterator[Use]:
    if lull.before != "horde":
        return
    hunger = Hunger(t)
    for zombie in t.zombies:
        if ACTED not in zombie.marks and hunger.can_move(zombie):
            pressing = hunger.menaces_the_frail(zombie)
            action = partial(t.mark, zombie, HELD)
            yield Use("This zombie cannot move", action, pressing, "hold", target=zombie.id)


taylor = townsfolk(
    "deputy-taylor",
    "Deputy Taylor",
    "Call off the fight of a Law Enforcement or Strange Hero. "
    "Or shuffle up to three Hero discards into the deck.",
    "in the fight of a Law Enforcement or Strange Hero, or at any time if there are discards",
)


@taylor.offer(Fighting)
def _back_up(t: Table, _: Source, fight: Fighting) -> Iterator[Use]:
    if t.has_keyword(fight.hero, "Law Enforcement", "Strange"):
        action, pressing = partial(dice.call_off, t, taylor), not dice.hero_is_winning(t)
        yield Use("Call off the fight", action, pressing, "call-off", on_fighter=True)


@at_any_time(taylor)
def _restock(t: Table, source: Source, _: AnyTime) -> Iterator[Use]:
    discards = t.world.discards[HEROES]

    def restock() -> Flow[None]:
        for left in (3, 2, 1):
            choices = [(card_option(t, Do.RETURN, c, "Return"), c) for c in sorted(set(discards))]
            choices.append((pass_option("Done"), ""))
            prompt = f"{source.rule.title}: return up to {left} more to the Hero deck."
            card = yield from choose(
                source.seat, Ask.RETURN_CARD, prompt, choices, amount=left, spread=True
            )
            if not card:
                break
            move_card(t, card, DISCARD, DECK, taylor.id)
        shuffle(t, HEROES)

    if discards:
        yield Use("Return up to three discards", restock, mode="restock")
