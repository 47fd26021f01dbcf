"""Hand weapons and their Combat Bonuses."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.bout import Result, result_of
from lnoe_gui.last_night.actions.fight import current_bout
from lnoe_gui.last_night.actions.fight import fight as fight_zombie
from lnoe_gui.last_night.actions.items import break_test, lose_item
from lnoe_gui.last_night.actions.responses import why_item_is_barred
from lnoe_gui.last_night.model.hooks import Aiming, DiceLanded, ExtraDice, Fighting, FightLost
from lnoe_gui.last_night.model.rule import HOUSE_DECKS, Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.last_night.model.table import Table


def hand_weapon(
    card: str,
    text: str,
    copies: int = 1,
    *,
    keywords: tuple[str, ...] = (),
    when: str = "in its Hero's fight, once the dice are rolled",
    deck: str = "basic",
) -> Rule:
    return Rule(
        card.lower().replace(" ", "-"),
        card,
        "item",
        text,
        copies={deck: copies},
        house=deck in HOUSE_DECKS,
        keywords=("Hand Weapon", *keywords),
        when=when,
        counts_as_weapon=True,
    )


def once(source: Source) -> str:
    """The key that limits one item's bonus to one use in a fight."""
    return f"item {source.carried.id}"


pitchfork = hand_weapon(
    "Pitchfork",
    "Once a fight, re-roll any of your dice. Breaks on 1–2, or only on 1 if you carry a Torch.",
)


@pitchfork.offer(Fighting)
def _jab(t: Table, source: Source, fight: Fighting) -> Iterator[Use]:
    def jab() -> Flow[None]:
        breaks_on = 1 if any(item.card == "torch" for item in fight.hero.items) else 2
        yield from dice.reroll_picked(t, source.rule, source.seat)
        yield from break_test(t, source.hero, source.carried, breaks_on)

    if fight.hero is source.holder:
        pressing = dice.reroll_could_help_hero(t, HEROES)
        yield Use("Re-roll any of your dice", jab, pressing, once=once(source))


chainsaw = hand_weapon(
    "Chainsaw",
    "Roll one more Fight Die, and any win kills. Lose with it, and discard it or a Gasoline.",
)


@chainsaw.offer(Fighting)
def _rev(t: Table, source: Source, fight: Fighting) -> Iterator[Use]:
    def rev() -> Flow[None]:
        dice.make_lethal(t, chainsaw)
        yield from dice.add_dice(t, chainsaw, HEROES)

    if fight.hero is source.holder:
        fending = result_of(current_bout(t)) == Result.FENDED_OFF
        pressing = fending or dice.another_die_could_help(t, HEROES)
        yield Use("One more die, and any win kills", rev, pressing, once=once(source))


@chainsaw.trigger(FightLost)
def _stall(t: Table, source: Source, lost: FightLost) -> Flow[None]:
    if once(source) in lost.fight.used:
        yield from lose_item(t, source.hero, source.carried, "break")


pickaxe = hand_weapon(
    "Pickaxe",
    "Roll one more Fight Die. Each 6 among your Fight Dice kills the zombie on the spot.",
    keywords=("Two-Handed",),
    when="",
    deck="forest",
)
pickaxe.hands = 2


@pickaxe.trigger(DiceLanded)
def _strike_home(t: Table, source: Source, landed: DiceLanded) -> None:
    if any(die.rule == pickaxe.id for die in current_bout(t).dice):
        t.progress.served.setdefault(source.carried.id, source.hero.id)
    hero, item = source.hero, source.carried
    if landed.fight.hero is not hero or landed.fight.closed or why_item_is_barred(t, hero, item):
        return
    if sixes := dice.sixes(t, HEROES):
        t.progress.served[item.id] = hero.id
        dice.call_off(t, pickaxe, slain=sixes)


@pickaxe.modify(ExtraDice)
def _heft(t: Table, source: Source, extra: ExtraDice) -> int | None:
    is_wielded = extra.side == HEROES and extra.hero is source.holder
    return 1 if is_wielded and not why_item_is_barred(t, source.hero, source.carried) else None


post = hand_weapon(
    "Fence Post",
    "As your ranged attack, fight a zombie in any adjacent zone, there. "
    "If you lose, the post breaks and you take no wound.",
    2,
    when="as its Hero's ranged attack, on a zombie in an adjacent zone",
    deck="hunger",
)


@post.offer(Aiming)
def _reach_out(t: Table, source: Source, aiming: Aiming) -> Iterator[Use]:
    hero = source.hero
    for zombie in t.zombies if aiming.hero is hero else ():
        if zombie.zone in t.board.adjacent[hero.zone]:
            action = partial(fight_zombie, t, hero, zombie)
            yield Use(
                f"Fight it with the {source.rule.title}",
                action,
                True,
                target=zombie.id,
                names_card=True,
            )


@post.trigger(FightLost)
def _splinter(t: Table, source: Source, lost: FightLost) -> Flow[None]:
    hero, item = source.hero, source.carried
    is_reaching = lost.fight.hero is hero and lost.fight.zone != hero.zone
    if is_reaching and t.progress.served.get(item.id) == hero.id:
        lost.is_spared = True
        yield from lose_item(t, hero, item, "break")
