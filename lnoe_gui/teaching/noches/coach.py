"""The coach's tips, and what brings each up. It looks only at public facts."""

from collections.abc import Iterator

from lnoe_gui.engine.decision import Decision, DecisionKind, OptionKind
from lnoe_gui.games import NOCHES
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.state import World
from lnoe_gui.teaching.coach import Tip
from lnoe_gui.teaching.guidance import guidance_of

TIPS = guidance_of(NOCHES).tips

_FOR_DECISIONS: dict[DecisionKind, str] = {
    Ask.MISSION: "mission",
    Ask.SEARCH: "search",
    Ask.MAKE_ROOM: "hands",
    Ask.REARRANGE: "hands",
    Ask.GUARD: "guard",
    Ask.FLEE: "flee",
    Ask.FRENZY: "frenzy",
    Ask.LOSE_LIFE: "life",
    Ask.FEED: "feeding",
    Ask.REVOLT: "revolt",
}
_IN_SOLITAIRE: dict[DecisionKind, tuple[str, ...]] = {
    Ask.SEARCH: ("search", "solitaire"),
    Ask.LOSE_LIFE: ("life-alone",),
}
_FOR_OPTIONS: dict[OptionKind, str] = {
    Do.RESCUE: "survivor",
    Do.EXPLORE: "explore",
    Do.REVOLT: "revolt",
}
_LAST_DAYS = 25


def tips_for_decision(decision: Decision, view: World) -> list[Tip]:
    topics = [_FOR_DECISIONS.get(decision.kind)]
    if len(view.teams) == 1:
        topics = [*_IN_SOLITAIRE.get(decision.kind, topics)]
    topics += [_FOR_OPTIONS.get(option.kind) for option in decision.options]
    return [TIPS[topic] for topic in dict.fromkeys(topics) if topic]


def tips_for_event(event: Event, view: World) -> list[Tip]:
    return [TIPS[topic] for topic in _topics_of(event, view)]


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
