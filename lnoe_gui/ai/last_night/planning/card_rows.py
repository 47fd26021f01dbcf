"""Cards and figures as the sketch's numbers, worked out from what `normal` knows of them."""

from collections.abc import Iterable
from functools import lru_cache
from math import prod
from typing import NamedTuple

from lnoe_gui.ai.last_night.estimates.fight_odds import Roll, Trick, before_rolling
from lnoe_gui.ai.last_night.estimates.fighting import USUAL_PRIZES
from lnoe_gui.ai.last_night.knowledge.card_roles import FULLY, Blow, CardValue, Role
from lnoe_gui.ai.last_night.knowledge.card_values import values_in
from lnoe_gui.ai.last_night.planning.plots import Plot
from lnoe_gui.ai.last_night.sketch import layout as at
from lnoe_gui.last_night.model.catalogue import names_card
from lnoe_gui.last_night.model.content import POOLED, ZombieSheet
from lnoe_gui.last_night.model.rule import Rule, Rules

LONGEST_SHOT = 4
_BARE = Roll((), 0, 1)
_HERO_USES = {
    Role.SHIELD: at.SHIELDS,
    Role.FINISH: at.FINISHES,
    Role.DRAW: at.DRAWS,
    Role.FETCH: at.FETCHES,
    Role.RELOAD: at.RELOADS,
}
_ZOMBIE_USES = {
    Role.DASH: at.DASHES,
    Role.SURGE: at.SURGES,
    Role.FRENZY: at.FRENZIES,
    Role.SPAWN: at.SPAWNS,
    Role.SUMMON: at.SUMMONS,
    Role.TRIP: at.TRIPS,
    Role.CURSE: at.CURSES,
    Blow.PART: at.PARTS,
    Blow.SACRIFICE: at.SACRIFICES,
    Blow.LOCK: at.LOCKS,
    Blow.JAM: at.JAMS,
    Blow.TAKE_OVER: at.TAKES_OVER,
    Blow.SURPRISE: at.SURPRISES,
    Blow.REFILL: at.REFILLS,
}


class Help(NamedTuple):
    """What an item or an ability does for a bare Hero's fight."""

    guard: float
    """The share of the wounds that it spares."""
    edge: float
    """The share of the other results that it makes kills."""
    wear: float
    """The chance that it is lost."""


def chance(share: float) -> int:
    return round(max(0.0, min(1.0, share)) * at.ONE)


@lru_cache(maxsize=256)
def help_of(value: CardValue) -> Help:
    cost = value.breaks * value.worth
    tricks = (value.trick._replace(cost=cost, forfeit=0.0),) if value.trick else ()
    bare = before_rolling(2, _BARE, (), USUAL_PRIZES)
    armed = before_rolling(2, _BARE._replace(slays_on=value.slays_on), tricks, USUAL_PRIZES)
    return Help(
        1 - armed.wounded * (1 - value.soaks) / bare.wounded,
        (armed.kills - bare.kills) / (1 - bare.kills),
        (armed.kills - armed.wounded - armed.worth) / value.worth if cost else 0.0,
    )


def _turning(trick: Trick) -> float:
    """The share of a bare Hero's wins that a Zombie card makes wounds."""
    bare = before_rolling(2, _BARE, (), USUAL_PRIZES).wounded
    return (before_rolling(2, _BARE, (trick,), (1.0, 0.0, -1.0)).wounded - bare) / (1 - bare)


def turning_of(values: Iterable[CardValue]) -> int:
    shares = [_turning(value.trick) for value in values if value.trick]
    return chance(sum(shares) / max(1, len(shares)))


def saving_of(values: Iterable[CardValue]) -> int:
    """The chance that a Hero's card for a fight saves one that is being lost."""
    saviours = (value for value in values if hero_use(value, is_item=False) == at.SAVES)
    shares = [value.calls_off or help_of(value).guard for value in saviours]
    return chance(sum(shares) / max(1, len(shares)))


def hero_use(value: CardValue, *, is_item: bool) -> int:
    if value.role == Role.HEAL:
        return at.CURES if value.amount == FULLY else at.HEALS
    if value.role in _HERO_USES:
        return _HERO_USES[value.role]
    if value.cancels and not is_item:
        return at.CANCELS
    return at.SAVES if value.calls_off or (value.trick and not is_item) else at.IDLE


def zombie_use(value: CardValue, *, is_held: bool) -> int:
    if value.trick:
        return at.TURNS_A_FIGHT
    if value.dooms or value.festers:
        return at.DOOMS
    if not is_held and (value.mills or value.drains):
        return at.MILLS if value.mills else at.DRAINS
    use = _ZOMBIE_USES.get(value.blow or value.role or Role.PASSIVE, at.IDLE)
    return at.IDLE if is_held and use >= at.TAKES_OVER else use


def hero_card_row(rule: Rule, value: CardValue, plot: Plot, gun_bit: int) -> list[int]:
    row, is_item = [0] * at.CARD_COLUMNS, rule.kind == "item"
    row[at.IS_ITEM], row[at.USE] = int(is_item), hero_use(value, is_item=is_item)
    row[at.WORTH], row[at.IS_WEAPON] = round(100 * value.worth), int(rule.counts_as_weapon)
    row[at.IS_FLAME], row[at.CARD_SLAYS] = int("Fire" in rule.keywords), int(value.slays)
    for sort, name in ((at.CHARGE, plot.charge), (at.KEY, plot.key)):
        if name and names_card(name, rule):
            row[at.SORT] = sort
    if is_item:
        row[at.CARD_GUARD], row[at.CARD_EDGE], row[at.WEAR] = map(chance, help_of(value))
        row[at.FORFEIT] = int(bool(value.trick and value.trick.forfeit))
    if is_item and value.shot:
        row[at.CARD_REACH], row[at.GUN_BIT] = min(LONGEST_SHOT, rule.reach), gun_bit
        row[at.HITS], row[at.EMPTIES] = chance(value.shot.hits), chance(value.shot.empties)
        row[at.BLASTS], row[at.NEEDS_FLAME] = int(value.shot.whole_zone), int(bool(value.needs))
    return row


def zombie_row(
    rules: Rules, sheet: ZombieSheet, powers: Iterable[str], health: int, move: str
) -> list[int]:
    """A zombie that shrugs off some wounds is given that much more health."""
    row, values = [0] * at.ZOMBIE_SIZE, list(map(values_in(rules), powers))
    row[at.LIVES] = round(health / max(0.2, prod(1 - value.soaks for value in values)))
    row[at.PACE] = int(move) if move.isdigit() else at.ROLLS_ITS_PACE
    row[at.FANGS], row[at.SCENT] = sheet.dice, sheet.scent
    row[at.RAGE] = chance(sum(value.ferocity for value in values))
    row[at.INFECTS] = chance(max([0.0, *(value.turns for value in values)]))
    row[at.IS_POOLED] = int(POOLED in sheet.keywords)
    return row
