"""Cancelling a card as it is played, or one that remains in play."""

from collections.abc import Callable, Iterator
from functools import partial

from lnoe_gui.last_night import events as ev
from lnoe_gui.last_night.hooks import Lull, Playing
from lnoe_gui.last_night.piles import end_effect
from lnoe_gui.last_night.rule import RULES, Rule, Use
from lnoe_gui.last_night.state import ZOMBIES, Effect
from lnoe_gui.last_night.table import Table


def is_zombie_card(card: Rule) -> bool:
    return card.side == ZOMBIES


def cancels(
    t: Table, rule: Rule, moment: Playing | Lull, reaches: Callable[[Rule], bool] = is_zombie_card
) -> Iterator[Use]:
    """The card being played, or in a lull each card that remains in play."""
    if isinstance(moment, Playing):
        card = RULES[moment.card]
        if reaches(card):
            action = partial(cancel_play, t, rule, moment)
            yield Use(f"Cancel {card.title}", action, pressing=True, mode="cancel")
        return
    for effect in t.world.effects:
        if effect.remains and reaches(RULES[effect.card]):
            yield Use(
                f"Cancel {RULES[effect.card].title}{_where(t, effect)}",
                partial(_cancel_effect, t, rule, effect),
                mode="cancel",
                effect=effect.id,
                site=effect.site,
                target=effect.figure,
            )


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
