"""How each event is shown and what it sounds like. Time is spent by what is at stake."""

from dataclasses import dataclass

from lnoe_gui.keys import Key
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import STREET, Pile
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.feeding import feeding_cost
from lnoe_gui.noches.numbers import LAST_DAY, LINE_LENGTH, SUNRISE
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import HUMANS, NOBODY, World
from lnoe_gui.noches.strength import might_of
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
    Tableau,
    Token,
    Tumble,
)
from lnoe_gui.ui.noches.art import GOOD, ICE
from lnoe_gui.ui.noches.play.chronicle import manner_of
from lnoe_gui.ui.play.props import Prop
from lnoe_gui.words import counted, listed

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


def _scene(cue: str, tableau: Tableau) -> Act:
    return _act(tableau.duration, cue, tableau)


def lead_in(event: Event, setup: Setup, view: World) -> Act | None:
    """What comes before the event is applied, so that no panel tells a roll before it lands."""
    if not isinstance(event, ev.Attacked | ev.FleeRolled):
        return None
    is_decisive = isinstance(event, ev.Attacked) and _hangs_on(setup, view, event.seat)
    seconds = 1.0 if is_decisive else 0.3
    return _act(seconds, "dice", Tumble(seconds, event.seat))


def _hangs_on(setup: Setup, view: World, seat: int) -> bool:
    """Whether this is the fight's last roll, and could go either way."""
    fight = view.fight
    assert fight
    faces = might_of(setup, view, view.teams[seat], setup.card[fight.vampire]).faces
    return seat == fight.standing[-1] and faces[0] <= fight.strength - fight.total < faces[-1]


def act_for(event: Event, setup: Setup, view: World) -> Act:
    """`view` is the table just before the event. Where little is at stake, acts overlap."""
    act = _by_day(event, setup, view) or _by_night(event, setup, view)
    assert act, f"{event} has no act"
    return act


def _by_day(event: Event, setup: Setup, view: World) -> Act | None:
    match event:
        case ev.StepBegan():
            return Act(0)
        case ev.MissionChosen():
            chosen = _say("Mission", ICE, (Thing.PANEL, event.seat), "mission")
            return _act(0.15, "card-play", chosen)
        case ev.TurnBegan() if event.day == LAST_DAY - 1:
            words = "The sky is paling. One more search, and one more fight."
            last = Tableau(2.4, "last-night", "The last night", words, _living(view))
            return _scene("noches-day", last)
        case ev.TurnBegan():
            leads = "" if setup.is_solo else f": {setup.name(event.leader)} leads"
            banner = Banner(2.5, f"Day {event.day}, a Searching Day{leads}")
            return _act(0.15, "noches-day", banner)
        case ev.Revealed():
            start, end = (Thing.PILE, event.pile), (Thing.LINE, event.slot)
            wait = 0.07 if event.slot < LINE_LENGTH - 1 else 0.55
            return _act(wait, "card-draw", Flight(0.35, event.card, start, end, True))
        case ev.EventDrawn():
            # Its rule stays over the line for the rest of the turn.
            card = setup.card[event.card]
            seconds = 1.1 if card.bears_on_fights else 1.8
            return _act(seconds, "noches-event", Showing(seconds, card.id, card.name))
        case ev.Reshuffled():
            return _act(0.1, "shuffle", Token(0.4, STREET, _pile(STREET), (Thing.PILE, STREET)))
        case ev.LineCleared():
            slots = [slot for slot, card in enumerate(view.line) if card]
            cleared = zip(slots, event.cards, strict=True)
            flights = (
                Flight(0.3, card, (Thing.LINE, at), _pile(home)) for at, (card, home) in cleared
            )
            return _act(0.2, "card-discard", *flights)
        case ev.Explored():
            woken = listed([the(setup.card[card]) for card in event.woken])
            words = f"{setup.name(event.seat)} explores the {event.location.title()}"
            banner = Banner(3, f"{words}, and wakes {woken}" if woken else words)
            return _act(0.5, "noches-explore", banner)
        case ev.Gained():
            flight = Flight(0.55, event.card, (Thing.LINE, event.slot), (Thing.HELD, event.held))
            return _act(0.5, "noches-rescue" if event.survivor else "noches-buy", flight)
        case ev.Lost():
            flight = Flight(0.55, event.card, (Thing.HELD, event.held), _pile(event.home))
            is_a_life = setup.card[event.card].kind == "survivor" and event.cause != "death"
            return _act(0.6 if is_a_life else 0.12, "card-discard", flight)
        case ev.Equipped():
            pairs = zip(view.teams[event.seat].objects, event.carriers, strict=True)
            moved = [held for held, carrier in pairs if held.carrier not in (carrier, NOBODY)]
            flights = (Flight(0.25, h.card, (Thing.HELD, h.id), (Thing.HELD, h.id)) for h in moved)
            return _act(0.05, "item", *flights)
        case ev.Rested():
            return _act(0.25, "noches-rest", _say("Rests", ICE, (Thing.PANEL, event.seat), "rest"))
        case ev.BloodChanged():
            colour, cue = (GOOD, "gain") if event.amount > 0 else (theme.ROSE, "loss")
            change = _say(f"{event.amount:+}", colour, (Thing.BLOOD, event.seat), "blood")
            stings = event.cause in ("bite", "event", "revolt")
            return _act(0.25 if stings else 0.04, f"noches-blood-{cue}", change)
        case ev.RevoltTaken():
            flight = Flight(0.55, "revolt", (Thing.REVOLT,), (Thing.PANEL, event.seat))
            return _act(0.55, "card-play", flight)
        case ev.Revolted():
            caption = f"{setup.name(event.seat)} turns on {setup.name(event.victim)}"
            return _act(1.6, "noches-revolt", Showing(1.6, "revolt", caption))
        case ev.DayAdvanced():
            seconds = 0.15 * event.days
            return _act(seconds, "step", Glide(seconds, view.day))
        case ev.FeedingBegan():
            teams = (view.teams[seat] for seat in view.living)
            mouths = tuple((team.character, f"Eats {feeding_cost(setup, team)}") for team in teams)
            title, words = f"Day {event.day}: feeding", "Whoever is not fed is lost."
            return _scene("noches-day", Tableau(1.7, "feeding", title, words, mouths))
        case ev.Fed():
            return _act(0.1, "noches-feed", _say("Fed", GOOD, (Thing.PANEL, event.seat), "feed"))
    return None


def _by_night(event: Event, setup: Setup, view: World) -> Act | None:
    match event:
        case ev.LeaderPassed():
            token = Token(0.4, "leader", (Thing.LEADER, view.leader), (Thing.LEADER, event.seat))
            return _act(0.1, "noches-leader", token)
        case ev.VampireAppeared():
            wait = 1.5 if _is_great(setup, event.card) else 0.9
            return _act(wait, "noches-vampire", Flight(0.45, event.card, _DECK, _VAMPIRE, True))
        case ev.QuietNight():
            banner = Banner(1.0, "A quiet night: no vampire is left to come")
            return _act(1.0, "noches-rest", banner)
        case ev.FleeRolled():
            total = _say(str(event.die + event.bonus), ICE, (Thing.BLOW, event.seat), "flee", 0.3)
            return _act(0.25, "die-change", total)
        case ev.Fled():
            return _act(0.2, "noches-escape", _say("Away!", ICE, (Thing.BLOW, event.seat)))
        case ev.Stood():
            words = _STANDS.get(event.cause, "No escape")
            call = _say(words, theme.GOLD, (Thing.BLOW, event.seat), seconds=0.6)
            if event.cause == "caught":
                return _act(0.4, "noches-caught", call)
            return _act(0.1, "hero-ready", call)
        case ev.Attacked():
            assert view.fight
            is_last = event.seat == view.fight.standing[-1]
            return _strike(*_BLOWS[event.quality], event.strength, 0.6 if is_last else 0.15)
        case ev.Frenzied():
            return _strike("noches-strike", theme.ROSE, event.strength, 0.5)
        case ev.FightDecided() if event.won:
            vampire = setup.card[event.vampire]
            title = f"{the(vampire)} is destroyed"
            sums = f"{event.total} against {event.strength}"
            words = f"{sums}. Each fighter gains {vampire.reward} Blood."
            seconds = 2.4 if _is_great(setup, vampire.id) else 1.4
            slaying = Tableau(seconds, "slaying", title, words, ((vampire.id, ""),))
            return _scene("noches-slain", slaying)
        case ev.FightDecided():
            return _act(0.8, "noches-vampire", _say("Too strong", theme.ROSE, _VAMPIRE, "bite"))
        case ev.Bitten():
            fangs = Token(0.25, "bite", _VAMPIRE, (Thing.PANEL, event.seat))
            wound = Slash(0.45, (Thing.PANEL, event.seat), theme.BLOOD, elapsed=-0.2)
            return _act(0.22, "noches-bite", fangs, wound)
        case ev.FightEnded():
            end = _DECK if event.keeper is None else (Thing.PANEL, event.keeper)
            return _act(0.3, "card-play", Flight(0.5, event.vampire, _VAMPIRE, end))
        case ev.Died():
            title, dead = f"{setup.name(event.seat)} is dead", setup.characters[event.seat]
            words = f"{manner_of(event, setup, view)}, on day {view.day}."
            return _scene("noches-death", Tableau(2.3, "death", title, words, ((dead, ""),)))
        case ev.GameEnded() if event.winner == HUMANS:
            words = f"{LAST_DAY} days of night are over."
            return _scene("noches-sunrise", Tableau(3, "sunrise", "Sunrise", words, _living(view)))
        case ev.GameEnded():
            cast = tuple((character, "") for character in setup.characters)
            words = f"The sun was {counted(SUNRISE - view.day, 'day')} away."
            return _scene("noches-defeat", Tableau(2.6, "overrun", "The vampires win", words, cast))
    return None


def _is_great(setup: Setup, vampire: str) -> bool:
    """There is only one of it."""
    return setup.card[vampire].copies == 1


def _living(view: World) -> tuple[tuple[str, str], ...]:
    return tuple((team.character, "") for team in view.teams if team.alive)


def music_for(view: World) -> str | None:
    if view.winner:
        return None
    return ("noches-calm", "noches-uneasy", "noches-dread")[min(2, (view.day - 1) // 10)]


def _say(
    words: str, colour: theme.Colour, place: Key, icon: str = "", seconds: float = 1
) -> Floater:
    return Floater(seconds, words, colour, place, icon)


def _strike(cue: str, colour: theme.Colour, strength: int, wait: float) -> Act:
    blow = _say(str(strength), colour, _VAMPIRE, "strength", 0.55)
    return _act(wait, cue, Slash(0.4, _VAMPIRE, colour), blow)


def _pile(home: Pile) -> Key:
    """Where a discarded card goes."""
    return (Thing.PILE, "discards" if home == STREET else home)
