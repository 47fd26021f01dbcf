"""The coach's tips, and what brings each up. It looks only at public facts."""

from collections.abc import Iterator

from lnoe_gui.engine.decision import Decision, DecisionKind, OptionKind
from lnoe_gui.games import NOCHES
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.narration import describe
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.state import World
from lnoe_gui.noches.wording import the
from lnoe_gui.teaching.coach import Tip
from lnoe_gui.teaching.guidance import guidance_of

TIPS = guidance_of(NOCHES).tips

_FOR_DECISIONS: dict[DecisionKind, tuple[str, str]] = {
    Ask.MISSION: ("mission", "{who} has been dealt two missions"),
    Ask.SEARCH: ("search", "{who} has {blood} Blood, and a turn to take"),
    Ask.MAKE_ROOM: ("hands", "{who} has too much to carry"),
    Ask.REARRANGE: ("hands", "{who} is handing objects round"),
    Ask.GUARD: ("guard", "{who} is about to face a Revolt"),
    Ask.FLEE: ("flee", "{who} may still run"),
    Ask.FRENZY: ("frenzy", "{who} can push further"),
    Ask.LOSE_LIFE: ("life", "{who} must lose a Life, and has {blood} Blood"),
    Ask.FEED: ("feeding", "{who} must feed the team, and has {blood} Blood"),
    Ask.REVOLT: ("revolt", "{who} holds the Revolt card"),
}
"""A topic, and what has brought it up."""
_IN_SOLITAIRE = {"search": ("search", "solitaire"), "life": ("life-alone",)}
_FOR_OPTIONS: dict[OptionKind, tuple[str, str]] = {
    Do.RESCUE: ("survivor", "{who} can rescue {card}"),
    Do.EXPLORE: ("explore", "{who} can explore {card}"),
    Do.REVOLT: ("revolt", "{who} can take the Revolt card"),
}
_LAST_DAYS = 25


def tips_for_decision(decision: Decision, view: World, setup: Setup) -> Iterator[Tip]:
    facts = {"who": setup.name(decision.seat), "blood": view.teams[decision.seat].blood}
    if decision.kind in _FOR_DECISIONS:
        usual, news = _FOR_DECISIONS[decision.kind]
        for topic in _IN_SOLITAIRE.get(usual, (usual,)) if setup.is_solo else (usual,):
            yield TIPS[topic].after(news.format(**facts))
    for option in (option for option in decision.options if option.kind in _FOR_OPTIONS):
        topic, news = _FOR_OPTIONS[option.kind]
        yield TIPS[topic].after(news.format(**facts, card=the(setup.card[option.card])))


def tips_for_event(event: Event, view: World, setup: Setup) -> Iterator[Tip]:
    for topic in _topics_of(event, view):
        # An event card's line in the log goes on to give its whole text.
        drawn = f"{setup.card[event.card].name}!" if isinstance(event, ev.EventDrawn) else ""
        yield TIPS[topic].after(drawn or describe(setup, event))


def _topics_of(event: Event, view: World) -> Iterator[str]:
    has_company = len(view.teams) > 1
    match event:
        case ev.EventDrawn():
            yield "event"
        case ev.VampireAppeared():
            yield "vampire"
            if view.day > 10:
                yield "stronger"
        case ev.Stood(cause="leader") if has_company:
            yield "leader"
        case ev.Attacked(die=1 | 2):
            yield "lousy"
        case ev.Attacked(die=6):
            yield "critical"
        case ev.FightDecided(won=False):
            yield "bite"
        case ev.FightDecided() if has_company:
            yield "trophy"
        case ev.FeedingBegan():
            yield "feeding"
        case ev.Died() if has_company:
            yield "death"
        case ev.TurnBegan() if has_company and event.day >= _LAST_DAYS:
            yield "last-days"
