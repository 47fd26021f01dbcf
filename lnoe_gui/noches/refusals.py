"""Why something cannot be done. The rules offer exactly what these do not refuse."""

from lnoe_gui.engine.decision import Attempt, Decision, DecisionKind
from lnoe_gui.engine.refusal import Refusal
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.carrying import why_never_carried
from lnoe_gui.noches.causes import Cause
from lnoe_gui.noches.events import StandCause
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.numbers import GETAWAY_BONUS, REVOLT_BLOOD
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Held, Team, World
from lnoe_gui.noches.strength import flee_bonus, in_force, with_ability
from lnoe_gui.noches.wording import card_text, the

CANNOT_FLEE: dict[StandCause, Cause] = {
    "leader": Cause.LEADER_STANDS,
    "no-escape": Cause.NO_ESCAPE,
    "revolt": Cause.FEUDING,
    "too-fast": Cause.TOO_FAST,
}
REARRANGING = (Ask.REARRANGE, Ask.GUARD, Ask.ARM)
"""The kinds of decision in which objects change hands."""
_ONLY_NOW: dict[DecisionKind, Cause] = {
    Ask.MISSION: Cause.MISSION_FIRST,
    Ask.SEARCH: Cause.SEARCHING_DAY,
    Ask.EXPLORED: Cause.HAS_EXPLORED,
    Ask.MAKE_ROOM: Cause.MAKES_NO_ROOM,
    **dict.fromkeys(REARRANGING, Cause.REARRANGE_FIRST),
    Ask.REVOLT: Cause.REVOLT_FIRST,
    Ask.FEED: Cause.FEED_FIRST,
    Ask.LOSE_LIFE: Cause.NOT_A_LIFE,
    Ask.FLEE: Cause.FIGHT_OR_FLEE,
    Ask.GETAWAY: Cause.NOT_A_GETAWAY,
    Ask.FRENZY: Cause.NOT_A_FRENZY,
}


def why_not_take(team: Team, card: Card) -> Refusal | None:
    if card.cost > team.blood:
        return Refusal(Cause.TOO_DEAR, (the(card), card.cost, team.blood))
    if card.cost == team.blood:
        return Refusal(Cause.LAST_BLOOD, (the(card),))
    return None


def why_not_revolt(setup: Setup, world: World, seat: int) -> Refusal | None:
    if setup.mode != "hardcore":
        return Refusal(Cause.HARDCORE_ONLY)
    if seat == world.leader:
        return Refusal(Cause.LEADER_CANNOT_REVOLT)
    if world.rebel is not None:
        return Refusal(Cause.REVOLT_TAKEN, (setup.name(world.rebel),))
    return None


def why_not_strike(setup: Setup, world: World, victim: Team, held: Held | None) -> Refusal | None:
    """Of a Revolt against one card, or with none against the victim's Blood."""
    if victim.seat == world.rebel:
        return Refusal(Cause.OWN_TEAM)
    if not victim.alive:
        return Refusal(Cause.DEAD, (setup.name(victim.seat),))
    if held is None or held.id == victim.seat:
        fatal = victim.blood <= REVOLT_BLOOD
        return Refusal(Cause.WOULD_KILL, (REVOLT_BLOOD, setup.name(victim.seat))) if fatal else None
    card = setup.card[held.card]
    if card.kind != "survivor":
        return None
    if card.kid:
        return Refusal(Cause.KID)
    if held.turn == world.turn:
        return Refusal(Cause.JUST_RESCUED, (the(card),))
    if victim.carried_by(held.id):
        return Refusal(Cause.CARRYING, (the(card),))
    return None


def held_back_by(setup: Setup, world: World, seat: int, vampire: Card) -> StandCause | None:
    """What stops a player from trying to flee."""
    if seat == world.leader:
        return "leader"
    if "no-escape" in vampire.abilities or in_force(setup, world, "no-escape"):
        return "no-escape"
    if seat in world.feuding:
        return "revolt"
    team = world.teams[seat]
    extra = GETAWAY_BONUS * len(with_ability(setup, team, "getaway"))
    return "too-fast" if 6 + flee_bonus(setup, team) + extra <= vampire.flee else None


def why_not(setup: Setup, world: World, decision: Decision, attempt: Attempt) -> Refusal | None:
    """None if an option matches all that the attempt names."""
    named = ("kind", "card", "item", "figure", "target")
    tried = {key: value for key in named if (value := getattr(attempt, key)) not in (None, "")}
    if any(all(getattr(o, key) == value for key, value in tried.items()) for o in decision.options):
        return None
    return _particular(setup, world, decision, attempt) or Refusal(_ONLY_NOW[decision.kind])


def _particular(setup: Setup, world: World, decision: Decision, attempt: Attempt) -> Refusal | None:
    team = world.teams[decision.seat]
    owner = next((each for each in world.teams if each.held(attempt.item)), None)
    held = owner.held(attempt.item) if owner else None
    card = setup.card.get(held.card if held else attempt.card)
    if decision.kind == Ask.REVOLT:
        victim = owner or next((each for each in world.teams if each.seat == attempt.target), None)
        return why_not_strike(setup, world, victim, held) if victim else None
    if owner and owner is not team:
        return Refusal(Cause.RIVALS_CARD, (setup.name(owner.seat),))
    if attempt.kind == Do.FLEE:
        return Refusal(Cause.NO_VAMPIRE_YET) if not world.fight else None
    if attempt.kind == Do.LIFE and decision.kind == Ask.LOSE_LIFE:
        return Refusal(Cause.NO_SPARE_LIFE)
    if attempt.kind == Do.FEED and decision.kind == Ask.FEED:
        return Refusal(Cause.CANNOT_FEED, (decision.amount,))
    if decision.kind in REARRANGING and card and (taker := team.held(attempt.figure)):
        if held and held.carrier == taker.id:
            return Refusal(Cause.ALREADY_CARRIED)
        never = why_never_carried(setup.card[taker.card], card)
        return never or Refusal(Cause.NO_FREE_HAND)
    if decision.kind not in (Ask.SEARCH, Ask.EXPLORED):
        return None
    if held and card:
        text = card_text(card)
        return Refusal(Cause.CARD_SAYS if text else Cause.AUTOMATIC, (card.name, text))
    if decision.kind == Ask.SEARCH and Do.REVOLT in (attempt.kind, attempt.card):
        return why_not_revolt(setup, world, team.seat)
    if card and card.id not in world.line:
        return Refusal(Cause.NOT_IN_LINE, (the(card),))
    if card:
        return why_not_take(team, card)
    if attempt.kind == Do.EXPLORE and decision.kind == Ask.SEARCH:
        return Refusal(Cause.NO_PLACE)
    return None
