"""Hero cards coming to a Hero, the carrying limit, and items changing hands or breaking."""

from collections.abc import Iterator

from lnoe_gui.last_night.events import DECK, DISCARD, Spot
from lnoe_gui.last_night.hooks import BreakBonus, BreakRolled, Drawing, LosingItem, Lull
from lnoe_gui.last_night.piles import move_card
from lnoe_gui.last_night.responses import Offers, window
from lnoe_gui.last_night.rule import RULES
from lnoe_gui.last_night.state import HEROES, ZOMBIES, Figure, Item
from lnoe_gui.last_night.table import Table
from lnoe_gui.table.decision import Decision, Flow, Option

ITEM_LIMIT = 4
WEAPON_LIMIT = 2


def draw_hero_card(t: Table, hero: Figure) -> Flow[None]:
    """Draw one, if the deck has any. The caller enforces the carrying limit afterwards."""
    drawing = Drawing(hero)
    yield from t.happen(drawing)
    deck = t.world.decks[HEROES]
    if deck and not drawing.closed:
        gain_card(t, hero, deck[-1], DECK)


def gain_card(t: Table, hero: Figure, card: str, source: Spot, rule: str = "") -> None:
    """An item goes to the Hero, and an event to its seat's hand."""
    if RULES[card].kind == "item":
        move_card(t, card, source, Spot("item", hero.id, t.new_id()), rule)
    else:
        move_card(t, card, source, Spot("hand", hero.seat), rule)


def discard_item(t: Table, hero: Figure, item: Item, rule: str = "") -> None:
    move_card(t, item.card, Spot("item", hero.id, item.id), DISCARD, rule)


def hand_over(t: Table, giver: Figure, item: Item, taker: Figure) -> None:
    move_card(t, item.card, Spot("item", giver.id, item.id), Spot("item", taker.id, item.id))


def lose_item(t: Table, hero: Figure, item: Item, rule: str) -> Flow[None]:
    """Discard an item that has broken or run dry, unless something saves it."""
    if item not in hero.items:
        return
    losing = LosingItem(hero, item)
    prompt = f"{t.name(hero)} is about to lose the {RULES[item.card].title}."
    yield from window(t, losing, [hero.seat], prompt, hero)
    if not losing.closed:
        discard_item(t, hero, item, rule)


def roll_break_die(t: Table, hero: Figure, item: Item, need: int) -> int:
    title = RULES[item.card].title
    return t.roll(
        HEROES,
        "break",
        lambda face: f"The {title} {'holds' if face >= need else 'breaks'}",
        need=need,
        figure=hero,
        rule=item.card,
    )[0]


def break_test(t: Table, hero: Figure, item: Item, breaks_on: int) -> Flow[None]:
    """Roll for an item whose bonus was just used. It breaks on `breaks_on` or less."""
    if item not in hero.items:
        return
    need = breaks_on + 1 - t.total(BreakBonus(hero, item))
    test = BreakRolled(hero, item, roll_break_die(t, hero, item, need), need)
    prompt = f"{t.name(hero)} has rolled a break test for the {RULES[item.card].title}. Respond?"
    yield from window(t, test, t.seats_of(ZOMBIES), prompt, hero)
    if test.face < need:
        yield from lose_item(t, hero, item, "break")


def surplus(items: list[Item]) -> list[Item]:
    """The items of which one must go; none if the Hero is within its limits."""
    weapons = [item for item in items if RULES[item.card].counts_as_weapon]
    if len(weapons) > WEAPON_LIMIT:
        return weapons
    return list(items) if len(items) > ITEM_LIMIT else []


def give_option(t: Table, giver: Figure, item: Item, taker: Figure) -> Option:
    return Option(
        f"give:{item.card}:item={item.id}:to={taker.id}",
        "give",
        f"Hand the {RULES[item.card].title} to {t.name(taker)}",
        figure=giver.id,
        card=item.card,
        item=item.id,
        target=taker.id,
        pressing=True,
    )


def enforce_limits(t: Table, hero: Figure) -> Flow[None]:
    """While over the limit, a Hero hands on, uses or discards an item."""
    while spare := surplus(hero.items):
        offers = Offers(t, hero.seat, Lull())
        usable = [o for o in offers.options if o.item is not None and o.figure == hero.id]
        limit = "two weapons" if len(spare) < len(hero.items) or len(spare) <= 4 else "four items"
        option = yield Decision(
            hero.seat,
            "over-limit",
            f"{t.name(hero)} can carry only {limit}. Choose one to give up.",
            (*_ways_to_shed(t, hero, spare), *usable),
            figure=hero.id,
        )
        item = next(item for item in hero.items if item.id == option.item)
        if option.kind == "drop":
            discard_item(t, hero, item)
        elif option.kind == "give":
            assert option.target is not None
            hand_over(t, hero, item, t.world.figures[option.target])
        else:
            yield from offers.perform(option)


def _ways_to_shed(t: Table, hero: Figure, spare: list[Item]) -> Iterator[Option]:
    for item in spare:
        yield Option(
            f"drop:{item.card}:item={item.id}",
            "drop",
            f"Discard the {RULES[item.card].title}",
            figure=hero.id,
            card=item.card,
            item=item.id,
        )
        for taker in t.heroes_in(hero.zone):
            if taker is not hero and not surplus([*taker.items, item]):
                yield give_option(t, hero, item, taker)
