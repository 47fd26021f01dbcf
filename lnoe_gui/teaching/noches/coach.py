"""The coach's tips, and what brings each up. It looks only at public facts."""

from collections.abc import Iterator

from lnoe_gui.engine.decision import Decision, DecisionKind, OptionKind
from lnoe_gui.noches import events as ev
from lnoe_gui.noches.events import Event
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.state import World
from lnoe_gui.teaching.coach import Tip

_TOPICS = {
    "mission": (
        "Your secret mission",
        "Keep one. It scores at the end for each thing that it names, and nobody else sees it. "
        "The group must live, but only the top score wins.",
        "missions",
    ),
    "search": (
        "Blood is money and health",
        "Take one card for the Blood printed on it, or rest for 2 Blood. A Life is 10 Blood, and "
        "at zero you are dead.",
        "searching-day",
    ),
    "solitaire": (
        "Three must live",
        "You take two actions a day and can never flee. If you or either of your two starting "
        "companions dies, the vampires win.",
        "solitaire",
    ),
    "explore": (
        "Exploring",
        "A Place card swaps the whole line for that location's cards, and you still get to buy or "
        "rest. The first visit wakes its vampire.",
        "exploring",
    ),
    "survivor": (
        "Survivors",
        "Survivors score points. Most also add Strength and carry an object, and most cost 2 Blood "
        "on every feeding day.",
        "survivors",
    ),
    "hands": (
        "Only so many hands",
        "Your character carries two objects and a survivor one. A two-handed object takes both. "
        "More survivors mean more room.",
        "carrying",
    ),
    "event": (
        "Events",
        "An event strikes everybody as it is turned up. Then it leaves the game, so each one "
        "happens only once.",
        "events",
    ),
    "vampire": (
        "One vampire, all of you",
        "Its Strength is multiplied by the living players, and by 2 at least. The attacks must add "
        "up to more than that: a tie loses.",
        "vampires",
    ),
    "stronger": (
        "They are getting stronger",
        "From day 11 a vampire adds 1 to its Strength before multiplying. From day 21 it adds 2.",
        "vampires",
    ),
    "leader": (
        "The Leader must fight",
        "The Leader picks first from the line, but can never flee. The token passes on after "
        "every fight.",
        "leader",
    ),
    "flee": (
        "Fight or flee",
        "Get away and you risk no Bite, but gain no Reward. The vampire is as strong as ever, so "
        "those who stay are more likely to lose.",
        "fleeing",
    ),
    "lousy": (
        "A lousy attack",
        "On a 1 or 2, only the character's printed Strength counts. Survivors and objects add "
        "theirs from 3 up.",
        "attacking",
    ),
    "critical": (
        "A critical strike",
        "A 6 doubles the character's printed Strength, and the rest of the team adds to that.",
        "attacking",
    ),
    "frenzy": (
        "Blood for Strength",
        "The dice are in, and paying could change the result. Each such card gives +2 Strength "
        "for 2 Blood, once a fight.",
        "attacking",
    ),
    "trophy": (
        "Trophies",
        "Every fighter gains the Reward, but only the hardest hitter keeps the vampire and its "
        "points.",
        "fighting-day",
    ),
    "bite": (
        "The Bite",
        "When the group loses, everybody who fought is bitten. The vampire goes to the bottom of "
        "its deck.",
        "fighting-day",
    ),
    "life": (
        "Losing a Life",
        "Pay with 10 Blood if you have more than that, with a survivor, or with a card such as the "
        "Plaster.",
        "blood",
    ),
    "life-alone": (
        "Losing a Life",
        "Pay with 10 Blood, a card such as the Plaster, or a survivor whom you rescued. Never give "
        "up a starting companion: that loses the game.",
        "solitaire",
    ),
    "feeding": (
        "Feeding day",
        "Each mouth costs 2 Blood unless a card says otherwise, or one meal card feeds them all. "
        "The calendar marks the feeding days.",
        "feeding",
    ),
    "death": (
        "A player has died",
        "The dead keep only their trophies. Vampires weaken as players fall, but never count "
        "fewer than two.",
        "blood",
    ),
    "revolt": (
        "The Revolt",
        "Give up your action, and at dusk a rival loses an object, a survivor or 3 Blood. Then "
        "neither of you can flee.",
        "hardcore",
    ),
    "guard": (
        "Shielding survivors",
        "A survivor who carries any object is safe from a Revolt, though the object is not. "
        "Handing objects round is free.",
        "hardcore",
    ),
    "last-days": (
        "The sun is near",
        "Living is worth 5 points, and every 3 Blood is one more. Cards score only if you still "
        "hold them.",
        "scoring",
    ),
}
TIPS = {topic: Tip(f"noches/{topic}", *words) for topic, words in _TOPICS.items()}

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
