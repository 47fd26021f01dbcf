"""Whether a card's words make a rule that can be played. Each fault names its key."""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from lnoe_gui.errors import InputError
from lnoe_gui.last_night.definitions.vocabulary.grammar import (
    CONDITION_NEEDS,
    COST_AMOUNTS,
    LASTING,
    ONLY_FOR,
    OPEN,
    SHOTS,
    VERBS,
    is_personal,
)
from lnoe_gui.last_night.definitions.vocabulary.wording import text_of
from lnoe_gui.last_night.model.card import (
    DEALT,
    EVERY_CARD,
    Card,
    CardKind,
    Clause,
    Copies,
    Deed,
    Target,
    Timing,
)
from lnoe_gui.last_night.model.catalogue import is_python, shipped_rules
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.model.state import ACTED, HELD, HEROES, ZOMBIES
from lnoe_gui.lenient_toml import quoted
from lnoe_gui.words import listed

MOST_EFFECTS = 3
MOST_DEEDS = 3
MOST_KEYWORDS = 4
LONGEST = {"title": 40, "text": 200, "note": 120, "keywords": 20}
"""In characters."""
IGNORABLE = ("lights-out", "locked-door")
_LONGEST_PHRASE = 40
_IN_A_FIGHT: set[Timing] = {"fight", "fight-card"}
_SAME_MOMENT: tuple[set[Timing], ...] = (
    {*OPEN, "before-fight", "instead-of-moving"},
    {"any-time", "fight"},
    {"card", "fight-card"},
)
"""Two of one set would offer the same thing twice."""


def check_card(card: Card) -> None:
    """Its message is worded to follow a file's name."""
    for fault in _card_faults(card):
        raise InputError(fault)
    for number, clause in enumerate(card.effects, 1):
        for fault in _clause_faults(card, clause):
            raise InputError(f"in effects {number}, {fault}")
    for fault in _joint_faults(card):
        raise InputError(fault)


def check_own_card(card: Card) -> None:
    """A player's must also fit beside those that ship, and on the screen."""
    for fault in _own_faults(card):
        raise InputError(fault)
    if is_python(card.id):
        return
    check_card(card)
    if len(text := card.text or text_of(card, card.ignores)) > LONGEST["text"]:
        raise InputError(
            f"its 'effects' take {len(text)} characters to tell, and {LONGEST['text']} fit. "
            "Give it a shorter 'text'."
        )


def _own_faults(card: Card) -> Iterator[str]:
    rules = shipped_rules()
    ours = rules.get(card.id)
    if is_reserved(card.id):
        yield f"the rules already use the id '{card.id}'. Rename the file."
    for key in ("kind", "side") if ours else ():
        if getattr(card, key) != getattr(ours, key):
            yield f"it has the id of {rules[card.id].title}, so '{key}' cannot be changed."
    if card.kind == "weapon" and not ours:
        yield "'kind' cannot be 'weapon': each Grave Weapon has miniatures of its own."
    for key in ("marker", "repeats"):
        if getattr(card, key) not in ("", getattr(ours, key, "")):
            yield f"'{key}' is only for the game's own cards."
    if not card.title:
        yield "'title' cannot be empty."
    for other in set(card.ignores).difference(IGNORABLE):
        yield f"'ignores' can name {_any_of(IGNORABLE)}, not {quoted(other)}."
    if len(card.keywords) > MOST_KEYWORDS:
        yield f"'keywords' has {len(card.keywords)} items, over the limit of {MOST_KEYWORDS}."
    texts = [(key, getattr(card, key)) for key in ("title", "text", "note")]
    texts += [("keywords", word) for word in card.keywords]
    for clause in card.effects:
        texts += [(key, getattr(clause, key)) for key in ("label", "passed", "failed")]
        texts += [("heroes", word) for word in clause.heroes]
        texts += [("do", deed.name) for deed in clause.do]
    for key, text in texts:
        if len(text) > (most := LONGEST.get(key, _LONGEST_PHRASE)):
            yield f"'{key}' has {len(text)} characters, and {most} fit."


def is_reserved(name: str) -> bool:
    ours = shipped_rules().get(name)
    return name in (ACTED, HELD, EVERY_CARD) or bool(ours and not is_a_card(ours))


def is_a_card(rule: Rule) -> bool:
    """Whether a player's file can change it."""
    return rule.kind in get_args(CardKind)


def _any_of(words: Iterable[object]) -> str:
    return listed((f"'{word}'" for word in words), "or")


def _span(amounts: Sequence[int]) -> str:
    return f"from {amounts[0]} to {amounts[-1]}" + ", but not 0" * (amounts[0] < 0)


def _card_faults(card: Card) -> Iterator[str]:
    if card.kind == ("item" if card.side == ZOMBIES else "weapon"):
        yield f"'side' cannot be '{card.side}' for the kind '{card.kind}'."
    if card.kind not in DEALT and card.copies != Copies():
        yield "'copies' is only for an item, an event or an immediate."
    for key in ("tokens", "light", "ignores") if card.kind != "item" else ():
        if getattr(card, key):
            yield f"'{key}' is only for an item."
    is_hero_upgrade = card.kind == "upgrade" and card.side == HEROES
    for key in ("deck", "boost"):
        if is_hero_upgrade != bool(getattr(card, key)):
            yield f"'{key}' is needed by a Hero upgrade, and by nothing else."
    if not card.effects and card.kind != "item":
        yield "it needs 'effects'. Add a line [[effects]], and under it, say, do = \"heal 1\"."
    most = 1 if card.kind in ("immediate", "upgrade") else MOST_EFFECTS
    if len(card.effects) > most:
        yield f"'effects' has {len(card.effects)} items, over this kind's limit of {most}."


def _joint_faults(card: Card) -> Iterator[str]:
    choices = card.choices
    if len({clause.verb for clause in choices}) < len(choices):
        yield "two 'effects' start with the same word. Give one of them a list of timings instead."
    if sum(bool(clause.lasts) for clause in card.effects) > 1:
        yield "only one of its 'effects' can have 'lasts'."
    if sum(deed.verb == "become" for clause in card.effects for deed in clause.do) > 1:
        yield "only one of its 'effects' can be 'become'."
    shots = [clause for clause in choices if clause.verb in SHOTS]
    if len(shots) > 1 or (shots and any(clause.target != "self" for clause in choices)):
        yield "in 'effects', a weapon has one shot, and is otherwise used only on its own Hero."
    if card.tokens and all(clause.price != "token" for clause in card.effects):
        yield "nothing spends its 'tokens'. Give an effect cost = \"token\"."
    if card.boost:
        boosted = card.boost.of(card.effects[0])
        if boosted == card.effects[0] or bool(boosted.roll) != bool(card.effects[0].roll):
            yield "'boost' must change the amount or the roll that its effect has."
        yield from (f"in 'boost', {fault}" for fault in _clause_faults(card, boosted))


def _clause_faults(card: Card, clause: Clause) -> Iterator[str]:
    """Each check may count on those before it."""
    if not 0 < len(clause.do) <= MOST_DEEDS or len({d.verb for d in clause.do}) < len(clause.do):
        yield f"'do' takes 1 to {MOST_DEEDS} different effects."
    for deed in clause.do:
        yield from (f"in 'do', '{deed.verb}' {fault}." for fault in _deed_faults(card, deed))
    yield from _timing_faults(card, clause)
    for deed in clause.do:
        yield from _occasion_faults(card, clause, deed)
    yield from _target_faults(card, clause)
    yield from _filter_faults(card, clause)
    yield from _cost_faults(card, clause)
    yield from _limit_faults(card, clause)


def _deed_faults(card: Card, deed: Deed) -> Iterator[str]:
    grammar = VERBS[deed.verb]
    if card.side not in grammar.sides:
        yield f"is only for the {grammar.sides[0].title()}. Change it, or the card's 'side'"
    if not grammar.amounts and (deed.amount or deed.die):
        yield "takes no number"
    is_rolled = deed.die in grammar.dice and deed.amount in (0, int(deed.verb == "pace"))
    if grammar.amounts and not (is_rolled if deed.die else deed.amount in grammar.amounts):
        dice = "".join(f", or D{sides}" for sides in grammar.dice)
        yield f"takes a number {_span(grammar.amounts)}{dice}"
    if grammar.names in ("cards", "keyword") and not deed.name:
        yield f"is followed by a {'title or a ' * (grammar.names == 'cards')}keyword"
    if card.is_on_a_zombie and not (deed.verb in ("pace", "prevent") or "fight" in grammar.timings):
        yield "is not for a zombie's own powers, which change its fights, wounds and pace"
    if deed.verb == "pace" and not card.is_on_a_zombie:
        yield "is only for a zombie's ability or a Grave Weapon"
    if deed.verb == "start-with" and card.kind != "ability":
        yield "is only for an ability"
    if deed.verb in SHOTS and card.kind != "item":
        yield "is only for an item"
    if deed.verb == "draw" and card.side == ZOMBIES and card.kind != "immediate":
        yield "is only for an immediate on a Zombie card, which could else draw itself for ever"


def _timing_faults(card: Card, clause: Clause) -> Iterator[str]:
    when = clause.when
    if (card.kind == "immediate") != ("drawn" in when):
        yield "'when' is 'drawn' for an immediate, and for nothing else."
    if "always" in when and (clause.lasts or not card.is_kept):
        yield f"'{clause.verb}' needs 'lasts' on a card that is played, and no 'when' of 'always'."
    is_alone = {"always", "drawn", "instead-of-moving"}.intersection(when)
    overlaps = any(len(group.intersection(when)) > 1 for group in _SAME_MOMENT)
    if not when or len(set(when)) < len(when) or overlaps or (is_alone and len(when) > 1):
        yield f"in 'when', {listed(map(repr, when)) or 'nothing'} cannot go together."
    for timing in when:
        if ONLY_FOR.get(timing, card.side) != card.side:
            yield f"in 'when', '{timing}' is only for the {ONLY_FOR[timing].title()}."
        if timing == "instead-of-moving" and not card.is_on_a_hero:
            yield f"in 'when', '{timing}' is only for an item, an ability or an upgrade."
    if clause.lasts and card.is_on_a_zombie:
        yield "'lasts' is not for a zombie's own powers."
    if clause.lasts == "in-play" and card.is_kept:
        yield "'lasts' can be 'in-play' only for an event or an immediate."
    if clause.ends and (clause.lasts != "in-play" or not is_personal(card, clause)):
        yield "'ends' is only for an effect on one Hero that has lasts = \"in-play\"."


def _occasion_faults(card: Card, clause: Clause, deed: Deed) -> Iterator[str]:
    grammar, verb = VERBS[deed.verb], deed.verb
    if clause.lasts and grammar.holds != "lasts":
        yield f"'{verb}' cannot have 'lasts'."
    if clause.is_standing:
        if not grammar.holds:
            yield f"for '{verb}', 'when' must be {_any_of(grammar.timings)}."
        return
    timings = LASTING if clause.lasts else grammar.timings
    if not set(clause.when).issubset(timings):
        usable = [*timings, *["always"] * bool(grammar.holds and card.is_kept and not clause.lasts)]
        or_lasts = ", unless it has 'lasts'" * (grammar.holds == "lasts" and not clause.lasts)
        if not usable:
            yield f"'{verb}' needs 'lasts'." if or_lasts else f"'kind' cannot be '{card.kind}'."
        yield f"for '{verb}', 'when' must be {_any_of(usable)}{or_lasts}."
    if grammar.picks and deed is not clause.do[0]:
        yield f"in 'do', '{verb}' must come first."
    if verb in SHOTS and len(clause.do) > 1:
        yield f"in 'do', '{verb}' must stand alone."
    if verb in ("hero-dice", "zombie-dice") and deed.amount < 0 and "fight" in clause.when:
        yield "dice that have been rolled cannot be taken away. Give it 'lasts' and another 'when'."
    if verb == "move" and deed.amount > 0 and not clause.lasts:
        yield "at a move roll, the 'do' of 'move' can only take away, as in \"move -2\"."


def _target_faults(card: Card, clause: Clause) -> Iterator[str]:
    holds = clause.is_standing or bool(clause.lasts)
    is_private = any(VERBS[d.verb].holds == "always" or d.verb in SHOTS for d in clause.do)
    targets: list[Target]
    if is_private or (card.is_on_a_hero and card.kind == "immediate" and not holds):
        targets = ["self"]
    elif card.is_on_a_zombie:
        is_aura = holds and all(deed.verb == "hero-dice" for deed in clause.do)
        targets = ["self", "near"] if is_aura else ["self"]
    elif card.kind == "immediate":
        targets = ["self", "all"] if card.is_on_a_hero else ["all"] if holds else ["any"]
    else:
        targets = ["self", "near", "others"] if card.is_on_a_hero else []
        targets += ["all"] if clause.is_standing else ["any", "all"] if holds else ["any"]
    if clause.target not in targets:
        yield f"'target' must be {_any_of(targets)} here."
    if clause.verb in SHOTS and not (clause.range and clause.roll):
        yield "a shot needs a 'range' and a 'roll', such as 3 and 4."
    if clause.range and clause.target not in ("near", "others") and clause.verb not in SHOTS:
        yield "'range' is only for a shot, or a 'target' of 'near' or 'others'."


def _filter_faults(card: Card, clause: Clause) -> Iterator[str]:
    is_about_a_figure = any(card.side in VERBS[deed.verb].personal for deed in clause.do)
    is_about_a_figure |= card.is_on_a_hero or {*OPEN, "drawn", "always", "card"}.isdisjoint(
        clause.when
    )
    is_a_zombie = card.side == ZOMBIES and "wound" in clause.when
    needed = CONDITION_NEEDS.get(clause.only) if clause.only else None
    for key in ("heroes", "only"):
        if not getattr(clause, key):
            continue
        if not is_about_a_figure or (is_a_zombie and (key == "heroes" or not needed)):
            yield f"'{key}' is about a Hero, and this effect has none."
        if any(deed.verb in ("become", "pace", "spawn-points") for deed in clause.do):
            yield f"'{key}' cannot go with 'become', 'pace' or 'spawn-points'."
    if needed and clause.when != (needed,):
        yield f"'only' can be '{clause.only}' only with when = \"{needed}\"."


def _cost_faults(card: Card, clause: Clause) -> Iterator[str]:
    if not (cost := clause.cost):
        return
    amounts, price = COST_AMOUNTS[cost.price], cost.price
    if cost.amount not in (amounts or (0,)):
        wanted = f"a number {_span(amounts)}" if amounts else "no number"
        yield f"in 'cost', '{price}' takes {wanted}."
    if {"always", "drawn"}.intersection(clause.when):
        yield "'cost' is only for an effect that a player decides to use."
    if price == "experience":
        if not (card.side == ZOMBIES or card.is_on_a_hero or is_personal(card, clause)):
            yield "in 'cost', there is no Hero to pay the experience."
        if any(deed.verb in ("experience", *SHOTS) for deed in clause.do):
            yield "in 'cost', experience cannot buy experience or a shot."
    elif card.kind != "item" and (price, card.kind) != ("discard", "upgrade"):
        yield f"in 'cost', '{price}' is only for an item."
    if price == "token" and not card.tokens:
        yield "the card needs 'tokens' to spend, such as tokens = 2."
    if price == "break" and not _IN_A_FIGHT.issuperset(clause.when):
        yield "in 'cost', 'break' is only for what is used in a fight."
    if price == "empty" and (clause.verb not in SHOTS or cost.amount >= clause.roll):
        yield "in 'cost', 'empty' is only for a shot, and its number must be below the 'roll'."


def _limit_faults(card: Card, clause: Clause) -> Iterator[str]:
    if clause.roll == 1 or (clause.roll and clause.is_standing):
        yield "'roll' is from 2 to 6, and not for an effect that always holds."
    if clause.once and (clause.is_standing or clause.verb in SHOTS or not card.is_kept):
        yield "'once' is only for the use of an item, an ability or an upgrade, but not a shot."
    if clause.once == "fight" and not _IN_A_FIGHT.issuperset(clause.when):
        yield "'once' can be 'fight' only for what is used in a fight."
    if clause.once == "turn" and not card.is_on_a_hero:
        yield "'once' can be 'turn' only for what a Hero has."
    is_free = card.is_kept and not (clause.cost or clause.once)
    if card.works_unasked(clause):
        if not clause.roll:
            yield f"'{clause.verb}' needs a 'roll', a 'cost' or 'once', or it would never fail."
    elif is_free and not {"always", "shot", "instead-of-moving"}.issuperset(clause.when):
        yield "it needs a 'cost' or 'once', or it could be used without end."
