"""Why something cannot be done. The rules offer exactly what these do not refuse."""

from lnoe_gui.engine.decision import Attempt, Decision, DecisionKind
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.carrying import why_never_carried
from lnoe_gui.noches.events import StandCause
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.numbers import GETAWAY_BONUS, REVOLT_BLOOD
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import Held, Team, World
from lnoe_gui.noches.strength import flee_bonus, in_force, with_ability
from lnoe_gui.noches.wording import card_text, the
from lnoe_gui.words import sentence

CANNOT_FLEE: dict[StandCause, str] = {
    "leader": "The Leader must always face the vampire.",
    "no-escape": "Nobody can flee this turn.",
    "revolt": "Neither player in a Revolt can flee.",
    "too-fast": "Not even a 6 would outrun this vampire.",
}
REARRANGING = (Ask.REARRANGE, Ask.GUARD, Ask.ARM)
"""The kinds of decision in which objects change hands."""
_ONLY_NOW: dict[DecisionKind, str] = {
    Ask.MISSION: "Choose your mission first.",
    Ask.SEARCH: "That cannot be done on a Searching Day.",
    Ask.EXPLORED: "After exploring you must rescue, buy or rest.",
    Ask.MAKE_ROOM: "Discarding that would not make room.",
    **dict.fromkeys(REARRANGING, "Finish rearranging first."),
    Ask.REVOLT: "Choose what a rival loses, or call the Revolt off.",
    Ask.FEED: "Feed your team first: pay, eat a meal, or abandon somebody who needs food.",
    Ask.LOSE_LIFE: "A Life is paid with 10 Blood, a survivor or a card that stands for one.",
    Ask.FLEE: "Choose whether to fight or flee.",
    Ask.GETAWAY: "Only a card that adds to a flee roll helps now.",
    Ask.FRENZY: "Only a card that trades Blood for Strength helps now, once each.",
}


def why_not_take(team: Team, card: Card) -> str | None:
    if card.cost > team.blood:
        return sentence(f"{the(card)} costs {card.cost} Blood, and you have {team.blood}.")
    if card.cost == team.blood:
        return f"Paying your last Blood for {the(card)} would kill you."
    return None


def why_not_revolt(setup: Setup, world: World, seat: int) -> str | None:
    if setup.mode != "hardcore":
        return "The Revolt card is used only in Hardcore."
    if seat == world.leader:
        return "The Leader cannot take the Revolt card."
    if world.rebel is not None:
        return f"{setup.name(world.rebel)} has already taken the Revolt card."
    return None


def why_not_strike(setup: Setup, world: World, victim: Team, held: Held | None) -> str | None:
    """Of a Revolt against one card, or with none against the victim's Blood."""
    if victim.seat == world.rebel:
        return "A Revolt is against another player."
    if not victim.alive:
        return f"{setup.name(victim.seat)} is dead."
    if held is None or held.id == victim.seat:
        fatal = victim.blood <= REVOLT_BLOOD
        return (
            f"Losing {REVOLT_BLOOD} Blood would kill {setup.name(victim.seat)}." if fatal else None
        )
    card = setup.card[held.card]
    if card.kind != "survivor":
        return None
    if card.kid:
        return "No Revolt can take the Kid."
    if held.turn == world.turn:
        return sentence(f"{the(card)} was rescued this turn, and is safe.")
    if victim.carried_by(held.id):
        return sentence(f"{the(card)} is carrying an object, and is safe.")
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


def why_not(setup: Setup, world: World, decision: Decision, attempt: Attempt) -> str | None:
    """None if an option matches all that the attempt names."""
    named = ("kind", "card", "item", "figure", "target")
    tried = {key: value for key in named if (value := getattr(attempt, key)) not in (None, "")}
    if any(all(getattr(o, key) == value for key, value in tried.items()) for o in decision.options):
        return None
    return _reason(setup, world, decision, attempt) or _ONLY_NOW[decision.kind]


def _reason(setup: Setup, world: World, decision: Decision, attempt: Attempt) -> str | None:
    team = world.teams[decision.seat]
    owner = next((each for each in world.teams if each.held(attempt.item)), None)
    held = owner.held(attempt.item) if owner else None
    card = setup.card.get(held.card if held else attempt.card)
    if decision.kind == Ask.REVOLT:
        victim = owner or next((each for each in world.teams if each.seat == attempt.target), None)
        return why_not_strike(setup, world, victim, held) if victim else None
    if owner and owner is not team:
        return f"That is {setup.name(owner.seat)}'s. Cards never pass between players."
    if attempt.kind == Do.FLEE:
        return "Fleeing is decided once the vampire has appeared." if not world.fight else None
    if attempt.kind == Do.LIFE and decision.kind == Ask.LOSE_LIFE:
        return "You have no Life to spare."
    if attempt.kind == Do.FEED and decision.kind == Ask.FEED:
        return f"You cannot pay {decision.amount} Blood and live."
    if decision.kind in REARRANGING and card and (taker := team.held(attempt.figure)):
        if held and held.carrier == taker.id:
            return "It is there already."
        never = why_never_carried(setup.card[taker.card], card)
        return never or "Nobody has a free hand for what it would displace."
    if decision.kind not in (Ask.SEARCH, Ask.EXPLORED):
        return None
    if held and card:
        return f"{card.name}: {card_text(card) or 'it helps by itself.'}"
    if decision.kind == Ask.SEARCH and Do.REVOLT in (attempt.kind, attempt.card):
        return why_not_revolt(setup, world, team.seat)
    if card and card.id not in world.line:
        return sentence(f"{the(card)} is not in the Central Line.")
    if card:
        return why_not_take(team, card)
    if attempt.kind == Do.EXPLORE and decision.kind == Ask.SEARCH:
        return "Exploring needs a Place card in the Central Line."
    return None
