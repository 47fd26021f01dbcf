"""What the prompt says and which buttons it has, for the decision on the screen."""

from functools import partial

from lnoe_gui.engine.decision import Decision, DecisionKind, Option
from lnoe_gui.keys import Part
from lnoe_gui.noches.kinds import Ask, Do
from lnoe_gui.noches.numbers import (
    FRENZY_COST,
    FRENZY_STRENGTH,
    LIFE,
    REST_BLOOD,
    REST_FLEE,
    REVOLT_BLOOD,
)
from lnoe_gui.noches.wording import bite_text, the
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.noches.play.hand_over import key_of
from lnoe_gui.ui.noches.play.outlook import Outlook
from lnoe_gui.ui.noches.play.picker import Picker
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.ui.play.prompt import Button, Prompt
from lnoe_gui.words import percent, sentence

_HINTS: dict[DecisionKind, str] = {
    Ask.MISSION: "It scores at sunrise, and nobody else sees it until then.",
    Ask.SEARCH: "Click a lit card to take it.",
    Ask.EXPLORED: "Click a lit card to take it.",
    Ask.MAKE_ROOM: "Click a lit object in your team.",
    Ask.REARRANGE: "Click an object, then whoever is to carry it.",
    Ask.GUARD: "To keep one safe, click an object, then that survivor.",
    Ask.ARM: "Before you roll, click an object, then whoever is to carry it.",
    Ask.REVOLT: f"Click a lit card on the left, or a rival's Blood to take {REVOLT_BLOOD}.",
}
_ACTIONS = (Do.RESCUE, Do.BUY, Do.EXPLORE, Do.REVOLT)
_DOINGS = {
    "missions": "is choosing a mission",
    "search": "is searching",
    "flee": "decides whether to fight",
    "attack": "attacks",
    "frenzy": "may push further",
}
_MEANWHILE = {
    "reveal": "The group looks about.",
    "revolt": "There is a Revolt.",
    "dusk": "The search is over.",
    "vampire": "Something is coming.",
    "outcome": "The fight is decided.",
    "night": "The night goes on.",
}


def prompt_for(play: Play, outlook: Outlook) -> Prompt:
    picker, view = play.picker, play.view
    if picker is None:
        return _meanwhile(play)
    decision = picker.decision
    name = play.setup.name(decision.seat)
    heading = f"{name} · your decision"
    if play.setup.is_solo and decision.kind in (Ask.SEARCH, Ask.EXPLORED):
        heading = f"{name} · {'first' if decision.amount > 1 else 'second'} of two actions"
    if play.must_peek:
        seat, who = decision.seat, play.called(decision.seat)
        show = Button(
            f"{who}, show my missions",
            partial(play.click_hand_over, seat),
            (Thing.PEEK, seat),
            True,
            detail=key_of(seat),
        )
        hint = "Everybody else, look away. Choosing one hides them again."
        return Prompt(
            seat, f"Pass the screen to {who}, to choose a secret mission.", hint, [show], heading
        )
    text, hint = _question(decision), _hint(play, picker, outlook)
    if decision.kind == Ask.LOSE_LIFE:
        text = f"{_why_a_life(outlook)} {text}".strip()
    if held := view.teams[decision.seat].held(picker.selected):
        text, hint = f"Who carries {the(play.setup.card[held.card])}?", "Click a lit person."
    buttons = [_button(play, outlook, decision.seat, option) for option in picker.buttons]
    return Prompt(decision.seat, text, hint, buttons, heading)


def _question(decision: Decision) -> str:
    """A search names only what is on offer."""
    if decision.kind != Ask.SEARCH:
        return decision.prompt
    offered = {option.kind for option in decision.options}
    actions = ", ".join(kind for kind in _ACTIONS if kind in offered)
    return f"{actions.capitalize()} or rest?" if actions else "You can only rest."


def _why_a_life(outlook: Outlook) -> str:
    """A Life is taken by a bite, or else by the event that has just been turned up."""
    if outlook.vampire:
        return sentence(f"{the(outlook.vampire)} bites.")
    return "".join(f"{outlook.setup.card[card].name}!" for card in outlook.view.in_force[-1:])


def _meanwhile(play: Play) -> Prompt:
    view, log = play.view, play.stage.log
    if view.winner:
        return Prompt(None, log[-1].text if log else "", heading="The end")
    seat = view.active if view.step in _DOINGS else None
    doing = _MEANWHILE.get(view.step, "")
    if seat is not None:
        doing = f"{play.setup.name(seat)} {_DOINGS[view.step]}."
    is_out = play.people and not any(view.teams[person].alive for person in play.people)
    skip = Button("Skip to the end" if is_out else "Skip (Space)", play.skip, (Part.SKIP,))
    heading = f"{'Fighting' if view.day % 2 == 0 else 'Searching'} Day"
    if play.stage.is_feeding:
        seat, heading, doing = None, "Feeding day", "Every team must eat."
    if is_out:
        heading = "You are dead, and can only watch"
    hint = log[-1].text if log else ""
    if not play.why_not_undo():
        hint = "Second thoughts? Undo (U) still takes your move back."
    return Prompt(seat, doing, hint, [skip], heading)


def _hint(play: Play, picker: Picker, outlook: Outlook) -> str:
    decision, vampire = picker.decision, outlook.vampire
    if decision.kind == Ask.FLEE and vampire:
        without = percent(outlook.win_without(decision.seat).plain)
        stakes = f"Win {vampire.reward} Blood, or lose {bite_text(vampire)}."
        return f"{stakes} Without you: {without} to win."
    if decision.kind == Ask.FRENZY and vampire and decision.amount:
        return f"If the group loses, each fighter loses {bite_text(vampire)}."
    if decision.kind == Ask.GETAWAY:
        return f"If you stay, the group wins {percent(outlook.win.plain)} of the time."
    if decision.kind in (Ask.FEED, Ask.LOSE_LIFE):
        return _on_giving_up(play, picker)
    has_cards = any(place[0] != Thing.BLOOD for place in picker.lit)
    if picker.swaps:
        return "Click a lit card to take it. To swap, you pay and also lose an object."
    return _HINTS.get(decision.kind, "") if has_cards or picker.movable else ""


def _on_giving_up(play: Play, picker: Picker) -> str:
    losses = [o for o in picker.decision.options if o.kind in (Do.SACRIFICE, Do.ABANDON)]
    if not losses:
        return "You can also click a lit card in your team."
    if all(loss.fatal for loss in losses):
        return "Your companions must live: giving one up loses the game."
    whom = "a survivor whom you rescued" if play.setup.is_solo else "a survivor"
    can_pay = bool(picker.buttons)
    return sentence(f"{'or ' * can_pay}{losses[0].kind} {whom}: click one in your team.")


def _button(play: Play, outlook: Outlook, seat: int, option: Option) -> Button:
    make = partial(Button, action=partial(play.choose, option), key=(Part.OPTION, option.id))
    match option.kind:
        case Do.REST:
            fleeing = "" if play.setup.is_solo else f", +{REST_FLEE} to flee"
            return make("Rest", detail=f"+{REST_BLOOD} Blood{fleeing}", icon="rest")
        case Do.FIGHT:
            detail, is_likely = f"{percent(outlook.win.plain)} to win", outlook.win.plain >= 0.5
            return make("Fight", detail=detail, icon="strength", primary=is_likely)
        case Do.FLEE:
            detail = f"{percent(outlook.flee(seat).plain)} to escape"
            return make("Flee", detail=detail, icon="flee")
        case Do.FEED:
            return make("Feed all", detail=option.label, icon="feed", primary=True)
        case Do.LIFE:
            return make(f"Pay {LIFE} Blood", icon="blood")
        case Do.MEAL | Do.USE:
            card = play.setup.card[option.card]
            return make("Eat" if option.kind == Do.MEAL else "Use up", detail=card.name)
        case Do.BEST:
            return make("Share out", detail="For most Strength")
        case Do.FRENZY:
            detail = f"{FRENZY_COST} Blood for +{FRENZY_STRENGTH} Strength"
            return make("Push", detail=detail, icon="strength")
    return make(option.label)
