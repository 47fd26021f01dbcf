"""The ways to do each verb on the spot, before any cost or roll."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct

from lnoe_gui.engine.decision import Flow
from lnoe_gui.engine.dice import d3
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.any_time import is_in_peril
from lnoe_gui.last_night.actions.bout import Result, dice_of, result_of, values
from lnoe_gui.last_night.actions.cancelling import cancels
from lnoe_gui.last_night.actions.fight import current_bout
from lnoe_gui.last_night.actions.healing import needs_healing
from lnoe_gui.last_night.actions.hero_paths import roll_to_move
from lnoe_gui.last_night.actions.items import draw_hero_card, enforce_limits, lose_item
from lnoe_gui.last_night.actions.piles import mill_hero_deck
from lnoe_gui.last_night.actions.responses import choose_item
from lnoe_gui.last_night.actions.spawning import in_pool, pit_zones, place_on_pits
from lnoe_gui.last_night.actions.wounds import heal, kill, prevent
from lnoe_gui.last_night.actions.zombie_draw import draw_zombie_cards
from lnoe_gui.last_night.actions.zombie_movement import advance_some
from lnoe_gui.last_night.definitions.vocabulary.phrases import amount_of, more_dice, so_many
from lnoe_gui.last_night.model.card import Clause, Deed, Verb
from lnoe_gui.last_night.model.catalogue import names_card
from lnoe_gui.last_night.model.hooks import Fighting, Lull
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES, HORDE, ZOMBIES, Figure, Side
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.words import sentence


class Chance(Struct, eq=False, gc=False):
    """One clause of one source, at a moment at which it could be used."""

    t: Table
    source: Source
    clause: Clause
    moment: Any
    subject: Figure | None

    @property
    def rule(self) -> Rule:
        return self.source.rule

    @property
    def figure(self) -> Figure:
        assert self.subject is not None, f"{self.rule.id} is done to no figure"
        return self.subject

    @property
    def name(self) -> str:
        return self.t.name(self.figure)

    @property
    def is_heroic(self) -> bool:
        return self.source.rule.side == HEROES

    @property
    def is_in_peril(self) -> bool:
        is_any_time = isinstance(self.moment, Lull | Fighting)
        return is_any_time and is_in_peril(self.t, self.moment, self.figure)


Ways = Callable[[Chance, Deed], Iterable[Use]]
WAYS: dict[Verb, Ways] = {}


def does(*verbs: Verb) -> Callable[[Ways], Ways]:
    def register(ways: Ways) -> Ways:
        WAYS.update(dict.fromkeys(verbs, ways))
        return ways

    return register


# Fight Dice


@does("hero-dice", "zombie-dice")
def _add_dice(c: Chance, deed: Deed) -> Iterator[Use]:
    side: Side = HEROES if deed.verb == "hero-dice" else ZOMBIES
    words = more_dice(deed.amount)
    yield Use(
        sentence(words) if c.clause.price == "experience" else f"Roll {words}",
        partial(dice.add_dice, c.t, c.rule, side, deed.amount),
        side == c.rule.side and dice.another_die_could_help(c.t, side),
        on_fighter=side == HEROES,
    )


@does("reroll-hero")
def _reroll_picked(c: Chance, _: Deed) -> Iterator[Use]:
    action = partial(dice.reroll_picked, c.t, c.rule, c.source.seat)
    if c.is_heroic:
        could_help = dice.reroll_could_help_hero(c.t, HEROES)
        yield Use("Re-roll any of your dice", action, could_help, on_fighter=True)
    else:
        yield Use("The Hero re-rolls", action, dice.hero_is_winning(c.t))


@does("reroll-one")
def _reroll_one(c: Chance, _: Deed) -> Iterator[Use]:
    return dice.single_rerolls(c.t, c.rule)


@does("reroll-zombie")
def _reroll_zombie(c: Chance, _: Deed) -> Iterator[Use]:
    could_help = dice.reroll_could_help_hero if c.is_heroic else dice.another_die_could_help
    action = partial(dice.reroll_zombie, c.t, c.rule)
    yield Use("The zombie re-rolls", action, could_help(c.t, ZOMBIES))


@does("raise-hero")
def _raise_a_die(c: Chance, deed: Deed) -> Iterator[Use]:
    bout = current_bout(c.t)
    for index in dice_of(bout, HEROES):
        value = bout.dice[index].value
        yield Use(
            f"Change the {value} to {value + deed.amount}",
            partial(dice.shift_die, c.t, c.rule, index, deed.amount),
            result_of(dice.shifted(bout, index, deed.amount)) > result_of(bout),
            dice=(index,),
            on_fighter=True,
        )


@does("raise-zombie", "lower-hero")
def _shift_the_highest(c: Chance, deed: Deed) -> Iterator[Use]:
    bout, is_raised = current_bout(c.t), deed.verb == "raise-zombie"
    theirs = dice_of(bout, ZOMBIES if is_raised else HEROES)
    highest = max(theirs, key=lambda index: bout.dice[index].value)
    by = deed.amount if is_raised else -deed.amount
    yield Use(
        f"Add {by} to the highest die" if is_raised else f"Take {-by} from the highest die",
        partial(dice.shift_die, c.t, c.rule, highest, by),
        result_of(dice.shifted(bout, highest, by)) < result_of(bout),
    )


@does("nudge")
def _nudge(c: Chance, _: Deed) -> Iterator[Use]:
    return dice.nudges(c.t, c.rule)


@does("win-ties")
def _win_the_tie(c: Chance, _: Deed) -> Iterator[Use]:
    bout = current_bout(c.t)
    if max(values(bout, HEROES)) == max(values(bout, ZOMBIES)) and not bout.wins_ties:
        yield Use("Win the tie", partial(dice.win_ties, c.t, c.rule), c.is_heroic, on_fighter=True)


@does("any-win-kills")
def _make_lethal(c: Chance, _: Deed) -> Iterator[Use]:
    if not (bout := current_bout(c.t)).lethal:
        pressing = c.is_heroic and result_of(bout) == Result.FENDED_OFF
        yield Use(
            "Any win kills", partial(dice.make_lethal, c.t, c.rule), pressing, on_fighter=True
        )


@does("call-off")
def _call_off(c: Chance, _: Deed) -> Iterator[Use]:
    action = partial(dice.call_off, c.t, c.rule)
    yield Use("Call off the fight", action, not dice.hero_is_winning(c.t), on_fighter=True)


# Wounds


@does("kill")
def _finish_it(c: Chance, _: Deed) -> Iterator[Use]:
    if (zombie := c.moment.fight.zombie).on_board:
        yield Use("Kill the zombie", partial(kill, c.t, zombie, c.figure, c.rule.id), pressing=True)


@does("heal", "heal-fully")
def _heal(c: Chance, deed: Deed) -> Iterable[Use]:
    if not (hero := c.figure).wounds:
        return ()
    pressing = isinstance(c.moment, Lull | Fighting) and needs_healing(c.t, c.moment, hero)
    action = partial(heal, c.t, hero, c.rule.id, deed.amount or None)
    return (Use(f"Heal {c.name}", action, pressing),)


@does("prevent")
def _prevent(c: Chance, _: Deed) -> Iterator[Use]:
    label = "Prevent the wound" if c.is_heroic else "Ignore the wound"
    yield Use(label, partial(prevent, c.t, c.moment, c.rule), pressing=True)


# Cards


@does("cancel")
def _cancel(c: Chance, deed: Deed) -> Iterator[Use]:
    def is_reached(card: Rule) -> bool:
        return card.side != c.rule.side and (not deed.name or names_card(deed.name, card))

    return cancels(c.t, c.rule, c.moment, is_reached)


@does("draw")
def _draw(c: Chance, deed: Deed) -> Iterator[Use]:
    t, label = c.t, f"Draw {so_many(deed.amount, 'card')}"

    def draw() -> Flow[None]:
        for _ in range(deed.amount if c.figure.on_board else 0):
            yield from draw_hero_card(t, c.figure)
        yield from enforce_limits(t, c.figure)

    if not c.is_heroic:
        yield Use(label, partial(draw_zombie_cards, t, c.source.seat, deed.amount))
    elif t.world.decks[HEROES]:
        lull = c.moment if isinstance(c.moment, Lull) else None
        is_done = lull is not None and lull.before == "turn-end" and lull.hero is c.figure
        pressing = (is_done and c.rule.id not in t.derived.search_items) or c.is_in_peril
        yield Use(label if c.clause.target == "self" else f"{label} for {c.name}", draw, pressing)


@does("mill")
def _mill(c: Chance, deed: Deed) -> Iterator[Use]:
    label = f"Discard {so_many(deed.amount, 'Hero card')}"
    yield Use(label, partial(mill_hero_deck, c.t, deed.amount, c.rule.id), pressing=True)


@does("keep")
def _keep(c: Chance, deed: Deed) -> Iterator[Use]:
    item = c.moment.item
    card = c.t.rules[item.card]
    if item != c.source.item and (not deed.name or names_card(deed.name, card)):
        yield Use(f"Keep the {card.title}", partial(_close, c), pressing=True)


def _close(c: Chance) -> None:
    c.moment.closed = True


@does("disarm")
def _disarm(c: Chance, _: Deed) -> Iterator[Use]:
    t, hero = c.t, c.figure

    def knock() -> Flow[None]:
        if hero.items:
            prompt = c.rule.heading(f"choose what {c.name} loses.")
            seat = c.source.seat
            if item := (yield from choose_item(t, seat, Ask.KNOCK_AWAY, prompt, hero, hero.items)):
                yield from lose_item(t, hero, item, c.rule.id)

    if hero.items:
        yield Use(f"{c.name} loses an item", knock, pressing=True)


@does("spoil-search")
def _spoil(c: Chance, _: Deed) -> Iterator[Use]:
    yield Use(f"{c.name} finds nothing", partial(_close, c), pressing=True)


# Figures


@does("move")
def _slow(c: Chance, deed: Deed) -> Iterator[Use]:
    rolled = c.moment

    def slow() -> None:
        rolled.face = max(1, rolled.face + deed.amount)

    if rolled.face > 1 and c.figure.on_board:
        label = f"Change the {rolled.face} to {max(1, rolled.face + deed.amount)}"
        yield Use(label, slow, rolled.face > min(3, -deed.amount))


@does("reroll-move")
def _trip(c: Chance, _: Deed) -> Iterator[Use]:
    def trip() -> None:
        if c.figure.on_board:
            c.moment.face = roll_to_move(c.t, c.figure, c.rule.id)

    yield Use(f"{c.name} re-rolls the {c.moment.face}", trip, c.moment.face > 3)


@does("experience")
def _learn(c: Chance, deed: Deed) -> Iterator[Use]:
    gain = partial(c.t.change_experience, c.figure.id if c.is_heroic else HORDE, deed.amount)
    if c.is_heroic:
        pressing = c.t.experience(c.figure.id) > 0 and c.is_in_peril
        yield Use(f"{c.name} gains {deed.amount} experience", gain, pressing)
    else:
        yield Use(f"Gain {deed.amount} experience", gain, not isinstance(c.moment, Lull | Fighting))


def _count(c: Chance, deed: Deed, purpose: str, told: str) -> int:
    def count(face: int) -> int:
        return d3(face) if deed.die == 3 else face

    if not deed.die:
        return deed.amount
    return count(c.t.roll(ZOMBIES, purpose, lambda f: told.format(count(f)), rule=c.rule.id)[0])


@does("spawn")
def _spawn(c: Chance, deed: Deed) -> Iterator[Use]:
    def spawn() -> Flow[None]:
        count = _count(c, deed, "spawn", "Up to {} will rise")
        return place_on_pits(c.t, c.source.seat, count, optional=True)

    if in_pool(c.t, c.source.seat) and pit_zones(c.t):
        yield Use(f"Place {amount_of(deed, 'zombie')}", spawn)


@does("advance")
def _advance(c: Chance, deed: Deed) -> Iterator[Use]:
    def advance() -> Flow[None]:
        count = _count(c, deed, "card", "Up to {} may advance")
        return advance_some(c.t, c.source.seat, count, c.rule.title)

    if c.t.zombies:
        take = "takes" if deed.amount == 1 else "take"
        yield Use(sentence(f"{amount_of(deed, 'zombie')} {take} a step"), advance)
