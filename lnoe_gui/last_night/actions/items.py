"""Hero cards coming to a Hero, the carrying limit, and items changing hands or breaking."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from lnoe_gui.engine.decision import Decision, Flow, Option
from lnoe_gui.last_night.actions.piles import move_card, shuffle
from lnoe_gui.last_night.actions.responses import Offers, card_option, interlude, play, window
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.events import DECK, DISCARD, TABLE, Spot
from lnoe_gui.last_night.model.hooks import (
    BreakBonus,
    BreakRolled,
    DrawChoices,
    ExchangeBarred,
    LosingItem,
    Lull,
)
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import Rule, Rules, Source, Use
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure, Item, World
from lnoe_gui.last_night.model.table import Table

ITEM_LIMIT = 4
WEAPON_LIMIT = 2

Found = tuple[str, Spot]
"""A card that a Hero has gained, and where it went."""


def draw_hero_card(t: Table, hero: Figure, *, starting: bool = False) -> Flow[list[Found]]:
    """Draw one, if the deck has any. The caller enforces the carrying limit afterwards."""
    deck = t.world.decks[HEROES]
    rule, wanted = max(t.gather(DrawChoices(hero)), key=lambda part: part[1], default=(None, 1))
    if rule is None or len(deck) < 2:
        return (
            [_receive(t, hero, deck[-1], DECK)] if top_card_is_ready(t, starting=starting) else []
        )
    spot, peek = Spot("peek", hero.seat), t.world.seats[hero.seat].peek
    while len(peek) < wanted and top_card_is_ready(t, starting=starting):
        move_card(t, deck[-1], DECK, spot, rule.id)
    if not peek:
        return []
    options = tuple(card_option(t, Do.KEEP, card, "Keep") for card in dict.fromkeys(peek))
    prompt = f"{t.name(hero)} finds {len(peek)} cards. Choose one to keep."
    option = yield Decision(
        hero.seat, Ask.KEEP_CARD, prompt, options, figure=hero.id, secret=True, spread=True
    )
    kept = _receive(t, hero, option.pick, spot)
    while peek:
        move_card(t, peek[0], spot, DISCARD, rule.id)
    return [kept]


def top_card_is_ready(t: Table, *, starting: bool) -> bool:
    """Whether there is a card to draw. No Hero starts with one of the scenario's search items."""
    deck, sought = t.world.decks[HEROES], t.derived.search_items if starting else ()
    if all(card in sought for card in deck):
        return False
    # Done in silence, since announcing each shuffle would tell what had been on top.
    while deck[-1] in sought:
        t.state.dice.shuffle(deck)
    return True


def gain_card(
    t: Table, hero: Figure, card: str, source: Spot, rule: str = "", *, shown: bool = False
) -> None:
    """An item goes to the Hero and an event to its seat's hand. `enforce_limits` must follow."""
    _receive(t, hero, card, source, rule, shown=shown)


def _receive(
    t: Table, hero: Figure, card: str, source: Spot, rule: str = "", *, shown: bool = False
) -> Found:
    if t.rules[card].kind == "item":
        target = Spot("item", hero.id, t.new_id())
    else:
        target = TABLE if t.rules[card].kind == "immediate" else Spot("hand", hero.seat)
    move_card(t, card, source, target, rule, shown=shown)
    return card, target


def take_from_deck(t: Table, hero: Figure, card: str, rule: str, *, shown: bool = False) -> None:
    gain_card(t, hero, card, DECK, rule, shown=shown)
    shuffle(t, HEROES)


def uses_left(world: World, item: Item, rules: Rules | None = None) -> int:
    """By the rules on the screen, unless others are given."""
    return (rules or all_rules())[item.card].uses - world.uses_spent.get(item.id, 0)


def spend_use(t: Table, hero: Figure, item: Item) -> None:
    """Take a token off an item. It is discarded with its last."""
    t.emit(ev.UseSpent(hero.id, item.id))
    if not uses_left(t.world, item, t.rules):
        discard_item(t, hero, item, item.card)


def discard_item(t: Table, hero: Figure, item: Item, rule: str = "") -> None:
    move_card(t, item.card, Spot("item", hero.id, item.id), DISCARD, rule)


def hand_over(t: Table, giver: Figure, item: Item, taker: Figure) -> None:
    move_card(t, item.card, Spot("item", giver.id, item.id), Spot("item", taker.id, item.id))


def lose_item(t: Table, hero: Figure, item: Item, rule: str) -> Flow[None]:
    """Discard an item that has broken or run dry, unless something saves it."""
    if item not in hero.items:
        return
    losing = LosingItem(hero, item, rule)
    yield from t.happen(losing)
    prompt = f"{t.name(hero)} is about to lose the {t.rules[item.card].title}."
    yield from window(t, losing, [hero.seat], prompt, hero)
    if not losing.closed:
        discard_item(t, hero, item, rule)
        if not t.fight:
            lost = f"{t.name(hero)} has lost the {t.rules[item.card].title}."
            yield from interlude(t, "pick-up", lost, hero)


def roll_break_die(t: Table, hero: Figure, item: Item, need: int) -> int:
    title = t.rules[item.card].title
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
    prompt = f"{t.name(hero)} has rolled a break test for the {t.rules[item.card].title}. Respond?"
    yield from window(t, test, t.seats_of(ZOMBIES), prompt, hero)
    if test.face < need:
        yield from lose_item(t, hero, item, "break")


def surplus(t: Table, items: list[Item]) -> list[Item]:
    """The items of which one must go; none if the Hero is within its limits."""
    weapons = [item for item in items if t.rules[item.card].counts_as_weapon]
    if load(t, weapons) > WEAPON_LIMIT:
        return weapons
    return list(items) if load(t, items) > ITEM_LIMIT else []


def load(t: Table, items: list[Item]) -> int:
    """A two-handed item counts twice."""
    return sum(t.rules[item.card].hands for item in items)


def hand_weapons_of(t: Table, hero: Figure) -> list[Item]:
    return [item for item in hero.items if "Hand Weapon" in t.rules[item.card].keywords]


def may_exchange(t: Table, one: Figure, other: Figure) -> bool:
    return one is not other and not any(t.objection(ExchangeBarred(h)) for h in (one, other))


def give_option(t: Table, giver: Figure, item: Item, taker: Figure) -> Option:
    return Option(
        f"give:{item.card}:item={item.id}:to={taker.id}",
        Do.GIVE,
        f"Hand the {t.rules[item.card].title} to {t.name(taker)}",
        figure=giver.id,
        card=item.card,
        item=item.id,
        target=taker.id,
        pressing=True,
    )


def enforce_limits(t: Table, hero: Figure) -> Flow[None]:
    """Settle what a Hero has gained.

    Cards that play at once do so. Then, while over the limit, it hands on, uses or drops an item.
    """
    yield from play_immediates(t, hero)
    while spare := surplus(t, hero.items):
        offers = Offers(t, hero.seat, t.fight or Lull())
        own = (o for o in offers.options if o.item is not None and o.figure == hero.id)
        usable = [option for option in own if option.aside or not t.fight]
        weapons = [item for item in spare if t.rules[item.card].counts_as_weapon]
        limit = "two weapons" if load(t, weapons) > WEAPON_LIMIT else "four items"
        option = yield Decision(
            hero.seat,
            Ask.OVER_LIMIT,
            f"{t.name(hero)} can carry only {limit}. Choose one to give up.",
            (*_ways_to_shed(t, hero, spare), *usable),
            figure=hero.id,
        )
        item = next(item for item in hero.items if item.id == option.item)
        if option.kind == Do.DROP:
            discard_item(t, hero, item)
        elif option.kind == Do.GIVE:
            assert option.target is not None
            hand_over(t, hero, item, t.world.figures[option.target])
        else:
            yield from offers.perform(option)


def play_immediates(t: Table, hero: Figure, others: Sequence[str] = ()) -> Flow[None]:
    """Play the Hero cards that wait on the table, apart from those that are other Heroes'."""
    while t.world.resolving and (rule := _next_to_play(t, others)):
        assert rule.resolve is not None
        source = Source(rule, hero.seat, hero)
        yield from play(t, source, Use("", partial(rule.resolve, t, source)))


def _next_to_play(t: Table, others: Sequence[str]) -> Rule | None:
    """Looked for afresh each time, as one such card may fetch another."""
    waiting = Counter(t.world.resolving) - Counter([*t.playing, *others])
    rules = (t.rules[card] for card in waiting)
    return next((rule for rule in rules if rule.side == HEROES and rule.resolve), None)


def _ways_to_shed(t: Table, hero: Figure, spare: list[Item]) -> Iterator[Option]:
    for item in spare:
        yield Option(
            f"drop:{item.card}:item={item.id}",
            Do.DROP,
            f"Discard the {t.rules[item.card].title}",
            figure=hero.id,
            card=item.card,
            item=item.id,
        )
        for taker in t.heroes_in(hero.zone):
            if may_exchange(t, hero, taker) and not surplus(t, [*taker.items, item]):
                yield give_option(t, hero, item, taker)
