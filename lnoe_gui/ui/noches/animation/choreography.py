"""How each event is shown and what it sounds like."""

from dataclasses import dataclass

from lnoe_gui.keys import Key
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import STREET, Pile
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.numbers import SUNRISE
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import HUMANS, World
from lnoe_gui.noches.wording import the
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.noches.animation.props import (
    Banner,
    Flight,
    Floater,
    Glide,
    Showing,
    Slash,
    Token,
    Tumble,
)
from lnoe_gui.ui.noches.art import GOOD, ICE
from lnoe_gui.ui.play.props import Prop
from lnoe_gui.words import listed, sentence

_TUMBLE_SECONDS = 0.55
_VAMPIRE, _DECK = (Thing.VAMPIRE,), (Thing.PILE, "vampires")
_BLOWS = {
    "lousy": ("noches-fumble", theme.GREY),
    "hit": ("noches-strike", theme.WHITE),
    "critical": ("noches-critical", theme.GOLD),
}
_STANDS = {"leader": "Leads", "chose": "Fights", "caught": "Caught!"}


@dataclass(frozen=True)
class Act:
    wait: float
    """Before the next event."""
    cue: str = ""
    props: tuple[Prop, ...] = ()


def _act(wait: float, cue: str, *props: Prop) -> Act:
    return Act(wait, cue, props)


def lead_in(event: Event) -> Act | None:
    """What comes before the event is applied, so that no panel tells a roll before it lands."""
    if isinstance(event, ev.Attacked | ev.FleeRolled):
        return _act(_TUMBLE_SECONDS, "dice", Tumble(_TUMBLE_SECONDS, event.seat))
    return None


def act_for(event: Event, setup: Setup, view: World) -> Act:
    """`view` is the table just before the event."""
    match event:
        case ev.StepBegan():
            return Act(0)
        case ev.MissionChosen():
            return _act(
                0.3, "card-play", _say("Mission", ICE, (Thing.PANEL, event.seat), "mission")
            )
        case ev.TurnBegan():
            leads = "" if setup.is_solo else f"{setup.name(event.leader)} leads"
            title = f"Day {event.day}: search"
            return _act(0.8, "noches-day", Banner(0.9, title, leads, "calendar", ICE))
        case ev.Revealed():
            flight = Flight(
                0.42, event.card, (Thing.PILE, event.pile), (Thing.LINE, event.slot), True
            )
            return _act(0.16 if event.slot < 4 else 0.42, "card-draw", flight)
        case ev.EventDrawn():
            return _act(2.8, "noches-event", Showing(2.8, event.card, "An event, for everybody"))
        case ev.Reshuffled():
            return _act(0.5, "shuffle", Token(0.5, STREET, _pile(STREET), (Thing.PILE, STREET)))
        case ev.LineCleared():
            slots = [slot for slot, card in enumerate(view.line) if card]
            cleared = zip(slots, event.cards, strict=True)
            flights = (
                Flight(0.4, card, (Thing.LINE, at), _pile(home)) for at, (card, home) in cleared
            )
            return _act(0.4, "card-discard", *flights)
        case ev.Explored():
            woken = listed([the(setup.card[card]) for card in event.woken])
            words = sentence(f"{woken} joins the Vampire deck") if woken else ""
            title = f"{setup.name(event.seat)} explores the {event.location}"
            return _act(1.6, "noches-explore", Banner(1.6, title, words, event.location, ICE))
        case ev.Gained():
            flight = Flight(0.7, event.card, (Thing.LINE, event.slot), (Thing.HELD, event.held))
            return _act(0.8, "noches-rescue" if event.survivor else "noches-buy", flight)
        case ev.Lost():
            flight = Flight(0.65, event.card, (Thing.HELD, event.held), _pile(event.home))
            return _act(0.15 if event.cause == "death" else 0.65, "card-discard", flight)
        case ev.Equipped():
            pairs = zip(view.teams[event.seat].objects, event.carriers, strict=True)
            moved = [held for held, carrier in pairs if held.carrier != carrier]
            flights = (Flight(0.3, h.card, (Thing.HELD, h.id), (Thing.HELD, h.id)) for h in moved)
            return _act(0.3, "item", *flights)
        case ev.Rested():
            return _act(0.35, "noches-rest", _say("Rests", ICE, (Thing.PANEL, event.seat), "rest"))
        case ev.BloodChanged():
            colour, cue = (GOOD, "gain") if event.amount > 0 else (theme.ROSE, "loss")
            change = _say(f"{event.amount:+}", colour, (Thing.BLOOD, event.seat), "blood")
            return _act(0.1 if event.cause == "cost" else 0.35, f"noches-blood-{cue}", change)
        case ev.Died():
            words = "Starved" if event.cause == "feeding" else "The night has taken another"
            banner = Banner(1.9, f"{setup.name(event.seat)} is dead", words, "dead", theme.ROSE)
            return _act(
                1.9, "noches-death", banner, Slash(0.6, (Thing.PANEL, event.seat), theme.BLOOD)
            )
        case ev.RevoltTaken():
            flight = Flight(0.7, "revolt", (Thing.REVOLT,), (Thing.PANEL, event.seat))
            return _act(0.8, "card-play", flight)
        case ev.Revolted():
            caption = f"{setup.name(event.seat)} turns on {setup.name(event.victim)}"
            return _act(1.9, "noches-revolt", Showing(1.9, "revolt", caption))
        case ev.DayAdvanced():
            seconds = 0.2 + 0.15 * event.days
            return _act(seconds, "step", Glide(seconds, view.day))
        case ev.FeedingBegan():
            banner = Banner(1.4, f"Day {event.day}: feeding", "Every team must eat", "feed", ICE)
            return _act(1.4, "noches-day", banner)
        case ev.Fed():
            return _act(0.3, "noches-feed", _say("Fed", GOOD, (Thing.PANEL, event.seat), "feed"))
        case ev.LeaderPassed():
            token = Token(0.5, "leader", (Thing.LEADER, view.leader), (Thing.LEADER, event.seat))
            return _act(0.5, "noches-leader", token)
        case ev.VampireAppeared():
            return _act(1.5, "noches-vampire", Flight(0.55, event.card, _DECK, _VAMPIRE, True))
        case ev.QuietNight():
            banner = Banner(1.5, "A quiet night", "No vampire is left to come", "calendar", ICE)
            return _act(1.5, "noches-rest", banner)
        case ev.FleeRolled():
            total = _say(str(event.die + event.bonus), ICE, (Thing.BLOW, event.seat), "flee")
            return _act(0.5, "die-change", total)
        case ev.Fled():
            return _act(0.6, "noches-escape", _say("Away!", ICE, (Thing.BLOW, event.seat)))
        case ev.Stood():
            call = _say(_STANDS.get(event.cause, "No escape"), theme.GOLD, (Thing.BLOW, event.seat))
            if event.cause == "caught":
                return _act(0.7, "noches-caught", call)
            return _act(0.3, "hero-ready", call)
        case ev.Attacked():
            return _strike(*_BLOWS[event.quality], event.strength)
        case ev.Frenzied():
            return _strike("noches-strike", theme.ROSE, event.strength)
        case ev.FightDecided() if event.won:
            return _act(1.5, "noches-slain", Slash(0.9, _VAMPIRE, theme.GOLD))
        case ev.FightDecided():
            return _act(1.5, "noches-vampire", _say("Too strong", theme.ROSE, _VAMPIRE, "bite"))
        case ev.Bitten():
            fangs = Token(0.35, "bite", _VAMPIRE, (Thing.PANEL, event.seat))
            wound = Slash(0.5, (Thing.PANEL, event.seat), theme.BLOOD, elapsed=-0.3)
            return _act(0.55, "noches-bite", fangs, wound)
        case ev.FightEnded():
            end = _DECK if event.keeper is None else (Thing.PANEL, event.keeper)
            return _act(0.7, "card-play", Flight(0.7, event.vampire, _VAMPIRE, end))
        case ev.GameEnded() if event.winner == HUMANS:
            words = f"{SUNRISE - 1} days of night are over"
            return _act(2.4, "noches-sunrise", Banner(2.4, "Sunrise", words, "sun", theme.GOLD))
        case ev.GameEnded():
            banner = Banner(2.4, "The vampires win", "", "bite", theme.ROSE)
            return _act(2.4, "noches-defeat", banner)
    raise AssertionError(f"{event} has no act")


def music_for(view: World) -> str | None:
    if view.winner:
        return None
    return ("noches-calm", "noches-uneasy", "noches-dread")[min(2, (view.day - 1) // 10)]


def _say(words: str, colour: theme.Colour, place: Key, icon: str = "") -> Floater:
    return Floater(1.1, words, colour, place, icon)


def _strike(cue: str, colour: theme.Colour, strength: int) -> Act:
    return _act(
        0.55, cue, Slash(0.4, _VAMPIRE, colour), _say(str(strength), colour, _VAMPIRE, "strength")
    )


def _pile(home: Pile) -> Key:
    """Where a discarded card goes."""
    return (Thing.PILE, "discards" if home == STREET else home)
