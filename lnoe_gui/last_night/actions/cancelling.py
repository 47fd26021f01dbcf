"""Cancelling a card as it is played, or one that remains in play."""

from collections.abc import Callable, Iterator
from functools import partial

from lnoe_gui.last_night.actions.any_time import AnyTime, is_endangered
from lnoe_gui.last_night.actions.fight_dice import another_die_could_help
from lnoe_gui.last_night.actions.piles import end_effect
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.hooks import Playing
from lnoe_gui.last_night.model.rule import Rule, Source, Use
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Effect
from lnoe_gui.last_night.model.table import Table, Value


def is_zombie_card(card: Rule) -> bool:
    return card.side == ZOMBIES


def cancels(
    t: Table,
    rule: Rule,
    moment: Playing | AnyTime,
    reaches: Callable[[Rule], bool] = is_zombie_card,
) -> Iterator[Use]:
    """The card being played, or at any other time each card that remains in play."""
    if isinstance(moment, Playing):
        card = t.rules[moment.card]
        if reaches(card):
            action = partial(cancel_play, t, rule, moment)
            yield Use(f"Cancel {card.title}", action, pressing=True, mode="cancel")
        return
    for effect in t.world.effects:
        if effect.remains and reaches(t.rules[effect.card]):
            yield Use(
                f"Cancel {t.rules[effect.card].title}{_where(t, effect)}",
                partial(_cancel_effect, t, rule, effect),
                _is_about_to_tell(t, effect, moment),
                mode="cancel",
                effect=effect.id,
                site=effect.site,
                target=effect.figure,
            )


def _is_about_to_tell(t: Table, effect: Effect, moment: AnyTime) -> bool:
    """Whether this is the last chance to stop a card in play from doing something."""
    card, victim = t.rules[effect.card], t.world.figures.get(effect.figure or -1)
    source = Source(card, effect.seat, effect=effect)
    if victim and hooks.WoundLanding in card.triggers:
        return is_endangered(t, moment, victim)
    if isinstance(moment, hooks.Fighting):
        extra = hooks.ExtraDice(HEROES, moment.hero, moment.zone, moment.zombie)
        return (_part(t, source, extra) or 0) < 0 and another_die_could_help(t, HEROES)
    if not moment.is_brief:
        return False
    if moment.before == "next-turn":
        return t.world.side == HEROES and t.world.sun > 1 and hooks.TurnStarting in card.triggers
    if moment.before == "spawn":
        return hooks.ExtraPits in card.modifiers
    if moment.before == "move" and (hero := moment.hero):
        can_search = t.building_at(hero.zone) is not None
        bars = (hooks.MoveBarred(hero), *([hooks.SearchBarred(hero)] if can_search else []))
        return any(_part(t, source, bar) for bar in bars)
    return False


def _part(t: Table, source: Source, quantity: hooks.Quantity[Value]) -> Value | None:
    modifier = source.rule.modifiers.get(type(quantity))
    return modifier(t, source, quantity) if modifier else None


def _where(t: Table, effect: Effect) -> str:
    if effect.site is not None:
        return f" ({t.board.sites[effect.site].name})"
    return "" if effect.figure is None else f" ({t.name(t.world.figures[effect.figure])})"


def cancel_play(t: Table, rule: Rule, playing: Playing) -> None:
    playing.closed = True
    t.emit(ev.CardCancelled(playing.card, rule.id))


def _cancel_effect(t: Table, rule: Rule, effect: Effect) -> None:
    if effect in t.world.effects:
        t.emit(ev.CardCancelled(effect.card, rule.id))
        end_effect(t, effect)
