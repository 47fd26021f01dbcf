"""What the prompt panel says while the table waits, or a side has called or is looking."""

from functools import partial

from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.last_night.model.state import Side, other_side
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.last_night.play.hot_seat import is_among_secrets
from lnoe_gui.ui.last_night.play.hot_seat_play import HotSeatPlay
from lnoe_gui.ui.last_night.play.play import STOP_KEYS
from lnoe_gui.ui.last_night.play.prompts import prompt_for
from lnoe_gui.ui.play.prompt import Button, Prompt

_MOST_SHORTCUTS = 3


def hot_seat_prompt(play: HotSeatPlay) -> Prompt:
    seating, picker = play.seating, play.picker
    if picker and picker.begun:
        return prompt_for(play)
    if side := seating.looking:
        return _looking(play, side)
    if side := seating.floor:
        leave = Button("Never mind", play.give_up_the_floor, (Thing.LEAVE,))
        return _to_a_side(play, side, "wait!", _hand_over(side), [leave])
    if seating.is_waiting:
        go_on = Button("Go on", seating.go_on, (Thing.GO_ON,), primary=True)
        hint = "Call Wait! to play a card. One press goes on for everybody."
        return Prompt(None, play.game.pending().prompt, hint, [go_on], "Everybody", ())
    prompt = prompt_for(play)
    if side := side_to_hand_over(play):
        is_news = picker is not None and not is_among_secrets(picker.decision)
        news = f"New cards: {other_side(side).capitalize()}, look away before they are shown."
        prompt.hint = f"{prompt.hint} {news}" if is_news else _hand_over(side)
    return prompt


def side_to_hand_over(play: HotSeatPlay) -> Side | None:
    """The side that the game would have look at its cards now."""
    seating, picker = play.seating, play.picker
    if seating.floor:
        return None if seating.looking else seating.floor
    if picker is None or picker.sees_hand:
        return None
    side = play.hand_side
    return side if is_among_secrets(picker.decision) or play.unseen(side) else None


def _hand_over(side: Side) -> str:
    others, key = other_side(side).capitalize(), STOP_KEYS[side]
    return f"{others}, look away. {side.capitalize()}, then show your cards (Shift+{key})."


def _to_a_side(
    play: HotSeatPlay, side: Side, heading: str, hint: str, buttons: list[Button]
) -> Prompt:
    seats = play.seats_of(side)
    return Prompt(seats[0], _situation(play, side), hint, buttons, f"{side} · {heading}", seats)


def _situation(play: HotSeatPlay, side: Side) -> str:
    decision = None if play.stage.is_busy else play.game.decision
    if decision and (decision.window or play.game.side_of(decision.seat) == side):
        return decision.prompt
    return "The game stands still for you."


def _looking(play: HotSeatPlay, side: Side) -> Prompt:
    seating, picker = play.seating, play.picker
    if picker and not (seating.is_only_a_chance or play.is_in_the_past):
        prompt = prompt_for(play)
        prompt.buttons[:0] = _shortcuts(play)
        return prompt
    # Its other answers are for the game to give, once the side has finished.
    own = [b for b in prompt_for(play).buttons if b.rule] if picker else []
    label = "Hide, go on" if seating.shares_screen else "Go on"
    again = partial(play.give_up_the_floor, stop_again=True)
    buttons = [
        *own,
        *_shortcuts(play),
        Button("Stop at next chance", again, (Thing.STOP,)),
        Button(label, play.give_up_the_floor, (Thing.LEAVE, side), primary=True),
    ]
    options = (option for chance in play.chances for option in chance.picker.options)
    can_play = any(option.kind == Do.PLAY for option in options)
    hint = "Click a lit card to play it." if can_play else "No card can be played just now."
    if any(c.is_past and c not in play.other_chances for c in play.chances):
        hint = "Play a lit card, or the game goes on from where it was."
    elif seating.shares_screen and any(s.hand for s in play.stage.view.seats if s.side == side):
        hint += " Tick a card's box to be stopped for it."
    return _to_a_side(play, side, "your cards", hint, buttons)


def _shortcuts(play: HotSeatPlay) -> list[Button]:
    """A button for each thing that matters at another chance, and not at this one."""
    buttons: dict[str, Button] = {}
    for chance in play.other_chances:
        for source, options in chance.picker.sources.items():
            is_offered = play.picker is not None and play.picker.is_urged(source)
            uses = [o for o in options if o.pressing and o.kind in (Do.PLAY, Do.USE)]
            if uses and not is_offered:
                rule = play.game.table.rules[uses[0].card]
                title = f"{rule.title.rstrip('.…')}…"
                label = f"Go back for {title}" if chance.is_past else title
                go = partial(play.go_to, chance, source)
                buttons.setdefault(rule.id, Button(label, go, (Thing.CHANCE, source), rule=rule.id))
    return list(buttons.values())[:_MOST_SHORTCUTS]
