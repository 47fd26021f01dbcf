"""Moving cards between decks, hands, discards and play."""

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.events import DECK, DISCARD, IN_PLAY, TABLE, Spot
from lnoe_gui.last_night.model.rule import Source
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Effect, Side, Until
from lnoe_gui.last_night.model.table import Table


def move_card(
    t: Table, card: str, source: Spot, target: Spot, rule: str = "", *, shown: bool = False
) -> None:
    side = t.rules[card].side
    # What the scenario has the Heroes look for is shown as soon as they keep it.
    face_up = target.pile == "hand" and (shown or card in t.derived.search_items)
    t.emit(ev.CardMoved(side, card, source, target, rule, face_up))
    if target.pile == "item" and t.progress.trail:
        t.progress.late_items.append(target.item)
    if target.pile == "deck":
        t.world.decks[side][-1] = card


def shuffle(t: Table, side: Side, *, discards: bool = False) -> None:
    deck = t.world.decks[side]
    cards = deck + t.world.discards[side] if discards else list(deck)
    t.emit(ev.Shuffled(side, discards))
    t.state.dice.shuffle(cards)
    deck[:] = cards


def mill_hero_deck(t: Table, count: int, rule: str) -> None:
    """Discard from the top of the Hero deck for a Zombie card, which wins if it empties it."""
    deck = t.world.decks[HEROES]
    for _ in range(min(count, len(deck))):
        move_card(t, deck[-1], DECK, DISCARD, rule)
    if not deck:
        t.finish(ZOMBIES, "The Hero deck has run out: the town has nothing left to give.")


def begin_effect(
    t: Table,
    source: Source,
    until: Until = "cancelled",
    *,
    figure: int | None = None,
    site: int | None = None,
    zone: int | None = None,
    beyond: int | None = None,
) -> None:
    """Keep a played card working. It leaves the table only if it remains in play."""
    effect = Effect(t.new_id(), source.rule.id, source.seat, until, figure, site, zone, beyond)
    if effect.remains and source.rule.copies:
        source.kept = True
        move_card(t, effect.card, TABLE, IN_PLAY)
    t.emit(ev.EffectBegan(effect))


def end_effect(t: Table, effect: Effect) -> None:
    t.emit(ev.EffectEnded(effect))
    # A Grave Weapon that remained in play is of neither side's deck.
    if effect.remains and t.rules[effect.card].copies:
        move_card(t, effect.card, IN_PLAY, DISCARD)


def expire_effects(t: Table, until: Until) -> None:
    for effect in tuple(t.world.effects):
        if effect.until == until:
            end_effect(t, effect)
