"""Hand weapons and their Combat Bonuses."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.bout import Result, dice_of, has_doubles, result_of, values
from lnoe_gui.last_night.actions.cancelling import cancels
from lnoe_gui.last_night.actions.fight import current_bout
from lnoe_gui.last_night.actions.fight import fight as fight_zombie
from lnoe_gui.last_night.actions.items import break_test, lose_item
from lnoe_gui.last_night.actions.responses import why_item_is_barred
from lnoe_gui.last_night.model.hooks import (
    Aiming,
    DiceLanded,
    ExtraDice,
    Fighting,
    FightLost,
    Playing,
)
from lnoe_gui.last_night.model.rule import HOUSE_DECKS, Action, Rule, Source, Use, run
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.last_night.model.table import Table


def hand_weapon(
    card: str,
    text: str,
    copies: int = 1,
    *,
    keywords: tuple[str, ...] = (),
    when: str = "in its Hero's fight, once the dice are rolled",
    ignores: tuple[str, ...] = (),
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
        ignores=ignores,
    )


def once(source: Source) -> str:
    """The key that limits one item's bonus to one use in a fight."""
    return f"item {source.carried.id}"


def then_break_test(t: Table, source: Source, bonus: Action, breaks_on: int) -> Action:
    def use() -> Flow[None]:
        yield from run(bonus)
        yield from break_test(t, source.hero, source.carried, breaks_on)

    return use


bat = hand_weapon(
    "Baseball Bat", "Roll one more Fight Die, as often as you dare. Breaks on 1–2.", 2
)


@bat.offer(Fighting)
def _swing(t: Table, source: Source, fight: Fighting) -> Iterator[Use]:
    if fight.hero is source.holder:
        action = then_break_test(t, source, partial(dice.add_dice, t, bat, HEROES), 2)
        yield Use("Roll one more die", action, dice.another_die_could_help(t, HEROES))


cleaver = hand_weapon(
    "Meat Cleaver", "Roll a 6 on any of your Fight Dice, and the zombie dies on the spot.", when=""
)


def slay_on_a_six(t: Table, source: Source, landed: DiceLanded, most: int = 1) -> None:
    hero, item = source.hero, source.carried
    if landed.fight.hero is not hero or landed.fight.closed or why_item_is_barred(t, hero, item):
        return
    if sixes := dice.sixes(t, HEROES):
        t.progress.served[item.id] = hero.id
        dice.call_off(t, source.rule, slain=min(sixes, most))


cleaver.trigger(DiceLanded)(slay_on_a_six)

pitchfork = hand_weapon(
    "Pitchfork",
    "Once a fight, re-roll any of your dice. Breaks on 1–2, or only on 1 if you carry a Torch.",
)


@pitchfork.offer(Fighting)
def _jab(t: Table, source: Source, fight: Fighting) -> Iterator[Use]:
    if fight.hero is source.holder:
        breaks_on = 1 if any(item.card == "torch" for item in fight.hero.items) else 2
        bonus = partial(dice.reroll_picked, t, pitchfork, source.seat)
        yield Use(
            "Re-roll any of your dice",
            then_break_test(t, source, bonus, breaks_on),
            dice.reroll_could_help_hero(t, HEROES),
            once=once(source),
        )


axe = hand_weapon(
    "Fire Axe",
    "Cancel a Zombie Fight card in your fight. Breaks on 1–3. Ignores Locked Door.",
    when="when a Zombie Fight card is played against its Hero",
    ignores=("locked-door",),
)


@axe.offer(Playing)
def _parry(t: Table, source: Source, playing: Playing) -> Iterator[Use]:
    if t.fight and t.fight.hero is source.holder:
        for use in cancels(t, axe, playing, lambda card: "Fight" in card.keywords):
            use.action, use.once = then_break_test(t, source, use.action, 3), once(source)
            yield use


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


welder = hand_weapon(
    "Welding Torch",
    "Re-roll one of your Fight Dice, as often as you dare. Breaks on 1–2.",
    keywords=("Fire",),
)


@welder.offer(Fighting)
def _scorch(t: Table, source: Source, fight: Fighting) -> Iterator[Use]:
    for use in dice.single_rerolls(t, welder) if fight.hero is source.holder else ():
        use.action = then_break_test(t, source, use.action, 2)
        yield use


crowbar = hand_weapon(
    "Crowbar", "Win a tied fight. Breaks on 1–2.", when="when its Hero's fight is tied"
)


@crowbar.offer(Fighting)
def _lever(t: Table, source: Source, fight: Fighting) -> Iterator[Use]:
    bout = current_bout(t)
    is_tied = max(values(bout, HEROES)) == max(values(bout, ZOMBIES))
    if fight.hero is source.holder and is_tied and not bout.wins_ties:
        action = then_break_test(t, source, partial(dice.win_ties, t, crowbar), 2)
        yield Use("Win the tie", action, pressing=True, once=once(source))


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
    slay_on_a_six(t, source, landed, most=99)


@pickaxe.modify(ExtraDice)
def _heft(t: Table, source: Source, extra: ExtraDice) -> int | None:
    is_wielded = extra.side == HEROES and extra.hero is source.holder
    return 1 if is_wielded and not why_item_is_barred(t, source.hero, source.carried) else None


hatchet = hand_weapon(
    "Hatchet", "Once a fight, add 1 to one of your Fight Dice. Breaks on 1.", 2, deck="forest"
)


@hatchet.offer(Fighting)
def _chop(t: Table, source: Source, fight: Fighting) -> Iterator[Use]:
    bout = current_bout(t)
    for index in dice_of(bout, HEROES) if fight.hero is source.holder else ():
        value = bout.dice[index].value
        yield Use(
            f"Change the {value} to {value + 1}",
            then_break_test(t, source, partial(dice.shift_die, t, hatchet, index, 1), 1),
            result_of(dice.shifted(bout, index, 1)) > result_of(bout),
            dice=(index,),
            once=once(source),
        )


shears = hand_weapon(
    "Garden Shears",
    "Roll doubles on your Fight Dice, and the zombie dies on the spot, whatever it has rolled.",
    keywords=("Two-Handed",),
    when="",
    deck="hunger",
)
shears.hands = 2


@shears.trigger(DiceLanded)
def _snip(t: Table, source: Source, landed: DiceLanded) -> None:
    hero, item = source.hero, source.carried
    if landed.fight.hero is not hero or why_item_is_barred(t, hero, item):
        return
    if has_doubles(current_bout(t), HEROES) and not landed.fight.closed:
        t.progress.served[item.id] = hero.id
        dice.call_off(t, shears, slain=1)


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
                "Fight it with the Fence Post", action, True, target=zombie.id, names_card=True
            )


@post.trigger(FightLost)
def _splinter(t: Table, source: Source, lost: FightLost) -> Flow[None]:
    hero, item = source.hero, source.carried
    is_reaching = lost.fight.hero is hero and lost.fight.zone != hero.zone
    if is_reaching and t.progress.served.get(item.id) == hero.id:
        lost.is_spared = True
        yield from lose_item(t, hero, item, "break")
