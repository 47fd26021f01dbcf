"""What cards of several decks are built from."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations

from lnoe_gui.engine.decision import Decision, Flow, Option
from lnoe_gui.last_night.actions.items import gain_card, take_from_deck
from lnoe_gui.last_night.actions.piles import begin_effect
from lnoe_gui.last_night.model.events import DISCARD
from lnoe_gui.last_night.model.hooks import ExtraDice, Lull
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.rule import HOUSE_DECKS, Rule, Source, Use
from lnoe_gui.last_night.model.state import ACTED, HEROES, ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.words import listed

FIGHT = "Fight"
"""The keyword of the cards of which a zombie gets one in each fight."""
IN_A_FIGHT = "in a fight, once the dice are rolled"
AT_THE_START = "at the start of a Zombie Turn, before any zombie has moved"

REMAINS = "Remains in Play"
TWO_HEROES = "Two Heroes"
"""The keyword of the cards that are no use with only one."""
AT_THEIR_START = "at the start of a Hero Turn"


def hero_event(
    card: str, title: str, copies: int, text: str, when: str, *keywords: str, deck: str = "basic"
) -> Rule:
    is_house = deck in HOUSE_DECKS
    return Rule(card, title, "event", text, HEROES, {deck: copies}, keywords, when, house=is_house)


def zombie_event(
    card: str,
    title: str,
    copies: int,
    text: str,
    when: str,
    *keywords: str,
    marker: str = "",
    deck: str = "basic",
) -> Rule:
    rule = Rule(card, title, "event", text, ZOMBIES, {deck: copies}, keywords, when, marker=marker)
    rule.house = deck in HOUSE_DECKS
    return rule


def immediate(
    card: str, title: str, copies: int, text: str, marker: str = "", deck: str = "basic"
) -> Rule:
    """One with a marker remains in play."""
    keywords = ("Remains in Play",) if marker else ()
    rule = Rule(card, title, "immediate", text, ZOMBIES, {deck: copies}, keywords, marker=marker)
    rule.house = deck in HOUSE_DECKS
    return rule


def one_more_die(_: Table, source: Source, extra: ExtraDice) -> int | None:
    return 1 if extra.side == HEROES and source.is_on(extra.hero) else None


def take_one_of(
    t: Table, hero: Figure, rule: Rule, discards: list[str], deck: list[str]
) -> Flow[bool]:
    """Have a Hero take one of these cards. False if there are none."""
    choices = [
        (
            Option(
                f"take:{pile}:{card}",
                Do.TAKE,
                f"Take {t.rules[card].title} from the {pile}",
                pick=card,
            ),
            (pile, card),
        )
        for pile, cards in (("deck", deck), ("discards", discards))
        for card in sorted(set(cards))
    ]
    if not choices:
        return False
    prompt = f"{t.rules[rule.id].title}: choose a card for {t.name(hero)}."
    options = tuple(option for option, _ in choices)
    # Asked even if there is one, as the number of choices would tell what the deck holds.
    picked = yield Decision(
        hero.seat, Ask.TAKE_CARD, prompt, options, figure=hero.id, secret=True, spread=True
    )
    pile, card = dict(choices)[picked]
    if pile == "deck":
        take_from_deck(t, hero, card, rule.id)
    else:
        gain_card(t, hero, card, DISCARD, rule.id)
    return True


def has_a_heroic_card(t: Table, hero: Figure) -> bool:
    return any(
        e.figure == hero.id and "Heroic" in t.rules[e.card].keywords for e in t.world.effects
    )


def afflict(t: Table, source: Source, hero: Figure) -> Flow[None] | None:
    if hero.on_board:
        begin_effect(t, source, figure=hero.id)
    return None


def afflictions(
    t: Table,
    source: Source,
    lull: Lull,
    suits: Callable[[Table, Figure], bool] = lambda _t, _hero: True,
    action: Callable[[Table, Source, Figure], Flow[None] | None] = afflict,
) -> Iterator[Use]:
    """At the start of the Zombie Turn, a use on each Hero whom the card suits."""
    for hero in t.heroes if t.at_start_of(ZOMBIES) else ():
        if suits(t, hero):
            pressing = lull.before == "horde"
            yield Use(
                f"Play it on {t.name(hero)}",
                partial(action, t, source, hero),
                pressing,
                target=hero.id,
            )


def lose_the_turn(t: Table, rule: Rule, heroes: tuple[Figure, ...]) -> None:
    for hero in heroes:
        t.mark(hero, ACTED)
    t.note(f"{listed(map(t.name, heroes))} lose their turn", ZOMBIES, rule.id)


def waiting_heroes(t: Table, lull: Lull) -> list[Figure]:
    return [hero for hero in t.heroes if lull.before == "heroes" and ACTED not in hero.marks]


def distract_a_pair(
    t: Table, source: Source, lull: Lull, suits: Callable[[tuple[Figure, Figure]], bool]
) -> Iterator[Use]:
    for pair in combinations(waiting_heroes(t, lull), 2):
        if pair[0].zone == pair[1].zone and suits(pair):
            label = f"{t.name(pair[0])} and {t.name(pair[1])} lose their turn"
            action = partial(lose_the_turn, t, source.rule, pair)
            yield Use(label, action, True, f"with-{pair[1].id}", target=pair[0].id)
