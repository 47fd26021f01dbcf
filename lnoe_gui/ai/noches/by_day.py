"""Judging a Searching Day's options: missions, the Central Line, the Revolt and feeding."""

from collections.abc import Iterator
from math import comb

from lnoe_gui.ai.noches.holdings import Holding
from lnoe_gui.ai.noches.outlook import Outlook, Worth
from lnoe_gui.ai.noches.verdict import Verdict
from lnoe_gui.engine.decision import Decision, Option
from lnoe_gui.noches.cards import PILES, Card
from lnoe_gui.noches.carrying import rearranged
from lnoe_gui.noches.feeding import feedings_after
from lnoe_gui.noches.kinds import Do
from lnoe_gui.noches.losses import is_companion
from lnoe_gui.noches.numbers import BLOOD_A_POINT, LIFE, REST_BLOOD
from lnoe_gui.noches.odds import flee_odds
from lnoe_gui.noches.rearranging import moves
from lnoe_gui.noches.refusals import why_not_strike, why_not_take
from lnoe_gui.noches.revolt import exposed
from lnoe_gui.noches.state import Held, Team
from lnoe_gui.noches.wording import the
from lnoe_gui.words import counted, sentence

_WAKING = 0.4
"""What it costs, in points, to add a location's vampire to the deck."""
_PINNED = 0.3
"""What it costs to be unable to flee."""
_FATAL = -1000.0
_NOTICEABLE = 0.001
"""The least gain in the chance of winning a fight that a reason mentions."""


def missions(outlook: Outlook, decision: Decision) -> Iterator[Verdict]:
    for option in decision.options:
        mission = outlook.setup.card[option.card]
        reason = "At this table the other is unlikely to do more for you."
        yield Verdict(option, outlook.mission_worth(mission), reason)


def actions(outlook: Outlook, decision: Decision) -> Iterator[Verdict]:
    rest = outlook.worth(outlook.holding, outlook.team.blood + REST_BLOOD)
    for option in decision.options:
        if option.kind == Do.REST:
            yield Verdict(option, rest.total, _why_rest(outlook, decision, rest))
        elif option.kind in (Do.RESCUE, Do.BUY):
            card = outlook.setup.card[option.card]
            worth = _with_card(outlook, card)
            yield Verdict(option, worth.total, _why_take(outlook, card, worth))
        elif option.kind == Do.EXPLORE:
            yield _exploring(outlook, option, rest.total)
        elif option.kind == Do.REVOLT:
            gain = max((outlook.strike_gain(*strike) for strike in _strikes(outlook)), default=0)
            reason = "Setting a rival back is worth more than anything on offer."
            yield Verdict(option, outlook.now.total + gain - _PINNED, reason)


def _with_card(outlook: Outlook, card: Card) -> Worth:
    holding, blood = outlook.holding.plus(card), outlook.team.blood - card.cost
    worth = outlook.worth(holding, blood)
    # Buying a thing only to throw its twin away is no use.
    return worth if worth != outlook.worth(outlook.holding, blood) else worth._replace(total=_FATAL)


def _exploring(outlook: Outlook, option: Option, resting: float) -> Verdict:
    """The expected best of the cards that will be turned over."""
    world, place = outlook.world, outlook.setup.card[option.card]
    pile = world.piles[next(name for name in PILES if name == place.target)]
    offers = [
        card
        for card in map(outlook.setup.card.__getitem__, dict.fromkeys(pile))
        if card.kind != "event" and not why_not_take(outlook.team, card)
    ]
    ranked = sorted(((_with_card(outlook, c).total, c.id) for c in offers), reverse=True)
    shown = min(len(pile), sum(map(bool, world.line)))
    value, worse, unfound = resting, len(pile), 1.0
    for total, card_id in ranked:
        worse -= pile.count(card_id)
        still_unfound = comb(worse, shown) / comb(len(pile), shown)
        value += (unfound - still_unfound) * max(0.0, total - resting)
        unfound = still_unfound
    value -= 0.05 if place.target in world.explored else _WAKING
    if not ranked or ranked[0][0] <= resting:
        return Verdict(option, _FATAL, "")
    hope = the(outlook.setup.card[ranked[0][1]])
    return Verdict(
        option, value, sentence(f"{the(place)} may turn up something better, such as {hope}.")
    )


def _why_rest(outlook: Outlook, decision: Decision, rest: Worth) -> str:
    day = outlook.world.day
    if not any(option.kind in (Do.RESCUE, Do.BUY) for option in decision.options):
        return "There is nothing here that you can take, and resting brings Blood."
    if rest.alive - outlook.now.alive < 0.02:
        point = "" if outlook.setup.is_solo else ", and every 3 Blood is a point"
        return f"Nothing on offer is worth its price{point}."
    blood = outlook.team.blood
    if outlook.bite_danger(blood + REST_BLOOD) < outlook.bite_danger(blood - 1):
        return f"You have only {blood} Blood. Spend any, and the next bite is likelier to kill you."
    if any(marked - day <= 3 for marked in _feedings_to_pay(outlook)):
        return "A feeding day is near, and you will need the Blood."
    return "You need the Blood more than anything on offer."


def _feedings_to_pay(outlook: Outlook) -> list[int]:
    """The days to come on which the team, as it stands, eats for Blood."""
    profile = outlook.profile(outlook.holding)
    days = feedings_after(outlook.setup, outlook.world.day)
    return days[len(profile.meals) :] if profile.feeding else []


def _why_take(outlook: Outlook, card: Card, worth: Worth) -> str:
    uses, points = list(_uses(outlook, card, worth)), round(worth.points - outlook.now.points)
    # Points are a reason by themselves only if they beat what the Blood would have scored.
    outscores = points * BLOOD_A_POINT > card.cost + REST_BLOOD
    if points > 0 and (uses or outscores) and not outlook.setup.is_solo:
        if not uses:
            return f"That scores {counted(points, 'point')}, more than the Blood would."
        uses.append(f"scores {counted(points, 'point')} too")
    return f"That {', and '.join(uses[:2]) or 'is a little better than resting'}."


def _uses(outlook: Outlook, card: Card, worth: Worth) -> Iterator[str]:
    now, mission = outlook.now, outlook.mission
    counts = mission and mission.target in (*card.symbols, f"{card.kind}s")
    if counts and outlook.style.mission:
        yield "counts for your mission"
    if "life" in card.abilities:
        yield f"stands for a Life, which is {LIFE} Blood"
    before, after = (outlook.profile(h) for h in (outlook.holding, outlook.holding.plus(card)))
    if _feedings_to_pay(outlook) and ("meal" in card.abilities or after.feeding < before.feeding):
        yield "saves Blood on a feeding day"
    if "getaway" in card.abilities and _may_yet_flee(outlook):
        yield "helps you flee a bad fight"
    if worth.wins - now.wins > _NOTICEABLE:
        yield "makes you stronger in the fights to come"
    if card.kind == "survivor" and outlook.may_lose_a_life:
        yield "gives you somebody to lose in place of a Life"


def _may_yet_flee(outlook: Outlook) -> bool:
    world = outlook.world
    if outlook.fights > 1:
        return len(world.living) > 1
    return flee_odds(outlook.setup, world, outlook.team.seat).at_best > 0


def _strikes(outlook: Outlook) -> Iterator[tuple[Team, Held | None]]:
    for victim in outlook.world.teams:
        for held in (None, *victim.cards[1:]):
            is_rival = victim is not outlook.team
            if is_rival and not why_not_strike(outlook.setup, outlook.world, victim, held):
                yield victim, held


def revolt(outlook: Outlook, decision: Decision) -> Iterator[Verdict]:
    for option in decision.options:
        if option.target is None:
            yield Verdict(option, 0.0, "Any blow would hurt the group more than it helps you.")
        else:
            victim = outlook.world.teams[option.target]
            reason = f"It sets {outlook.setup.name(victim.seat)} back, at little cost to the group."
            # Having given up a day for it, even a whimsical player strikes.
            gain = outlook.strike_gain(victim, victim.held(option.item)) + outlook.style.whim
            yield Verdict(option, gain, reason)


def guard(outlook: Outlook, decision: Decision) -> Iterator[Verdict]:
    """Shield the dearest survivors. A move must gain something, so the moves come to an end."""
    setup, world, team = outlook.setup, outlook.world, outlook.team

    def at_stake(arranged: Team) -> float:
        cards = (setup.card[card] for card in exposed(setup, world, arranged).elements())
        return sum((1 + max(0, card.points) + card.strength) ** 2 for card in cards)

    now = at_stake(team)
    yield Verdict(decision.options[-1], 0.0, "No move would shield anybody who is worth more.")
    for option, carriers in moves(setup, team).items():
        if (gain := now - at_stake(rearranged(team, carriers))) > 0:
            yield Verdict(option, gain, "A Revolt cannot take a survivor who carries something.")


def losses(outlook: Outlook, decision: Decision) -> Iterator[Verdict]:
    """Making room, paying a Life and feeding: each keeps the most that it can."""
    holding, blood = outlook.holding, outlook.team.blood
    kinds = {option.kind for option in decision.options}
    for option in decision.options:
        held = outlook.team.held(option.item)
        if held is None:
            is_feeding = option.kind == Do.FEED
            value = _after_paying(outlook, holding, decision.amount if is_feeding else LIFE)
            reason = "You can spare the Blood better than any card."
            if is_feeding and decision.amount >= blood:
                reason = "It uses up a card that stands for a Life, but everybody eats."
            yield Verdict(option, value, reason)
            continue
        left, name = holding.minus(held.card), the(outlook.setup.card[held.card])
        value, reason = outlook.worth(left, blood).total, f"You will miss {name} least."
        if is_companion(outlook.setup, held):
            value = _FATAL
        elif option.kind == Do.ABANDON:
            value = _after_paying(outlook, left, outlook.profile(left).feeding)
            reason = f"You cannot pay for everybody, and will miss {name} least."
            if Do.FEED in kinds:
                reason = f"You need the Blood more than you need {name}."
        elif option.kind == Do.MEAL:
            reason = sentence(f"{name} saves you {decision.amount} Blood.")
        elif Do.LIFE in kinds:
            reason = f"Losing {name} costs less than a Life."
        yield Verdict(option, value, reason)


def _after_paying(outlook: Outlook, holding: Holding, cost: int) -> float:
    blood = outlook.team.blood - cost
    for card in holding.objects:
        if blood <= 0 and "life" in outlook.setup.card[card].abilities:
            holding, blood = holding.minus(card), blood + LIFE
    return outlook.worth(holding, blood).total
