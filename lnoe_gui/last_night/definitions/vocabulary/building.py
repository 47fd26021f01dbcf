"""A card's rule, from its data."""

from collections.abc import Callable, Iterable
from typing import Any

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions.any_time import at_any_time
from lnoe_gui.last_night.definitions.vocabulary.grammar import SHOTS
from lnoe_gui.last_night.definitions.vocabulary.phrases import boost_text
from lnoe_gui.last_night.definitions.vocabulary.standing import end_on, hold
from lnoe_gui.last_night.definitions.vocabulary.timings import OCCASIONS
from lnoe_gui.last_night.definitions.vocabulary.using import Usage
from lnoe_gui.last_night.definitions.vocabulary.wording import text_of, when_of
from lnoe_gui.last_night.model.card import DEALT, Card, Clause, Timing
from lnoe_gui.last_night.model.rule import RULES, Rule, Source, Use
from lnoe_gui.last_night.model.state import ZOMBIES
from lnoe_gui.last_night.model.table import Table

_WEAPONS = {"Hand Weapon", "Ranged Weapon"}


def rule_of(card: Card) -> Rule:
    """Of a card that has been checked."""
    keywords = keywords_of(card)
    decks = {"upgrade": card.deck or "zombie", "weapon": "grave-weapons"}
    rule = Rule(
        card.id,
        card.title,
        card.kind,
        card.text or text_of(card, [RULES[other].title for other in card.ignores]),
        card.side,
        card.copies.by_deck() if card.kind in DEALT else {},
        keywords,
        when_of(card),
        reach=max((clause.range for clause in card.effects if clause.verb in SHOTS), default=0),
        counts_as_weapon=card.kind == "item" and bool(_WEAPONS & {*keywords}) and not card.light,
        hands=1 + ("Two-Handed" in keywords),
        uses=card.tokens,
        deck=decks.get(card.kind, ""),
        boost=(card.boost.price, boost_text(card.boost, card.effects[0].do[0]))
        if card.boost
        else (0, ""),
        repeats=card.repeats,
        ignores=card.ignores,
        marker=card.marker,
        house=card.house,
        design=card,
    )
    for clause in card.effects:
        _hook(rule, card, clause, False if card.boost else None)
        if card.boost:
            _hook(rule, card, card.boost.of(clause), True)
    return rule


def keywords_of(card: Card) -> tuple[str, ...]:
    """Those given, and those that other rules look for on a card with such effects."""
    clauses, is_zombies = card.effects, card.side == ZOMBIES
    implied = {
        "Ranged Weapon": any(clause.verb in SHOTS for clause in clauses),
        "Fight": is_zombies and card.kind == "event" and any("fight" in c.when for c in clauses),
        "Remains in Play": any(clause.lasts == "in-play" for clause in clauses),
        "Once": card.kind == "upgrade" and any(clause.price == "discard" for clause in clauses),
    }
    return tuple(dict.fromkeys((*(word for word in implied if implied[word]), *card.keywords)))


def _hook(rule: Rule, card: Card, clause: Clause, boosted: bool | None) -> None:
    """`boosted` says which state of an upgrade the clause is for."""

    def holds(source: Source) -> bool:
        if clause.lasts:
            return source.effect is not None and not boosted
        return source.effect is None and (boosted is None or source.boosted == boosted)

    for deed in clause.do if clause.is_standing or clause.lasts else ():
        hold(rule, clause, deed, holds)
    if clause.ends:
        end_on(rule, clause.ends)
    for timing in () if clause.is_standing else clause.when:
        _hook_use(rule, Usage(card, clause, timing), timing, card.works_unasked(clause), boosted)


def _hook_use(
    rule: Rule, usage: Usage, timing: Timing, is_unasked: bool, boosted: bool | None
) -> None:
    def offer(t: Table, source: Source, moment: Any) -> Iterable[Use]:
        return usage.offer(t, source, moment) if source.boosted == boosted else ()

    def happen(t: Table, source: Source, moment: Any) -> Flow[None] | None:
        return usage.happen(t, source, moment) if boosted in (None, source.boosted) else None

    if timing == "drawn":
        rule.on_draw(usage.happen)
    elif is_unasked:
        rule.trigger(OCCASIONS[timing].moment)(happen)
    else:
        register: Callable[[Any], Any] = (
            at_any_time(rule) if timing == "any-time" else rule.offer(OCCASIONS[timing].moment)
        )
        register(usage.offer if boosted is None else offer)
