"""A line of the log for each event."""

from lnoe_gui.noches import events as ev
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.numbers import SUNRISE
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import HUMANS
from lnoe_gui.noches.wording import bite_text, card_text, the
from lnoe_gui.words import listed, sentence

_LOSSES: dict[ev.LossCause, str] = {
    "no-room": "{who} leaves {card} behind.",
    "unfed": "{who} cannot spare food for {card}.",
    "sacrificed": "{who} sacrifices {card}.",
    "used": "{who} uses up {card}.",
    "broken": "{who} wears out {card}.",
    "spoiled": "{who} loses {card}.",
    "revolt": "{who} loses {card} to the Revolt.",
    "death": "",
}
_STANDS: dict[ev.StandCause, str] = {
    "leader": "{who} leads the fight.",
    "chose": "{who} stands and fights.",
    "caught": "{who} is caught, and must fight.",
    "no-escape": "{who} has no way out.",
    "revolt": "{who} cannot flee after the Revolt.",
    "too-fast": "{who} could never outrun it.",
}
_QUALITIES = {"lousy": "a lousy attack", "hit": "a hit", "critical": "a critical strike"}
_DEATHS = {"feeding": "starves", "bite": "dies of the bite"}


def describe(setup: Setup, event: Event) -> str:
    """Empty for an event that needs no line. It gives away no mission."""
    who = setup.name(event.seat) if hasattr(event, "seat") else ""
    card = the(setup.card[event.card]) if hasattr(event, "card") else ""
    return sentence(_of_searching(setup, event, who, card) or _of_fighting(setup, event, who, card))


def _of_searching(setup: Setup, event: Event, who: str, card: str) -> str:
    match event:
        case ev.MissionChosen():
            return f"{who} chooses a mission."
        case ev.TurnBegan():
            leads = "" if setup.is_solo else f" {setup.name(event.leader)} leads."
            return f"Day {event.day}: a Searching Day.{leads}"
        case ev.EventDrawn():
            return f"{setup.card[event.card].name}! {card_text(setup.card[event.card])}"
        case ev.Reshuffled():
            return "The Street's discards are shuffled."
        case ev.Explored():
            woken = listed([the(setup.card[vampire]) for vampire in event.woken])
            waking = f", and wakes {woken}" if woken else ""
            return f"{who} explores the {event.location.title()}{waking}."
        case ev.Gained():
            verb = "rescues" if event.survivor else "buys"
            return f"{who} {verb} {card} for {setup.card[event.card].cost} Blood."
        case ev.Lost():
            return _LOSSES[event.cause].format(who=who, card=card)
        case ev.Rested():
            return f"{who} rests."
        case ev.BloodChanged() if event.cause == "life-card":
            return f"That pays for a Life: {who} gains {event.amount} Blood."
        case ev.BloodChanged() if event.cause == "reward":
            return f"{who} gains {event.amount} Blood, and has {event.total}."
        case ev.BloodChanged() if event.cause in ("bite", "event", "revolt") and event.total:
            return f"{who} loses {-event.amount} Blood, and has {event.total}."
        case ev.Died():
            return f"{who} {_DEATHS.get(event.cause, 'dies')}."
        case ev.RevoltTaken():
            return f"{who} takes the Revolt card."
        case ev.Revolted():
            return f"{who} turns on {setup.name(event.victim)}."
        case ev.DayAdvanced() if event.day == SUNRISE:
            return "The sun rises."
        case ev.FeedingBegan():
            return f"Day {event.day} is a feeding day."
        case ev.Fed() if not event.meal:
            return f"{who} feeds the team for {event.cost} Blood."
        case ev.Fed():
            return f"{who} feeds the team without paying Blood."
    return ""


def _of_fighting(setup: Setup, event: Event, who: str, card: str) -> str:
    match event:
        case ev.VampireAppeared():
            return f"{card} attacks, with Strength {event.strength}."
        case ev.QuietNight():
            return "No vampire comes."
        case ev.FleeRolled():
            bonus = f" + {event.bonus}" if event.bonus else ""
            return f"{who} runs: {event.die}{bonus}, needing more than {event.to_beat}."
        case ev.Fled():
            return f"{who} gets away."
        case ev.Stood() if not setup.is_solo:
            return _STANDS[event.cause].format(who=who)
        case ev.Attacked():
            return f"{who} rolls {event.die}: {_QUALITIES[event.quality]} of {event.strength}."
        case ev.Frenzied():
            return f"{who} pays in Blood for +{event.strength} Strength."
        case ev.FightDecided():
            vampire, sums = setup.card[event.vampire], f"{event.total} against {event.strength}"
            if event.won:
                return f"{sums}: {the(vampire)} is destroyed."
            return f"{sums}: {the(vampire)} bites each fighter for {bite_text(vampire)}."
        case ev.FightEnded() if event.keeper is not None:
            return f"{setup.name(event.keeper)} keeps the trophy."
        case ev.GameEnded() if event.winner != HUMANS:
            return "The vampires win."
        case ev.GameEnded() if setup.is_solo:
            return "All three have lived to see it."
        case ev.GameEnded():
            names = listed([setup.name(seat) for seat in event.heroes])
            title = "is the hero" if len(event.heroes) == 1 else "are the heroes"
            return f"{names} {title} of the story."
    return ""
