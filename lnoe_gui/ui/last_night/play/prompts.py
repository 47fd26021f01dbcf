"""What the prompt panel says and which buttons it has, for the decision on the screen."""

from functools import partial

from lnoe_gui.engine.decision import PASS, DecisionKind, Option, OptionKind
from lnoe_gui.keys import KeyKind, Part
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.kinds import Ask, Do
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.last_night.play.picker import Picker, is_shot
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.play.prompt import Button, Prompt
from lnoe_gui.words import commas, headed

_MOST_SHORTCUTS = 4
_LONGEST_SHORTCUT = 64
_VERBS: dict[OptionKind, str] = {
    Do.PLAY: "Play it",
    Do.USE: "Use it",
    Do.DISCARD: "Discard it",
    Do.DROP: "Drop it",
    Do.GIVE: "Give it",
}
_BANKING = "Choose among the figures. Points banked on a champion stay from turn to turn."
_SHOOTING = "Point at a target for odds; click to shoot."
_HINTS: dict[DecisionKind, str] = {
    Ask.START: "Click a lit zone.",
    Ask.SPAWN: "Accept the placing shown, or click pits one by one.",
    Ask.DISCARD: "Click a card to discard or play it.",
    Ask.HORDE: "The arrows are the computer's plan. Click a zombie to steer it.",
    Ask.ZOMBIE_SURGE: "Follow the arrows, or click a zombie to steer it.",
    Ask.ZOMBIE_DASH: "Click a lit zone.",
    Ask.HERO_CHOICE: "Click a lit Hero to roll for the move.",
    Ask.HERO_MOVE: "Click a lit zone.",
    Ask.FIGHT_ORDER: "Point at the button or a lit Hero for odds.",
    Ask.EXCHANGE: "Click an item to hand it over.",
    Ask.OVER_LIMIT: "Click one of the lit items.",
    Ask.SHARE: "Click a lit Hero.",
    Ask.AMBUSH: "Click a lit Hero.",
    Ask.TEND: "Click a lit Hero.",
    Ask.BUILDING: "Click a lit place.",
    Ask.PIT: "Click a lit zone.",
    Ask.OCCUPY: "Click a lit zone.",
    Ask.RECALL: "Click a zombie.",
    Ask.PICK_DICE: "Click dice to pick them.",
    Ask.KEEP_CARD: "Click a card.",
    Ask.RETURN_CARD: "Click a card.",
    Ask.CARD_ORDER: "Click a card.",
    Ask.TAKE_CARD: "Click a card.",
    Ask.BANISH_CARD: "Click a card.",
    Ask.SHARE_CARDS: "Click a card, then the Hero who takes it.",
    Ask.SPRAY: "Click a lit Hero.",
    Ask.CRUMBLE: "Click a zombie.",
    Ask.SECOND_TARGET: "Click a lit zombie.",
    Ask.SACRIFICE: "Click a lit Hero.",
    **dict.fromkeys(
        (Ask.PUSH, Ask.SCRAMBLE, Ask.DOG, Ask.IGNITE, Ask.DOOR, Ask.DOORWAY), "Click a lit zone."
    ),
}
_TARGET_HINTS: dict[KeyKind, str] = {
    Thing.FIGURE: "Click a lit figure.",
    Thing.ZONE: "Click a lit zone.",
    Thing.SITE: "Click a lit place.",
    Thing.DIE: "Click a lit die.",
    Thing.EFFECT: "Click a lit card in play.",
}


def prompt_for(play: Play) -> Prompt:
    picker, seating, view = play.picker, play.seating, play.stage.view
    if picker:
        is_selecting = picker.selected or picker.narrowed
        prompt = _selection(play, picker) if is_selecting else _open(play, picker)
        if (seat := seating.stand_in) is not None:
            prompt.seat, prompt.heading = seat, f"{view.seats[seat].side} · your decision"
        return prompt
    if view.winner:
        return Prompt(None, view.ending, "Menu shows the result again.", [])
    name = "The Heroes are" if view.side == HEROES else "The Zombies are"
    text = "The night begins." if view.step == "opening" else f"{name} taking their turn."
    text = "One moment…" if view.side in seating.sides and view.round else text
    skip = Button("Skip", play.skip, (Part.SKIP,), primary=True)
    return Prompt(None, text, "Click to hurry things along.", [skip], _computer_heading(play))


def _computer_heading(play: Play) -> str:
    """Empty unless the computer has the acting Hero, or every seat of the acting side."""
    view = play.stage.view
    hero = view.figures.get(view.active or -1) if view.side == HEROES else None
    seats = [hero.seat] if hero else play.game.derived.seats[view.side]
    if not view.round or not all(map(play.seating.level_of, seats)):
        return ""
    return f"{play.stage.log.name(hero.id) if hero else view.side} · computer"


def _open(play: Play, picker: Picker) -> Prompt:
    decision = picker.decision
    buttons = [
        _answer(play, option)
        for option in picker.options
        if option.kind != PASS and not picker.source_of(option) and not picker.targets_of(option)
    ]
    if decision.kind == Ask.CHAMPIONS:
        # Its choices are pictured on the board's foot.
        assert decision.passing is not None
        return Prompt(decision.seat, decision.prompt, _BANKING, [_answer(play, decision.passing)])
    if decision.kind == Ask.CONSENT:
        buttons.append(_answer(play, decision.options[0]))
    if decision.kind == Ask.FIGHT_ORDER and len(picker.targets) == 1:
        buttons += [_answer(play, option) for option in decision.options[1:]]
    if decision.kind == Ask.FIGHT_ORDER and not play.driver.is_lesson:
        buttons.insert(0, Button("All, in order", play.fight_in_order, (Thing.IN_ORDER,)))
    buttons += _shortcuts(play, picker)
    # Search keeps its place too, beside the main button.
    buttons.sort(key=lambda entry: entry.option is not None and entry.option.kind == Do.SEARCH)
    suggestion = _suggestion(play, picker)
    if decision.passing:
        can_pass_by_key = suggestion is None and not any(
            o.path or is_shot(o) for o in picker.options
        )
        passing = _answer(play, decision.passing, primary=can_pass_by_key)
        passing.is_gold = not any(option.pressing for option in picker.options)
        if any(map(is_shot, picker.options)):
            passing.label = "Don't shoot"
        buttons.append(passing)
    if suggestion:
        buttons.append(suggestion)
    hint = _HINTS.get(decision.kind, "")
    if decision.kind == Ask.HERO_MOVE and _may_walk_into_a_fight(play, picker):
        hint = "Click a zone. Point at orange for odds."
    if decision.kind == Ask.HERO_MOVE and play.game.table.progress.in_legs:
        hint = "Click each zone to go by, in turn."
    if play.token_underfoot:
        hint = "Click a lit zone, or the token underfoot."
    if decision.window and not play.driver.is_lesson and any(entry.rule for entry in buttons):
        hint = hint or "Right-click its button to stop being asked."
    if decision.about:
        hint = f"{all_rules()[decision.about].text} Click a lit zombie."
    if any(map(is_shot, picker.options)):
        how = "Click a target, then a weapon." if _has_several_weapons(picker) else _SHOOTING
        hint = f"{hint} {how}".strip()
    elif any(
        o.kind == Do.USE and o.zone is not None and not picker.source_of(o) for o in picker.options
    ):
        hint = f"{hint} Click a lit Gas marker to ignite it.".strip()
    return Prompt(decision.seat, decision.prompt, hint, buttons)


def _has_several_weapons(picker: Picker) -> bool:
    return len({option.card for option in picker.options if is_shot(option)}) > 1


def _may_walk_into_a_fight(play: Play, picker: Picker) -> bool:
    held = {f.zone for f in play.stage.view.figures.values() if f.side != HEROES}
    return any(option.path and option.path[-1] in held for option in picker.options)


def _shortcuts(play: Play, picker: Picker) -> list[Button]:
    """A button for each card, item or ability that matters now, to save hunting for it."""
    buttons: list[Button] = []
    for source, options in picker.sources.items():
        uses = [o for o in options if o.kind in (Do.PLAY, Do.USE) and not is_shot(o)]
        wanted = [option for option in uses if option.pressing or _is_easily_missed(picker, option)]
        if not wanted:
            continue
        rule = all_rules()[wanted[0].card]
        # Any Hero may have experience to spend, so that button must say whose it is.
        owner = play.stage.log.name(wanted[0].figure) if rule.kind == "special" else ""
        name = f"{owner}'s {rule.title.lower()}" if owner else rule.title
        if len(wanted) == 1 and len(name + wanted[0].label) <= _LONGEST_SHORTCUT:
            button = _answer(play, wanted[0])
            button.label = headed(name, wanted[0].label)
            button.label = wanted[0].label if rule.kind == "special" and not owner else button.label
        else:
            label = f"{name.rstrip('.…')}…"
            button = Button(label, partial(picker.select, source), (Thing.SELECT, source))
        button.rule = rule.id
        if all(button.label != other.label for other in buttons):
            buttons.append(button)
    return buttons[:_MOST_SHORTCUTS]


def _is_easily_missed(picker: Picker, option: Option) -> bool:
    """A Grave Weapon, experience to spend, or an ability that takes the place of the move."""
    if all_rules()[option.card].kind == "weapon":
        return True
    if all_rules()[option.card].kind == "special":
        return not picker.decision.window
    is_ability = option.kind == Do.USE and option.item is None and option.figure is not None
    is_the_move = picker.decision.kind in (Ask.HERO_MOVE, Ask.FREE_SEARCH)
    return is_ability and is_the_move and not picker.targets_of(option)


def _suggestion(play: Play, picker: Picker) -> Button | None:
    """One click that does the obvious thing."""
    decision = picker.decision
    if decision.horde and play.plan:
        return Button("Advance all", play.follow_plan, (Thing.ACCEPT,), primary=True)
    if decision.kind == Ask.SPAWN:
        return Button("Accept", play.follow_placing, (Thing.ACCEPT,), primary=True)
    if decision.routine and picker.options:
        return Button("Choose for me", play.delegate, (Thing.ACCEPT,), primary=True)
    if decision.kind == Ask.PICK_DICE:
        option = picker.picked_dice()
        action = partial(play.choose, option) if option else None
        # "Re-roll 2" would read as two dice.
        dice = play.stage.view.bout.dice if play.stage.view.bout else ()
        label = f"Re-roll the {commas(dice[i].value for i in option.dice)}" if option else "Re-roll"
        return Button(label, action, (Thing.ACCEPT,), primary=True)
    shots = [o for o in picker.options if is_shot(o) and o.target is not None]
    # Something thrown may hurt Heroes too, so it is never aimed for the player.
    shots = [shot for shot in shots if "Ranged Weapon" in all_rules()[shot.card].keywords]
    # A gun is kept, and a flare is not.
    shots = [shot for shot in shots if "Gun" in all_rules()[shot.card].keywords] or shots
    if shots:
        figures, ranges = play.stage.view.figures, play.game.board.distance
        start = figures[shots[0].figure or 0].zone
        nearest = min(shots, key=lambda shot: ranges[start][figures[shot.target or 0].zone])
        label = "Shoot" if len({shot.target for shot in shots}) == 1 else "Shoot the nearest"
        if _has_several_weapons(picker):
            label = f"Fire the {all_rules()[nearest.card].title}"
        return Button(
            label,
            partial(play.choose, nearest),
            (Thing.ACCEPT,),
            True,
            nearest.card,
            option=nearest,
        )
    if decision.kind in (Ask.FIGHT_ORDER, Ask.HERO_CHOICE):
        return _answer(play, decision.options[0], primary=True)
    return None


def _selection(play: Play, picker: Picker) -> Prompt:
    options = picker.begun
    aimed = [option for option in options if picker.targets_of(option)]
    labels = [option.label for option in options]
    is_short_list = len(options) <= _MOST_SHORTCUTS and len(set(labels)) == len(labels)
    is_move = options[0].kind == Do.MOVE
    listed = picker.narrowed or [
        o for o in options if o not in aimed or (is_short_list and not is_move)
    ]
    buttons = [_answer(play, option, primary=len(options) == 1) for option in listed]
    is_planned = any(move.figure == options[0].figure for move in play.plan)
    if is_move and is_planned and options[0].figure not in picker.decision.compelled:
        buttons.append(Button("Stay put", partial(play.leave_out, options[0]), (Thing.STAY_PUT,)))
    hint = ""
    if len(options) == 1 and buttons and options[0].kind in _VERBS:
        # The main button is small, so it has the verb and the words above it the rest.
        hint, buttons[0].label = options[0].label, _VERBS[options[0].kind]
    buttons.insert(0, Button("Back", partial(picker.select, None), (Thing.BACK,)))
    if aimed and not picker.narrowed and not hint:
        kinds = dict.fromkeys(picker.targets_of(option)[0][0] for option in aimed)
        hint = " ".join(_TARGET_HINTS[kind] for kind in kinds)
        if picker.decision.kind == Ask.SHARE_CARDS:
            hint = "Click a Hero, at the left."
    elif any(option.aims for option in options):
        hint = _TARGET_HINTS[Thing.ZONE]
    rules = dict.fromkeys(all_rules()[o.card or o.pick] for o in options if o.card or o.pick)
    text = "Choose where this zombie goes." if is_move else "Choose which."
    prompt = Prompt(picker.decision.seat, text, hint, buttons)
    if len(rules) == 1:
        (rule,) = rules
        is_in_hand = options[0].kind in (Do.PLAY, Do.DISCARD) and len(buttons) > _MOST_SHORTCUTS
        prompt.text = rule.title if is_in_hand else headed(rule.title, rule.text)
    return prompt


def _answer(play: Play, option: Option, *, primary: bool = False) -> Button:
    rule = option.card or option.pick
    return Button(
        option.label,
        partial(play.choose, option),
        (Part.OPTION, option.id),
        primary,
        rule,
        option=option,
    )
