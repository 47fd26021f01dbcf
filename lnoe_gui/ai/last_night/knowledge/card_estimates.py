"""What a card that is data is for, and what it is worth, from its effects.

What has no role or trick here is judged by looking ahead.
"""

from dataclasses import replace

from lnoe_gui.ai.last_night.estimates.fight_odds import DOUBLES, Change, Trick
from lnoe_gui.ai.last_night.knowledge.card_roles import FULLY, Blow, CardValue, Role, Shot
from lnoe_gui.last_night.definitions.vocabulary.grammar import SHOTS
from lnoe_gui.last_night.model.card import DEALT, Card, Clause, Deed, Verb
from lnoe_gui.last_night.model.state import HEROES

_CHANGES: dict[Verb, Change] = {
    "hero-dice": Change.ADD_HERO_DIE,
    "zombie-dice": Change.ADD_ZOMBIE_DICE,
    "reroll-hero": Change.REROLL_ANY,
    "reroll-one": Change.REROLL_ONE,
    "reroll-zombie": Change.REROLL_ZOMBIE,
    "raise-hero": Change.RAISE_HERO,
    "lower-hero": Change.LOWER_HERO,
    "raise-zombie": Change.RAISE_ZOMBIE,
    "win-ties": Change.WIN_TIE,
}
_HERO_ROLES: dict[Verb, Role] = {
    "heal": Role.HEAL,
    "heal-fully": Role.HEAL,
    "prevent": Role.SHIELD,
    "kill": Role.FINISH,
    "draw": Role.DRAW,
    "keep": Role.RELOAD,
    "experience": Role.TEACH,
}
_INSTEAD_OF_MOVING = {Role.HEAL: Role.NURSE, Role.DRAW: Role.RAID}
_ZOMBIE_ROLES: dict[Verb, Role] = {
    "advance": Role.SURGE,
    "move": Role.TRIP,
    "reroll-move": Role.TRIP,
    "spawn": Role.ALWAYS,
    "experience": Role.ALWAYS,
    "mill": Role.ALWAYS,
}
_WORTH: dict[Verb, int] = {
    "kill": 55,
    "prevent": 55,
    "heal-fully": 50,
    "heal": 45,
    "keep": 45,
    "call-off": 45,
    "cancel": 45,
    "nudge": 45,
    "slay-on-six": 27,
    "slay-on-doubles": 20,
    "draw": 45,
    "no-search": 15,
    "spoil-search": 28,
    "reroll-hero": 28,
    "lower-hero": 24,
    "raise-zombie": 24,
    "disarm": 22,
    "reroll-zombie": 15,
    "reroll-one": 13,
    **dict.fromkeys(("move", "reroll-move", "reach", "break-tests", "become", "mill"), 10),
}
"""Of one use at its least amount, in hundredths of a zombie killed."""
_USUAL_WORTH = 20
_HIT_WORTH = 40
_MOST_USES = 6
_USES_IF_IT_HOLDS = 3
_USES_IF_IN_PLAY = 1.5
_FEROCITY: dict[Verb, float] = {"zombie-dice": 0.19, "hero-dice": -0.17}
"""The wounds that each die adds to an ordinary fight."""
_TRICK_FEROCITY = 0.16


def estimate(card: Card) -> CardValue:
    value = _what_it_does(card)
    worths = [_worth(card, clause) for clause in card.effects]
    worth = max(0, round(max(worths) if card.kind == "event" else sum(worths)))
    is_zombies = card.side != HEROES
    # A trick's harm is worked out from the dice on the table.
    menace = 2 * worth if is_zombies and card.kind in DEALT and not value.trick else 0
    if card.kind == "ability" and is_zombies:
        # As a Grave Dead's, it is counted in ordinary zombies.
        worth += 100
    elif card.kind in (("immediate", "weapon") if is_zombies else ("ability", "upgrade")):
        worth = 0
    return replace(
        value,
        worth=(worth if card.worth is None else card.worth) / 100,
        menace=(menace if card.menace is None else card.menace) / 100,
    )


def _chance(clause: Clause) -> float:
    return (7 - clause.roll) / 6 if clause.roll else 1.0


def _lost(card: Card, clause: Clause) -> float:
    """The chance that one use is an item's last."""
    if clause.cost and clause.price in ("break", "empty"):
        return clause.cost.amount / 6
    return 1 / card.tokens if clause.price == "token" else float(clause.price == "discard")


def _count(deed: Deed) -> int:
    return deed.amount + deed.die // 2


def _worth(card: Card, clause: Clause) -> float:
    once = sum(_WORTH.get(d.verb, _USUAL_WORTH) * max(1, abs(_count(d))) ** 0.6 for d in clause.do)
    uses = _USES_IF_IN_PLAY if clause.lasts == "in-play" else 1.0
    if clause.verb in SHOTS:
        once = _HIT_WORTH * (1.5 if clause.verb == "shoot-to-kill" else 1) * (6 + clause.range) / 9
        uses = 1 / max(1 / _MOST_USES, _lost(card, clause))
    elif card.is_kept:
        uses = 1 / max(1 / _USES_IF_IT_HOLDS, _lost(card, clause))
    is_narrow = bool(clause.heroes or clause.price == "experience")
    worth: float = once * uses * _chance(clause) * (0.7 if is_narrow else 1)
    return -worth if card.side == HEROES and _is_a_burden(clause.do[0]) else worth


def _is_a_burden(deed: Deed) -> bool:
    """To the Heroes."""
    if deed.verb in ("cannot-use", "no-search"):
        return True
    return (deed.amount < 0) != (deed.verb == "zombie-dice")


def _what_it_does(card: Card) -> CardValue:
    value = CardValue()
    for clause in card.effects:
        if clause.is_standing or card.works_unasked(clause):
            value = _with_what_holds(value, card, clause)
        else:
            value = _with_what_is_used(value, card, clause)
    # An option is weighed by its card, so a card with two uses of one sort gets neither.
    fought = [c for c in card.choices if "fight" in c.when]
    tricks = [c for c in fought if c.verb not in ("call-off", "nudge")]
    others = [c for c in card.choices if c.when != ("fight",) and c.verb not in ("cancel", *SHOTS)]
    if len(fought) == 1 and fought[0].verb == "call-off" and len(card.choices) == 1:
        value = replace(value, calls_off=_chance(fought[0]))
    if len(tricks) == 1 and (tricks[0].verb != "raise-hero" or len(fought) == 1):
        value = replace(value, trick=_trick(card, tricks[0]))
    if len(others) == 1:
        value = _with_its_role(value, card, others[0])
    if card.is_on_a_zombie and value.trick:
        value = replace(value, ferocity=round(value.ferocity + _TRICK_FEROCITY, 2))
    return value


def _with_what_holds(value: CardValue, card: Card, clause: Clause) -> CardValue:
    for deed in clause.do:
        if deed.verb == "prevent" and clause.only in (None, "no-explosive"):
            value = replace(value, soaks=_chance(clause))
        elif deed.verb in ("slay-on-six", "slay-on-doubles"):
            value = replace(value, slays_on=6 if deed.verb == "slay-on-six" else DOUBLES)
        elif deed.verb == "pace":
            value = replace(value, hastens=True)
        elif deed.verb in _FEROCITY and clause.target in ("near", "others"):
            value = replace(value, aura=clause.range)
        elif deed.verb in _FEROCITY and card.is_on_a_zombie:
            value = replace(value, ferocity=value.ferocity + _FEROCITY[deed.verb] * deed.amount)
    return value


def _with_what_is_used(value: CardValue, card: Card, clause: Clause) -> CardValue:
    lost = _lost(card, clause) if card.kind == "item" else 0.0
    if clause.verb in SHOTS:
        return replace(value, shot=Shot(_chance(clause), lost, kills=clause.verb != "shoot"))
    if clause.verb == "cancel" and not {"card", "fight-card"}.isdisjoint(clause.when):
        value = replace(value, cancels=_chance(clause))
    if clause.verb == "draw" and card.side != HEROES:
        value = replace(value, blow=Blow.REFILL)
    return replace(
        value,
        breaks=max(value.breaks, lost),
        mills=value.mills + sum(deed.amount for deed in clause.do if deed.verb == "mill"),
        ends_on_a_win=value.ends_on_a_win or clause.ends == "win",
    )


def _trick(card: Card, clause: Clause) -> Trick | None:
    """None for what the odds of a fight cannot follow, or what works against its owner."""
    first, *rest = clause.do
    lethal = any(deed.verb == "any-win-kills" for deed in clause.do)
    helps_heroes = first.verb in ("hero-dice", "win-ties")
    is_one_sided = helps_heroes or first.verb == "zombie-dice"
    if first.verb not in _CHANGES or (is_one_sided and helps_heroes != (card.side == HEROES)):
        return None
    amount = max(1, first.amount)
    if first.verb == "reroll-zombie":
        amount += sum(deed.amount for deed in rest if deed.verb == "zombie-dice")
    breaks_on = clause.cost.amount if clause.cost and clause.price == "break" else 6
    return Trick(_CHANGES[first.verb], amount, lethal, 0.0 if clause.once else (6 - breaks_on) / 6)


def _with_its_role(value: CardValue, card: Card, clause: Clause) -> CardValue:
    deed = clause.do[0]
    amount = FULLY if deed.verb == "heal-fully" else _count(deed)
    if clause.lasts:
        return replace(value, role=_lasting_role(card, clause))
    if card.side != HEROES:
        role = _ZOMBIE_ROLES.get(deed.verb, Role.SEIZE)
        is_a_bite = deed.verb == "disarm" and clause.when == ("bite",)
        return replace(value, role=Role.DISARM if is_a_bite else role, amount=max(0, amount))
    role = _HERO_ROLES[deed.verb]
    if clause.when == ("instead-of-moving",):
        is_a_rest = deed.verb == "heal-fully" and clause.target == "self"
        role = Role.REST if is_a_rest else _INSTEAD_OF_MOVING[role]
    needs = deed.name if deed.verb == "keep" else ""
    return replace(value, role=role, amount=amount, needs=needs, works=_chance(clause))


def _lasting_role(card: Card, clause: Clause) -> Role | None:
    if card.side == HEROES:
        if _is_a_burden(clause.do[0]) or "fight" in clause.when:
            return None
        return Role.ALWAYS if clause.lasts == "in-play" else Role.SEIZE
    if clause.lasts == "in-play":
        return Role.CURSE
    is_frenzy = clause.verb == "zombie-dice" and clause.when == ("turn-start",)
    return Role.FRENZY if is_frenzy else Role.SEIZE
