"""Experience for both sides, and buying upgrades and boosts with it."""

from collections.abc import Iterator
from functools import partial

from lnoe_gui.last_night.actions.any_time import AnyTime, at_any_time, is_in_peril
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.hooks import ExtraDice, Fighting, Wounding, WoundTaken
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES, HORDE, ZOMBIES, Figure, Upgrade
from lnoe_gui.last_night.model.table import Table

UPGRADE_PRICE = 3
HERO_DECKS = ("melee", "ranged", "special")
ZOMBIE_DECK = "zombie"
_BOOST = "boost-"

experience = Rule(
    "experience",
    "Experience",
    "special",
    "A Hero gains 1 for each wound that it deals a zombie. An upgrade costs 3, plus 1 for each "
    "that the Hero has. Each upgrade has a boost, at the price on its card.",
    when="when a Hero has enough experience",
    amounts=(0,),
    brings=("fury",),
)
fury = Rule(
    "fury",
    "Zombie experience",
    "special",
    "The Zombies gain 1, shared, for each wound that a zombie deals a Hero. An upgrade costs 3.",
    ZOMBIES,
    when="when the Zombies have 3 experience",
)


@experience.trigger(WoundTaken)
def _learn(t: Table, _: Source, taken: WoundTaken) -> None:
    by = taken.by
    if by and by.side != taken.figure.side and (by.on_board or by.side == ZOMBIES):
        t.change_experience(by.id if by.side == HEROES else HORDE, 1)


def _undrawn(t: Table, deck: str) -> list[str]:
    """An empty deck gets its discards back: all of its cards that nobody holds."""
    held = {upgrade.card for upgrade in t.world.upgrades}
    cards = t.state.bags.get(deck) or sorted(r.id for r in t.rules.values() if r.deck == deck)
    return [card for card in cards if card not in held]


def _buy(t: Table, owner: int, deck: str, price: int) -> None:
    t.change_experience(owner, -price)
    t.state.bags[deck] = _undrawn(t, deck)
    upgrade = Upgrade(t.draw_from_bag(deck), owner)
    t.emit(ev.UpgradeGained(upgrade))
    abilities = () if owner == HORDE else t.sheet(t.world.figures[owner]).abilities
    if t.rules[upgrade.card].repeats in abilities:
        t.emit(ev.UpgradeBoosted(upgrade))


def _boost(t: Table, upgrade: Upgrade) -> None:
    t.change_experience(upgrade.owner, -t.rules[upgrade.card].boost[0])
    t.emit(ev.UpgradeBoosted(upgrade))


@at_any_time(experience)
def _train(t: Table, source: Source, moment: AnyTime) -> Iterator[Use]:
    for hero in t.heroes:
        if hero.seat == source.seat and t.experience(hero.id):
            for use in _purchases(t, hero):
                use.pressing = is_in_peril(t, moment, hero) and _could_help(t, use, moment)
                yield use


def _could_help(t: Table, purchase: Use, moment: AnyTime) -> bool:
    """Whether what is bought might be a card that acts on a wound, or on the fight in hand."""
    boosted = purchase.mode.removeprefix(_BOOST)
    cards = [rule for rule in t.rules.values() if purchase.mode == rule.deck or boosted == rule.id]
    wanted = {Wounding, *((Fighting, ExtraDice) if isinstance(moment, Fighting) else ())}
    return any(not wanted.isdisjoint((*c.offers, *c.triggers, *c.modifiers)) for c in cards)


def _purchases(t: Table, hero: Figure) -> Iterator[Use]:
    owned = [upgrade for upgrade in t.world.upgrades if upgrade.owner == hero.id]
    purse, price = t.experience(hero.id), UPGRADE_PRICE + len(owned)
    for deck in HERO_DECKS if purse >= price else ():
        if _undrawn(t, deck):
            label = f"{deck.capitalize()} upgrade ({price})"
            yield Use(label, partial(_buy, t, hero.id, deck, price), mode=deck, actor=hero.id)
    for upgrade in owned:
        card = t.rules[upgrade.card]
        if not upgrade.boosted and purse >= card.boost[0]:
            label = f"Boost {card.title} ({card.boost[0]})"
            yield Use(label, partial(_boost, t, upgrade), mode=_BOOST + card.id, actor=hero.id)


@at_any_time(fury)
def _seethe(t: Table, _: Source, _moment: AnyTime) -> Iterator[Use]:
    if t.experience(HORDE) >= UPGRADE_PRICE and _undrawn(t, ZOMBIE_DECK):
        action = partial(_buy, t, HORDE, ZOMBIE_DECK, UPGRADE_PRICE)
        yield Use(f"Buy a Zombie upgrade ({UPGRADE_PRICE})", action)
