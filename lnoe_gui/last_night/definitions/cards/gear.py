"""Items that are not weapons."""

from __future__ import annotations

from collections.abc import Iterator

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.any_time import AnyTime, at_any_time, is_in_peril
from lnoe_gui.last_night.actions.healing import heals
from lnoe_gui.last_night.actions.items import (
    discard_item,
    draw_hero_card,
    enforce_limits,
    spend_use,
)
from lnoe_gui.last_night.actions.responses import choose_zone
from lnoe_gui.last_night.actions.wounds import heal
from lnoe_gui.last_night.actions.zombie_movement import the_frail_are_menaced
from lnoe_gui.last_night.model.hooks import CrossesCliffs, Fighting, Leaving, Lull, MoveBonus
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HELD, HEROES, ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table

torch = Rule(
    "torch",
    "Torch",
    "item",
    "Ignores Lights Out. In your fight, discard it to make the zombie re-roll its dice.",
    copies={"basic": 1},
    keywords=("Fire",),
    when="in its Hero's fight, once the dice are rolled",
    ignores=("lights-out",),
)


@torch.offer(Fighting)
def _brandish(t: Table, source: Source, fight: Fighting) -> Iterator[Use]:
    def brandish() -> Flow[None]:
        discard_item(t, source.hero, source.carried, torch.id)
        yield from dice.reroll_zombie(t, torch)

    if fight.hero is source.holder:
        yield Use("The zombie re-rolls", brandish, dice.reroll_could_help_hero(t, ZOMBIES))


keys = Rule(
    "keys",
    "Keys",
    "item",
    "In a building, discard them to draw two Hero cards. Ignores Locked Door.",
    copies={"basic": 2},
    when="at any time while their Hero is in a building",
    ignores=("locked-door",),
)


@at_any_time(keys)
def unlock_a_cupboard(t: Table, source: Source, moment: AnyTime) -> Iterator[Use]:
    hero, card = source.hero, source.rule.id

    def unlock() -> Flow[None]:
        discard_item(t, hero, source.carried, card)
        for _ in range(2):
            yield from draw_hero_card(t, hero)
        yield from enforce_limits(t, hero)

    if t.building_at(hero.zone) and t.world.decks[HEROES]:
        is_spare = card not in t.derived.search_items
        is_done = isinstance(moment, Lull) and moment.before == "turn-end" and moment.hero is hero
        yield Use("Draw two cards", unlock, (is_spare and is_done) or is_in_peril(t, moment, hero))


kit = Rule(
    "first-aid-kit",
    "First Aid Kit",
    "item",
    "Outside a fight, discard it to fully heal a Hero in your zone or next to it.",
    copies={"basic": 2},
    keywords=("First Aid",),
    when="outside a fight, on a wounded Hero in its holder's zone or next to it",
)


@kit.offer(Lull)
def _bandage(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    def treat(hero: Figure) -> None:
        discard_item(t, source.hero, source.carried, kit.id)
        heal(t, hero, kit.id)

    ranges = t.board.distance[source.hero.zone]
    return heals(t, lull, (hero for hero in t.heroes if ranges[hero.zone] <= 1), treat)


Rule(
    "lighter",
    "Lighter",
    "item",
    "Ignores Lights Out. It lights Dynamite, or can be thrown at a Gas marker.",
    copies={"advanced": 2, "forest": 1},
    keywords=("Fire",),
    ignores=("lights-out",),
)

rope = Rule(
    "climbing-rope",
    "Climbing Rope",
    "item",
    "You, and any Hero who starts a move in your zone, may cross cliffs. "
    "Add 1 to a move that you start in forest.",
    copies={"forest": 2},
    house=True,
)
rope.modify(CrossesCliffs)(lambda _t, source, climb: climb.hero.zone == source.hero.zone or None)


@rope.modify(MoveBonus)
def _rappel(t: Table, source: Source, move: MoveBonus) -> int | None:
    return 1 if move.hero is source.holder and t.board.zones[move.start].forest else None


bandages = Rule(
    "bandages",
    "Bandages",
    "item",
    "Outside a fight, spend one of their two tokens to heal one wound on a Hero in your zone.",
    copies={"forest": 2},
    keywords=("First Aid",),
    when="outside a fight, on a wounded Hero in their holder's zone",
    uses=2,
    house=True,
)


@bandages.offer(Lull)
def _dress(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    def treat(hero: Figure) -> None:
        spend_use(t, source.hero, source.carried)
        heal(t, hero, bandages.id, 1)

    return heals(t, lull, t.heroes_in(source.hero.zone), treat)


betsy = Rule(
    "old-betsy",
    "Old Betsy",
    "item",
    "Discard her to put the dog in any zone. No zombie leaves it this turn. "
    "After that one needs 5+, and the first to get out removes her.",
    copies={"advanced": 1},
    keywords=("Animal",),
    when="at any time",
)
dog = Rule(
    "dog",
    "Old Betsy",
    "token",
    "A zombie needs 5+ to leave her zone, and the first to get out removes her.",
    marker="dog",
)


def _turn_number(t: Table) -> int:
    return 2 * t.world.round + (t.world.side == HEROES)


@at_any_time(betsy)
def _unleash(t: Table, source: Source, moment: AnyTime) -> Iterator[Use]:
    zones = tuple(range(len(t.board.zones)))

    def unleash() -> Flow[None]:
        discard_item(t, source.hero, source.carried, betsy.id)
        zone = yield from choose_zone(
            t, source.seat, Ask.DOG, "Choose where Old Betsy goes.", zones
        )
        t.place_token(
            dog, f"Old Betsy guards {t.place_name(zone)}", zone=zone, count=_turn_number(t)
        )
        for zombie in t.zombies_in(zone):
            t.mark(zombie, HELD)

    is_in_time = isinstance(moment, Lull) and moment.before == "horde"
    yield Use("Let her loose", unleash, is_in_time and the_frail_are_menaced(t), aims=zones)


@dog.trigger(Leaving)
def _snap(t: Table, source: Source, leaving: Leaving) -> None:
    zombie, token = leaving.figure, source.piece
    if zombie.side != ZOMBIES or zombie.zone != token.zone:
        return
    is_fresh = token.count == _turn_number(t)
    if is_fresh or not t.check(
        ZOMBIES, dog, 5, "It gets past Old Betsy", "Old Betsy holds it", zombie
    ):
        leaving.closed = True
    else:
        t.remove_token(token, "Old Betsy runs off")
