"""Growing Hunger's Zombie cards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow
from lnoe_gui.engine.dice import d3
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.items import hand_weapons_of, lose_item
from lnoe_gui.last_night.actions.piles import begin_effect, end_effect, move_card
from lnoe_gui.last_night.actions.responses import card_option, choose, choose_item
from lnoe_gui.last_night.actions.spawning import in_pool, pit_zones, place_on_pits
from lnoe_gui.last_night.actions.wounds import is_a_blast, prevent, wound
from lnoe_gui.last_night.definitions.cards.builders import (
    AT_THE_START,
    AT_THEIR_START,
    FIGHT,
    IN_A_FIGHT,
    REMAINS,
    TWO_HEROES,
    afflict,
    afflictions,
    distract_a_pair,
    zombie_event,
)
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.events import DISCARD, GONE
from lnoe_gui.last_night.model.hooks import Fighting, Lull
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import RULES, Source, Use
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table

hunger = partial(zombie_event, deck="hunger")
_ON_A_WOUND = "when a zombie has just wounded a Hero"


def _is_a_bite(taken: hooks.WoundTaken) -> bool:
    return taken.figure.side == HEROES and taken.by is not None and taken.by.side == ZOMBIES


despair = hunger(
    "despair",
    "Despair",
    2,
    "One Hero cannot Search until it has beaten a zombie in a fight, or shot one dead.",
    AT_THE_START,
    REMAINS,
)
despair.offer(Lull)(afflictions)


@despair.modify(hooks.SearchBarred)
def _give_up(t: Table, source: Source, search: hooks.SearchBarred) -> str | None:
    reason = f"{despair.title}: {t.name(search.hero)} must beat a zombie before Searching again."
    return reason if source.is_on(search.hero) else None


@despair.trigger(hooks.FightOver)
def _take_heart(t: Table, source: Source, over: hooks.FightOver) -> None:
    if source.is_on(over.fight.hero) and over.outcome not in ("hero-wounded", "cancelled"):
        end_effect(t, source.in_play)


@despair.trigger(hooks.FigureKilled)
def _draw_blood(t: Table, source: Source, killed: hooks.FigureKilled) -> None:
    if killed.figure.side == ZOMBIES and killed.by and source.is_on(killed.by):
        end_effect(t, source.in_play)


bitten = hunger(
    "bitten",
    "Bitten",
    2,
    "On a Hero whom a zombie has just wounded. At the start of each Zombie Turn it takes a wound "
    "on 5+. If it has no wounds then, discard this.",
    _ON_A_WOUND,
    REMAINS,
)


@bitten.offer(hooks.WoundTaken)
def _bite(t: Table, source: Source, taken: hooks.WoundTaken) -> Iterator[Use]:
    hero = taken.figure
    is_sick = any(e.card == bitten.id and e.figure == hero.id for e in t.world.effects)
    if _is_a_bite(taken) and not is_sick:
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


knocked = hunger(
    "knocked-away",
    "Knocked Away",
    2,
    "When a zombie wounds a Hero, that Hero loses an item of your choice.",
    f"{_ON_A_WOUND} who has an item",
)


@knocked.offer(hooks.WoundTaken)
def _knock(t: Table, source: Source, taken: hooks.WoundTaken) -> Iterator[Use]:
    hero = taken.figure

    def knock() -> Flow[None]:
        if hero.items:
            prompt = f"{knocked.title}: choose what {t.name(hero)} loses."
            item = yield from choose_item(source.seat, Ask.KNOCK_AWAY, prompt, hero, hero.items)
            if item:
                yield from lose_item(t, hero, item, knocked.id)

    if _is_a_bite(taken) and hero.items:
        yield Use(f"{t.name(hero)} loses an item", knock, pressing=True)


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
        fight.barred |= {item.id: stuck.id for item in hand_weapons_of(fight.hero)}
        yield from dice.add_dice(t, stuck, ZOMBIES)

    if hand_weapons_of(fight.hero):
        pressing = dice.another_die_could_help(t, ZOMBIES)
        yield Use("One more die, and no hand weapons", lodge, pressing, once=FIGHT)


claw = hunger(
    "scratch-and-claw",
    "Scratch and Claw",
    2,
    "The zombie re-rolls its Fight Dice, then rolls one more.",
    IN_A_FIGHT,
    FIGHT,
)


@claw.offer(Fighting)
def _claw(t: Table, _: Source, fight: Fighting) -> Iterator[Use]:
    def scratch() -> Flow[None]:
        yield from dice.reroll_zombie(t, claw)
        if not fight.closed:
            yield from dice.add_dice(t, claw, ZOMBIES)

    pressing = dice.another_die_could_help(t, ZOMBIES)
    yield Use("Re-roll, then one more die", scratch, pressing, once=FIGHT)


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
    return sorted({c for c in t.world.discards[HEROES] if "Hand Weapon" in RULES[c].keywords})


@instincts.offer(Fighting)
def _snatch(t: Table, source: Source, _: Fighting) -> Iterator[Use]:
    def snatch() -> Flow[None]:
        choices = [(card_option(Do.BANISH, c, "Swing the"), c) for c in _discarded_weapons(t)]
        card = yield from choose(
            source.seat, Ask.BANISH_CARD, "Choose the weapon.", choices, spread=True
        )
        move_card(t, card, DISCARD, GONE, instincts.id)
        yield from dice.add_dice(t, instincts, ZOMBIES, 2)

    if _discarded_weapons(t):
        pressing = dice.another_die_could_help(t, ZOMBIES)
        yield Use("Swing a weapon", snatch, pressing, detail="two more dice", once=FIGHT)


off_guard = hunger(
    "caught-off-guard",
    "Caught Off Guard",
    1,
    "Just before a fight: for the rest of the turn, that Hero rolls one Fight Die fewer.",
    "just before a fight",
)
off_guard.modify(hooks.ExtraDice)(
    lambda _t, source, extra: -1 if extra.side == HEROES and source.is_on(extra.hero) else None
)


@off_guard.offer(Lull)
def _pounce(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    def pounce(hero: Figure) -> None:
        if hero.on_board:
            begin_effect(t, source, "turn-end", figure=hero.id)

    if lull.before == "fight" and lull.hero:
        label = f"One die fewer for {t.name(lull.hero)}"
        yield Use(label, partial(pounce, lull.hero), pressing=True)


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
def _no_answer(_: Table, _source: Source, play: hooks.PlayBarred) -> str | None:
    is_cut_off = "Townsfolk" in RULES[play.card].keywords
    return f"{dead_line.title}: no Townsfolk can be played." if is_cut_off else None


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


rats = hunger(
    "rats-in-the-walls",
    "Rats in the Walls",
    2,
    "When a Hero is about to draw for a Search, it finds nothing.",
    "when a Hero is about to draw for a Search",
)


@rats.offer(hooks.Searching)
def _scurry(t: Table, _: Source, searching: hooks.Searching) -> Iterator[Use]:
    def scurry() -> None:
        searching.closed = True

    yield Use(f"{t.name(searching.hero)} finds nothing", scurry, pressing=True)


coming = hunger(
    "they-keep-coming",
    "They Keep Coming",
    2,
    "Start of your turn: place D3 zombies on the pits. They may move this turn.",
    AT_THE_START,
)


@coming.offer(Lull)
def _keep_coming(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    def keep_coming() -> Flow[None]:
        (face,) = t.roll(ZOMBIES, "spawn", lambda f: f"Up to {d3(f)} will rise", rule=coming.id)
        yield from place_on_pits(t, source.seat, d3(face), optional=True)

    if t.at_start_of(ZOMBIES) and in_pool(t, source.seat) and pit_zones(t):
        yield Use("Place D3 zombies", keep_coming, lull.before == "horde")


possum = hunger(
    "playing-dead",
    "Playing Dead",
    2,
    "A zombie ignores a wound on 3+, unless an Explosive dealt it.",
    "when a zombie is about to take a wound",
)


@possum.offer(hooks.Wounding)
def _lie_still(t: Table, _: Source, wounding: hooks.Wounding) -> Iterator[Use]:
    zombie = wounding.figure

    def lie_still() -> None:
        if t.check(ZOMBIES, possum, 3, "It gets up again", "It stays down", zombie):
            prevent(t, wounding, possum)

    if zombie.side == ZOMBIES and not is_a_blast(wounding):
        yield Use("Ignore the wound on 3+", lie_still, pressing=True)
