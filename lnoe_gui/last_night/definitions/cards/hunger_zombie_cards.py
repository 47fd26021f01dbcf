"""Growing Hunger's Zombie cards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.items import hand_weapons_of
from lnoe_gui.last_night.actions.piles import begin_effect, end_effect, move_card
from lnoe_gui.last_night.actions.responses import card_option, choose
from lnoe_gui.last_night.actions.wounds import wound
from lnoe_gui.last_night.definitions.cards.builders import (
    AT_THE_START,
    AT_THEIR_START,
    FIGHT,
    IN_A_FIGHT,
    REMAINS,
    TWO_HEROES,
    afflict,
    distract_a_pair,
    zombie_event,
)
from lnoe_gui.last_night.definitions.vocabulary.timings import is_a_bite
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.events import DISCARD, GONE
from lnoe_gui.last_night.model.hooks import Fighting, Lull
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Source, Use
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.model.table import Table

hunger = partial(zombie_event, deck="hunger")


bitten = hunger(
    "bitten",
    "Bitten",
    2,
    "On a Hero whom a zombie has just wounded. At the start of each Zombie Turn it takes a wound "
    "on 5+. If it has no wounds then, discard this.",
    "when a zombie has just wounded a Hero",
    REMAINS,
)


@bitten.offer(hooks.WoundTaken)
def _bite(t: Table, source: Source, taken: hooks.WoundTaken) -> Iterator[Use]:
    hero = taken.figure
    is_sick = any(e.card == bitten.id and e.figure == hero.id for e in t.world.effects)
    if is_a_bite(taken) and not is_sick:
        yield Use(f"{t.name(hero)} is bitten", partial(afflict, t, source, hero), pressing=True)


@bitten.modify(hooks.Endangered)
def _throb(t: Table, source: Source, asked: hooks.Endangered) -> bool | None:
    is_due = t.world.side == HEROES and t.world.sun > 1
    return (is_due and source.is_on(asked.hero) and asked.hero.wounds > 0) or None


@bitten.trigger(hooks.TurnStarting)
def _fester(t: Table, source: Source, _: hooks.TurnStarting) -> Flow[None]:
    hero = t.world.figures[source.in_play.figure or 0]
    name = t.name(hero)
    if not hero.wounds:
        end_effect(t, source.in_play)
    elif t.check(ZOMBIES, bitten, 5, f"{name}'s bite festers", f"{name} holds on", hero):
        yield from wound(t, hero, rule=bitten.id)


stuck = hunger(
    "its-stuck",
    "It's Stuck",
    2,
    "The zombie rolls one more Fight Die, and the Hero can use no more hand weapons in this fight.",
    f"{IN_A_FIGHT}, against a Hero with a hand weapon",
    FIGHT,
)


@stuck.offer(Fighting)
def _lodge(t: Table, _: Source, fight: Fighting) -> Iterator[Use]:
    def lodge() -> Flow[None]:
        fight.barred |= {item.id: stuck.id for item in hand_weapons_of(t, fight.hero)}
        yield from dice.add_dice(t, stuck, ZOMBIES)

    if hand_weapons_of(t, fight.hero):
        pressing = dice.another_die_could_help(t, ZOMBIES)
        yield Use("One more die, and no hand weapons", lodge, pressing, once=FIGHT)


instincts = hunger(
    "fighting-instincts",
    "Fighting Instincts",
    2,
    "The zombie swings a hand weapon from the Hero discards, for two more Fight Dice. "
    "That card is then gone for good.",
    f"{IN_A_FIGHT}, if a hand weapon is in the Hero discards",
    FIGHT,
)


def _discarded_weapons(t: Table) -> list[str]:
    return sorted({c for c in t.world.discards[HEROES] if "Hand Weapon" in t.rules[c].keywords})


@instincts.offer(Fighting)
def _snatch(t: Table, source: Source, _: Fighting) -> Iterator[Use]:
    def snatch() -> Flow[None]:
        choices = [(card_option(t, Do.BANISH, c, "Swing the"), c) for c in _discarded_weapons(t)]
        card = yield from choose(
            source.seat, Ask.BANISH_CARD, "Choose the weapon.", choices, spread=True
        )
        move_card(t, card, DISCARD, GONE, instincts.id)
        yield from dice.add_dice(t, instincts, ZOMBIES, 2)

    if _discarded_weapons(t):
        pressing = dice.another_die_could_help(t, ZOMBIES)
        yield Use("Swing a weapon", snatch, pressing, detail="two more dice", once=FIGHT)


dead_line = hunger(
    "the-line-is-dead",
    "The Line Is Dead",
    1,
    "No Townsfolk can be played. At the start of each Zombie Turn, roll: 5+ ends this.",
    AT_THE_START,
    REMAINS,
)


@dead_line.offer(Lull)
def _cut_the_line(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    if t.at_start_of(ZOMBIES):
        yield Use("No Townsfolk can help", partial(begin_effect, t, source), lull.before == "horde")


@dead_line.modify(hooks.PlayBarred)
def _no_answer(t: Table, source: Source, play: hooks.PlayBarred) -> str | None:
    is_cut_off = "Townsfolk" in t.rules[play.card].keywords
    return f"{source.rule.title}: no Townsfolk can be played." if is_cut_off else None


@dead_line.trigger(hooks.TurnStarting)
def _try_again(t: Table, source: Source, _: hooks.TurnStarting) -> None:
    if t.check(HEROES, dead_line, 5, "The telephone works again", "The line is still dead"):
        end_effect(t, source.in_play)


catfight = hunger(
    "catfight",
    "Catfight",
    1,
    "Start of the Hero Turn: two Female Heroes in one zone lose their turn, fights included.",
    f"{AT_THEIR_START}, on two Female Heroes who share a zone",
    TWO_HEROES,
)


@catfight.offer(Lull)
def _squabble(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    return distract_a_pair(t, source, lull, lambda p: all(t.has_keyword(h, "Female") for h in p))
