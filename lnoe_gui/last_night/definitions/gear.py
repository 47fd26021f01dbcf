"""Items that are not weapons."""

from collections.abc import Iterator

from lnoe_gui.last_night import fight_dice as dice
from lnoe_gui.last_night.healing import heals
from lnoe_gui.last_night.hooks import Fighting, Lull
from lnoe_gui.last_night.items import discard_item, draw_hero_card, enforce_limits
from lnoe_gui.last_night.rule import Rule, Source, Use
from lnoe_gui.last_night.state import HEROES, ZOMBIES, Figure
from lnoe_gui.last_night.table import Table
from lnoe_gui.last_night.wounds import heal
from lnoe_gui.table.decision import Flow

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
    when="while their Hero is in a building, outside a fight",
    ignores=("locked-door",),
)


@keys.offer(Lull)
def _unlock(t: Table, source: Source, lull: Lull) -> Iterator[Use]:
    hero = source.hero

    def unlock() -> Flow[None]:
        discard_item(t, hero, source.carried, keys.id)
        for _ in range(2):
            yield from draw_hero_card(t, hero)
        yield from enforce_limits(t, hero)

    if t.building_at(hero.zone) and t.world.decks[HEROES]:
        yield Use("Draw two cards", unlock, lull.before == "turn-end" and lull.hero is hero)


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
