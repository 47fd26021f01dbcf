"""Using an effect: on whom, at what cost, with what roll, and for how long."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from lnoe_gui.engine.decision import Flow
from lnoe_gui.last_night.actions import fight_dice as dice
from lnoe_gui.last_night.actions.items import break_test, discard_item, spend_use
from lnoe_gui.last_night.actions.piles import begin_effect
from lnoe_gui.last_night.actions.shooting import has_a_target
from lnoe_gui.last_night.definitions.vocabulary.deeds import WAYS, Chance
from lnoe_gui.last_night.definitions.vocabulary.grammar import SHOTS, is_personal, picks_a_hero
from lnoe_gui.last_night.definitions.vocabulary.phrases import lasting_label
from lnoe_gui.last_night.definitions.vocabulary.shots import ways_to_shoot
from lnoe_gui.last_night.definitions.vocabulary.timings import OCCASIONS, Occasion, is_met, reaches
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.card import Card, Clause, Deed, Timing, Verb
from lnoe_gui.last_night.model.hooks import Fighting, Lull
from lnoe_gui.last_night.model.rule import Action, Source, Use, run
from lnoe_gui.last_night.model.state import HORDE, ZOMBIES, Figure, Until
from lnoe_gui.last_night.model.table import Table
from lnoe_gui.words import mid_sentence

Offer = Callable[[Table, Source, Any], Iterable[Use]]

_MODES: dict[Verb, str] = {"hero-dice": "die", "reroll-zombie": "reroll"}
"""Saves hold these in their answers. Any other verb is its own mode."""
_FIGHT_VERBS: tuple[Verb, ...] = ("hero-dice", "zombie-dice", "win-ties", "any-win-kills")
_AS_DRAWN = Occasion(Lull)


class Usage:
    """One clause at one of its timings, with all that can be worked out before a game."""

    def __init__(self, card: Card, clause: Clause, timing: Timing) -> None:
        self._card, self._clause, self._timing = card, clause, timing
        _, self._is_now, self._subject_of = OCCASIONS.get(timing, _AS_DRAWN)
        self._picks = picks_a_hero(card, clause)
        self._is_personal = is_personal(card, clause)
        self._is_open = clause.target in ("any", "all") and not (clause.heroes or clause.only)
        self._mode = _MODES.get(clause.verb, clause.verb) if len(card.choices) > 1 else ""
        self._is_fight_card = card.side == ZOMBIES and card.kind == "event" and timing == "fight"
        self._is_plain = not (clause.cost or clause.roll or clause.once or clause.label)
        self._is_plain &= bool(clause.lasts) or len(clause.do) == 1
        self._ways = self._lasting if clause.lasts else WAYS.get(clause.verb, _shoot)

    def offer(self, t: Table, source: Source, moment: Any) -> Iterable[Use]:
        if self._is_now and not self._is_now(t, source, moment):
            return ()
        return self._uses(t, source, moment)

    def happen(self, t: Table, source: Source, moment: Any = None) -> Flow[None]:
        """Do it unasked, if it can be done."""
        for use in () if source.effect else self.offer(t, source, moment):
            yield from run(use.action)
            return

    def _uses(self, t: Table, source: Source, moment: Any) -> Iterator[Use]:
        clause = self._clause
        if clause.once == "turn" and source.rule.id in source.hero.marks:
            return
        subjects: Iterable[Figure | None]
        if self._subject_of:
            subjects = (self._subject_of(t, moment),)
        else:
            subjects = t.heroes if self._picks else (source.holder,)
        for subject in subjects:
            if subject and not (self._is_open or self._suits(t, source, moment, subject)):
                continue
            chance = Chance(t, source, clause, moment, subject)
            if clause.cost and not _can_pay(chance):
                continue
            for use in self._ways(chance, clause.do[0]):
                if not self._is_plain and clause.verb not in SHOTS:
                    _add_terms(chance, use)
                if self._picks and subject and use.effect is None:
                    use.target = subject.id
                if self._timing == "turn-start" and clause.lasts != "round":
                    use.pressing = moment.before == ("heroes" if chance.is_heroic else "horde")
                if self._is_fight_card:
                    use.once = "Fight"
                use.mode = use.mode or self._mode
                yield use

    def _suits(self, t: Table, source: Source, moment: Any, subject: Figure) -> bool:
        """The condition of an effect that lasts is for as long as it does, not for playing it."""
        clause = self._clause
        zone, foe = (
            (moment.zone, moment.zombie) if self._timing == "fight" else (subject.zone, None)
        )
        if clause.lasts and clause.target == "all":
            return True
        return reaches(t, source, clause, subject, zone, foe) and (
            bool(clause.lasts) or is_met(t, clause, subject, zone, moment)
        )

    def _lasting(self, c: Chance, _: Deed) -> Iterable[Use]:
        hero = c.subject if self._is_personal else None
        label = lasting_label(c.clause, c.t.name(hero) if hero else "")
        is_fight = self._timing == "fight"
        if is_fight:
            pressing = any(use.pressing for use in _at_once(c))
        else:
            pressing = self._timing in ("before-fight", "bite", "turn-start") or _is_due(c)
        return (Use(label, partial(_begin, c, hero, is_fight), pressing),)


def _shoot(c: Chance, _: Deed) -> Iterator[Use]:
    return ways_to_shoot(c)


# Lasting


def _begin(c: Chance, hero: Figure | None, is_fight: bool) -> Flow[None]:
    if hero and not hero.on_board:
        return
    until: Until = "cancelled" if c.clause.lasts == "in-play" else "turn-end"
    if c.clause.lasts == "round":
        until = "hero-turn" if c.is_heroic else "zombie-turn"
    begin_effect(c.t, c.source, until, figure=hero.id if hero else None)
    for use in _at_once(c) if is_fight else ():
        yield from run(use.action)


def _at_once(c: Chance) -> Iterator[Use]:
    """What an effect that begins in a fight does to the dice on the table."""
    clause, t = c.clause, c.t
    has_keyword = not clause.heroes or t.has_keyword(c.figure, *clause.heroes)
    if has_keyword and is_met(t, clause, c.figure, c.figure.zone):
        for deed in (deed for deed in clause.do if deed.verb in _FIGHT_VERBS):
            uses = list(WAYS[deed.verb](c, deed))
            if deed.verb == "win-ties" and not uses:
                uses = [Use("", partial(dice.win_ties, t, c.rule))]
            yield from uses


def _is_due(c: Chance) -> bool:
    """Whether this is the last lull before what the effect changes."""
    lull, verb = c.moment, c.clause.verb
    if not isinstance(lull, Lull) or "fight" in c.clause.when:
        return False
    if lull.hero is None or (c.clause.target != "all" and lull.hero is not c.subject):
        return False
    if verb in ("aim", "reach"):
        return lull.before in ("shot", "turn-end") and has_a_target(c.t, lull.hero)
    return lull.before == ("fight" if verb in (*_FIGHT_VERBS, "break-tests") else "move")


# Costs and rolls


def _payer(c: Chance) -> int:
    return (c.source.holder or c.figure).id if c.is_heroic else HORDE


def _can_pay(c: Chance) -> bool:
    cost = c.clause.cost
    return not cost or cost.price != "experience" or c.t.experience(_payer(c)) >= cost.amount


def _add_terms(c: Chance, use: Use) -> None:
    clause, source = c.clause, c.source
    later = [way for deed in _later(clause) for way in WAYS[deed.verb](c, deed)]
    words = ", then ".join([use.label, *(mid_sentence(way.label) for way in later)])
    words += f" on {clause.roll}+" if clause.roll else ""
    if clause.cost and clause.price == "experience":
        words += f", for {clause.cost.amount} experience"
    use.label = _told(c, clause.label) or words
    use.pressing |= any(way.pressing for way in later)
    use.action = partial(_carry_out, c, use.action)
    if clause.once == "fight":
        use.once = f"item {source.item.id}" if source.item else source.rule.id


def _later(clause: Clause) -> tuple[Deed, ...]:
    return () if clause.lasts else clause.do[1:]


def _told(c: Chance, words: str) -> str:
    figure = c.subject or c.source.holder
    return words.replace("{hero}", c.t.name(figure) if figure else "")


def _carry_out(c: Chance, first: Action) -> Flow[None]:
    t, clause, source = c.t, c.clause, c.source
    if clause.once == "turn":
        t.mark(source.hero, c.rule.id)
    _pay(c)
    passed, failed = _told(c, clause.passed or "It works"), _told(c, clause.failed or "It fails")
    roller = source.holder or c.subject
    if not clause.roll or t.check(c.rule.side, c.rule, clause.roll, passed, failed, roller):
        yield from run(first)
        for deed in _later(clause):
            is_over = isinstance(c.moment, Fighting) and c.moment.closed
            for way in () if is_over else list(WAYS[deed.verb](c, deed)):
                yield from run(way.action)
    if clause.cost and clause.price == "break":
        yield from break_test(t, source.hero, source.carried, clause.cost.amount)


def _pay(c: Chance) -> None:
    t, source, cost = c.t, c.source, c.clause.cost
    match cost and cost.price:
        case "discard" if source.upgrade:
            t.emit(ev.UpgradeLost(source.upgrade))
        case "discard":
            discard_item(t, source.hero, source.carried, c.rule.id)
        case "token":
            spend_use(t, source.hero, source.carried)
        case "experience" if cost:
            # A response to the card may have spent some since.
            t.change_experience(_payer(c), -min(cost.amount, t.experience(_payer(c))))
