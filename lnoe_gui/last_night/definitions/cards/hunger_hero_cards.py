"""Growing Hunger's Hero cards, apart from its weapons."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lnoe_gui.engine.decision import Flow, Option
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.any_time import AnyTime, at_any_time, is_in_peril
from lnoe_gui.last_night.actions.fight import standing_in
from lnoe_gui.last_night.actions.items import draw_hero_card, enforce_limits, hand_over
from lnoe_gui.last_night.actions.piles import begin_effect, end_effect, move_card
from lnoe_gui.last_night.actions.responses import choose
from lnoe_gui.last_night.actions.shooting import has_a_target
from lnoe_gui.last_night.actions.wounds import prevent
from lnoe_gui.last_night.definitions.cards.builders import (
    REMAINS,
    TWO_HEROES,
    has_a_heroic_card,
    hero_event,
    take_one_of,
)
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.content import RETURNABLE
from lnoe_gui.last_night.model.events import DISCARD, Spot
from lnoe_gui.last_night.model.hooks import Fighting, Lull
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES, Figure, Item, Until
from lnoe_gui.last_night.model.table import Table

hunger = partial(hero_event, deck="hunger")
_THROW = 3


flashlight = Rule(
    "flashlight",
    "Flashlight",
    "item",
    "Once a Search, discard a card that you have just drawn and draw another. Ignores Lights Out.",
    copies={"hunger": 2},
    when="just after its Hero has drawn for a Search",
    ignores=("lights-out",),
    house=True,
)


@flashlight.offer(hooks.SearchMade)
def _look_again(t: Table, source: Source, search: hooks.SearchMade) -> Iterator[Use]:
    hero = source.hero

    def look_again(card: str, spot: Spot) -> Flow[None]:
        search.found.clear()
        move_card(t, card, spot, DISCARD, flashlight.id)
        yield from draw_hero_card(t, hero)

    if search.hero is hero and t.world.decks[HEROES]:
        for card, spot in dict(search.found).items():
            label = f"Discard {t.rules[card].title}, draw again"
            yield Use(label, partial(look_again, card, spot), pressing=True, mode=card)


catch = hunger(
    "catch",
    "Catch!",
    2,
    "A Hero takes one item from another within three zones. This is not an exchange.",
    "at any time, when a Hero has an item and another is within three zones",
    TWO_HEROES,
)


def _within_a_throw(t: Table, taker: Figure) -> list[tuple[Figure, Item]]:
    ranges = t.board.distance[taker.zone]
    givers = [hero for hero in t.heroes if hero is not taker and ranges[hero.zone] <= _THROW]
    return [(giver, item) for giver in givers for item in giver.items]


@at_any_time(catch)
def _throw(t: Table, source: Source, moment: AnyTime) -> Iterator[Use]:
    def throw(taker: Figure) -> Flow[None]:
        choices = [
            (
                Option(
                    f"throw:{item.card}:item={item.id}",
                    Do.THROW,
                    f"{t.name(giver)} throws the {t.rules[item.card].title}",
                    pick=item.card,
                    mode=str(item.id),
                ),
                (giver, item),
            )
            for giver, item in (_within_a_throw(t, taker) if taker.on_board else ())
        ]
        if choices:
            prompt = f"Choose what {t.name(taker)} catches."
            giver, item = yield from choose(source.seat, Ask.CATCH, prompt, choices, taker)
            hand_over(t, giver, item, taker)
            yield from enforce_limits(t, taker)

    for hero in t.heroes:
        if near := _within_a_throw(t, hero):
            is_to_fight = isinstance(moment, Lull) and moment.before == "fight"
            is_bare = is_to_fight and moment.hero is hero and not hero.items
            is_in_need = is_bare or (isinstance(moment, Fighting) and is_in_peril(t, moment, hero))
            has_a_weapon = any("Hand Weapon" in t.rules[item.card].keywords for _, item in near)
            label = f"{t.name(hero)} catches an item"
            yield Use(label, partial(throw, hero), is_in_need and has_a_weapon, target=hero.id)


packer = hunger(
    "packer-the-gym-teacher",
    "Packer, the Gym Teacher",
    1,
    "Call off a fight, and send its zombie back to its supply. "
    "A Zombie Hero, champion or Plague Carrier stays.",
    "in a fight, once the dice are rolled",
    "Townsfolk",
)


@packer.offer(Fighting)
def _bench(t: Table, _: Source, fight: Fighting) -> Iterator[Use]:
    zombie = fight.zombie
    goes = t.is_a(zombie, RETURNABLE)

    def send_off() -> None:
        if zombie.on_board:
            t.emit(ev.Removed(zombie.id, killed=False, rule=packer.id))

    def bench() -> None:
        dice.call_off(t, packer)
        if goes:
            fight.afterwards.append(send_off)

    label = "Call off the fight" + (", and send the zombie away" if goes else "")
    yield Use(label, bench, not dice.hero_is_winning(t), on_fighter=True)


alder = hunger(
    "miss-alder",
    "Miss Alder",
    1,
    "Take a discarded event that is not Townsfolk. Or raise or lower any Fight Die by 1.",
    "at any time if there is such a discard, or in a fight once the dice are rolled",
    "Townsfolk",
)
alder.offer(Fighting)(lambda t, _source, _fight: dice.nudges(t, alder))


def _on_the_shelf(t: Table) -> list[str]:
    cards = (t.rules[card] for card in t.world.discards[HEROES])
    return [c.id for c in cards if c.kind == "event" and "Townsfolk" not in c.keywords]


@at_any_time(alder)
def _look_it_up(t: Table, source: Source, moment: AnyTime) -> Iterator[Use]:
    def look_it_up() -> Flow[None]:
        reader = min(t.heroes, key=lambda hero: hero.seat != source.seat)
        yield from take_one_of(t, reader, alder, _on_the_shelf(t), [])

    if _on_the_shelf(t):
        saves = any(hooks.Wounding in t.rules[card].offers for card in _on_the_shelf(t))
        pressing = saves and any(is_in_peril(t, moment, hero) for hero in t.heroes)
        yield Use("Take a discarded event", look_it_up, pressing, "fetch")


order = hunger(
    "restore-order",
    "Restore Order!",
    1,
    "This turn, one Hero's shots hit without a roll. "
    "On Law Enforcement it remains in play, until that Hero is wounded.",
    "in the Hero Turn, on a Hero with a ranged weapon and no Heroic card",
    "Heroic",
    REMAINS,
)
order.modify(hooks.SureShot)(lambda _t, source, shot: source.is_on(shot.hero) or None)


@order.offer(Lull)
def _take_aim(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    def take_aim(hero: Figure, until: Until) -> None:
        if hero.on_board:
            begin_effect(t, source, until, figure=hero.id)

    for hero in t.heroes if t.world.side == HEROES else ():
        is_armed = any("Ranged Weapon" in t.rules[item.card].keywords for item in hero.items)
        if is_armed and not has_a_heroic_card(t, hero):
            lasts = t.has_keyword(hero, "Law Enforcement")
            label = f"{t.name(hero)} cannot miss {'until wounded' if lasts else 'this turn'}"
            action = partial(take_aim, hero, "cancelled" if lasts else "turn-end")
            is_partners = lull.is_brief and lull.before == "shot" and lull.hero is hero
            pressing = is_partners and has_a_target(t, hero)
            yield Use(label, action, pressing, target=hero.id)


@order.trigger(hooks.WoundTaken)
def _shaken(t: Table, source: Source, taken: hooks.WoundTaken) -> None:
    if source.is_on(taken.figure):
        end_effect(t, source.in_play)


together = hunger(
    "back-to-back",
    "Back to Back",
    2,
    "On a zone with two or more Heroes: this turn, each one there rolls one more Fight Die.",
    "on a zone with two or more Heroes, between actions or in a fight there",
    TWO_HEROES,
)


@together.offer(Fighting, Lull)
def _close_ranks(t: Table, source: Source, moment: Fighting | Lull) -> Iterator[Use]:
    def close_ranks(zone: int) -> Flow[None]:
        begin_effect(t, source, "turn-end", zone=zone)
        if t.fight and t.fight.hero.zone == zone:
            yield from dice.add_dice(t, together, HEROES)

    heroes = [moment.hero] if isinstance(moment, Fighting) else t.heroes
    pressing = isinstance(moment, Fighting) and dice.another_die_could_help(t, HEROES)
    for zone in dict.fromkeys(hero.zone for hero in heroes):
        if len(t.heroes_in(zone)) > 1:
            label = f"One more die each in {t.place_name(zone)}"
            yield Use(label, partial(close_ranks, zone), pressing, zone=None if t.fight else zone)


@together.modify(hooks.ExtraDice)
def _cover(t: Table, source: Source, extra: hooks.ExtraDice) -> int | None:
    return 1 if extra.side == HEROES and standing_in(t, extra) == source.in_play.zone else None


adrenaline = hunger(
    "adrenaline",
    "Adrenaline",
    2,
    "This turn, one Hero cannot be killed, and adds 2 to its move.",
    "between actions, or when a Hero is about to take its last wound",
)
adrenaline.modify(hooks.Unkillable)(lambda _t, source, asked: source.is_on(asked.figure) or None)
adrenaline.modify(hooks.MoveBonus)(lambda _t, source, move: 2 if source.is_on(move.hero) else None)


@adrenaline.offer(Lull, hooks.Wounding)
def _surge(t: Table, source: Source, moment: Lull | hooks.Wounding) -> Iterator[Use]:
    def surge(hero: Figure) -> None:
        if hero.on_board:
            begin_effect(t, source, "turn-end", figure=hero.id)
            if isinstance(moment, hooks.Wounding):
                prevent(t, moment, adrenaline)

    for hero in t.heroes:
        is_dying = isinstance(moment, hooks.Wounding) and moment.figure is hero
        if isinstance(moment, Lull) or (is_dying and hero.health_left == 1):
            label = f"{t.name(hero)} cannot be killed this turn"
            yield Use(label, partial(surge, hero), is_dying, target=hero.id)
