"""The effects that hold: always, or from when they are played until they end."""

from collections.abc import Callable
from typing import Any

from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.bout import has_doubles
from lnoe_gui.last_night.actions.entering import take_starting_item
from lnoe_gui.last_night.actions.fight import current_bout, standing_in
from lnoe_gui.last_night.actions.piles import end_effect
from lnoe_gui.last_night.actions.responses import why_item_is_barred
from lnoe_gui.last_night.definitions.vocabulary.phrases import amount_of
from lnoe_gui.last_night.definitions.vocabulary.timings import is_met, reaches
from lnoe_gui.last_night.model import hooks
from lnoe_gui.last_night.model.card import Clause, Deed, Ending, Verb
from lnoe_gui.last_night.model.catalogue import names_card
from lnoe_gui.last_night.model.rule import Rule, Source
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Figure
from lnoe_gui.last_night.model.table import Table

Modifier = Callable[[Table, Source, Any], Any]

_NUMBERS: dict[Verb, type[hooks.HeroQuantity[Any]]] = {
    "move": hooks.MoveBonus,
    "aim": hooks.HitBonus,
    "reach": hooks.RangeBonus,
    "break-tests": hooks.BreakBonus,
    "look": hooks.DrawChoices,
}
_GRANTS: dict[Verb, type[hooks.HeroQuantity[Any]]] = {
    "win-ties": hooks.WinsTies,
    "any-win-kills": hooks.KillsOnAnyWin,
    "become": hooks.ExtraKeywords,
}


def hold(rule: Rule, clause: Clause, deed: Deed, applies: Callable[[Source], bool]) -> None:
    """Hook one deed into its quantity, for the sources to which this clause applies."""

    def is_for(t: Table, s: Source, hero: Figure, zone: int, foe: Figure | None = None) -> bool:
        if not applies(s):
            return False
        if s.effect and s.effect.figure is not None:
            return s.effect.figure == hero.id and is_met(t, clause, hero, zone)
        return reaches(t, s, clause, hero, zone, foe) and is_met(t, clause, hero, zone)

    def part(value: object) -> Modifier:
        return lambda t, s, asked: value if is_for(t, s, asked.hero, asked.hero.zone) else None

    def moves(t: Table, source: Source, move: hooks.MoveBonus) -> int | None:
        return deed.amount if is_for(t, source, move.hero, move.start) else None

    def rolls(t: Table, source: Source, extra: hooks.ExtraDice) -> int | None:
        if (extra.side == HEROES) != (deed.verb == "hero-dice"):
            return None
        is_given = is_for(t, source, extra.hero, standing_in(t, extra), extra.zombie)
        return deed.amount if is_given and not _is_barred(t, source) else None

    def bars_an_item(t: Table, source: Source, barred: hooks.ItemBarred) -> str | None:
        hero, card = barred.hero, t.rules[barred.item.card]
        if not (is_for(t, source, hero, hero.zone) and names_card(deed.name, card)):
            return None
        use = "fire" if card.reach else "use"
        return source.rule.heading(f"{t.name(hero)} cannot {use} the {card.title}.")

    def bars_a_search(t: Table, source: Source, search: hooks.SearchBarred) -> str | None:
        if not is_for(t, source, search.hero, search.hero.zone):
            return None
        why = (
            "must beat a zombie before Searching again" if clause.ends == "win" else "cannot Search"
        )
        return source.rule.heading(f"{t.name(search.hero)} {why}.")

    def slays(t: Table, source: Source, landed: hooks.DiceLanded) -> None:
        fight = landed.fight
        if fight.closed or not is_for(t, source, fight.hero, fight.zone) or _is_barred(t, source):
            return
        is_six = deed.verb == "slay-on-six"
        if dice.sixes(t, HEROES) if is_six else has_doubles(current_bout(t), HEROES):
            if source.item:
                t.progress.served[source.item.id] = fight.hero.id
            dice.call_off(t, source.rule, slain=1)

    def equips(t: Table, source: Source, entering: hooks.Entering) -> None:
        if is_for(t, source, entering.hero, entering.hero.zone):
            take_starting_item(t, entering.hero, deed.name, source.rule.id)

    match deed.verb:
        case "hero-dice" | "zombie-dice":
            rule.modify(hooks.ExtraDice)(rolls)
        case "move":
            rule.modify(hooks.MoveBonus)(moves)
        case "cannot-use":
            rule.modify(hooks.ItemBarred)(bars_an_item)
        case "no-search":
            rule.modify(hooks.SearchBarred)(bars_a_search)
        case "slay-on-six" | "slay-on-doubles":
            rule.trigger(hooks.DiceLanded)(slays)
        case "start-with":
            rule.trigger(hooks.Entering)(equips)
        case "spawn-points":
            rule.modify(hooks.SpawnBonus)(lambda _t, s, _asked: deed.amount if applies(s) else None)
        case "pace":
            pace = amount_of(deed)
            rule.modify(hooks.Pace)(lambda _t, s, asked: pace if s.is_on(asked.zombie) else None)
        case verb if verb in _NUMBERS:
            rule.modify(_NUMBERS[verb])(part(deed.amount))
        case verb:
            rule.modify(_GRANTS[verb])(part(deed.name or True))


def _is_barred(t: Table, source: Source) -> bool:
    return bool(source.item and why_item_is_barred(t, source.hero, source.item))


def _has_won(_: Table, over: hooks.FightOver) -> Figure | None:
    return None if over.outcome in ("hero-wounded", "cancelled") else over.fight.hero


def _has_company(t: Table, starting: hooks.HeroStarting) -> Figure | None:
    return starting.hero if len(t.heroes_in(starting.hero.zone)) > 1 else None


_ENDINGS: dict[Ending, dict[type[hooks.Moment], Callable[[Table, Any], Figure | None]]] = {
    "company": {hooks.HeroStarting: _has_company},
    "win": {
        hooks.FightOver: _has_won,
        hooks.FigureKilled: lambda _, killed: killed.by if killed.figure.side == ZOMBIES else None,
    },
    "search": {hooks.SearchMade: lambda _, search: search.hero},
    "wound": {hooks.WoundTaken: lambda _, taken: taken.figure},
}
"""The moments that may end a card in play, each with the Hero for whom it does."""


def end_on(rule: Rule, ending: Ending) -> None:
    def end(t: Table, source: Source, moment: hooks.Moment) -> None:
        if source.is_on(_ENDINGS[ending][type(moment)](t, moment)):
            end_effect(t, source.in_play)

    for moment in _ENDINGS[ending]:
        rule.trigger(moment)(end)
