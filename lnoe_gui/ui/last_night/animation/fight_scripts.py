"""How dice, shots, fights and wounds are acted out. They take time by what is at stake, as
everybody knows it before the dice are thrown."""

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES, Bout
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.props import (
    CHEST,
    LAST_STAND_SECONDS,
    TUMBLE_SECONDS,
    Burst,
    DiceThrow,
    Shake,
    StagedFight,
    Sting,
    Swing,
    Tracer,
)
from lnoe_gui.ui.last_night.animation.shot_list import places_of
from lnoe_gui.ui.last_night.animation.stage_set import StageSet

_THROW_SECONDS = 2.6
"""It stays docked while play goes on."""
_READING_SECONDS = {"shot": 0.25, "blast": 0.25, "card": 0.2, "fight": 0}
"""For the rolls that may hurt somebody."""


def throw(stage: StageSet, roll: ev.Rolled) -> float:
    """A fight's dice tumble with the event that puts them in the fight."""
    if roll.purpose == "fight":
        return 0
    figure = stage.view.figures.get(roll.figure or -1)
    portrait = art.portrait(stage.view, figure) if figure else ""
    last = [] if stage.fight else stage.props_of(DiceThrow)[-1:]
    stage.props = [prop for prop in stage.props if not isinstance(prop, DiceThrow)]
    stage.props += [*last, DiceThrow(_THROW_SECONDS, roll, portrait)]
    return TUMBLE_SECONDS


def read_roll(stage: StageSet, roll: ev.Rolled) -> float:
    """A figure's one die shows over its head too, where the eye is."""
    if roll.figure is not None and len(roll.faces) == 1 and roll.purpose not in ("fight", "break"):
        is_a_miss = roll.purpose == "shot" and roll.faces[0] < roll.need
        stage.say(roll.figure, "Miss" * is_a_miss, theme.GREY, art.die(roll.side, roll.faces[0]))
    return _READING_SECONDS.get(roll.purpose, 0.08)


def shoot(stage: StageSet, event: ev.ShotFired) -> float:
    start, end = (place + CHEST for place in places_of(stage, event))
    stage.troupe.miniatures[event.figure].face(end)
    if all_rules()[event.card].kind == "item":
        stage.props.append(Swing(0.8, art.rule_picture(event.card), start, end, is_aimed=True))
    stage.props.append(Tracer(0.4, start, end, theme.GOLD))
    stage.props.append(Burst(0.3, start.move_towards(end, 0.7), theme.EMBER, 0.5))
    stage.gesture(event.figure, "lunge", 0.25)
    return 0.2


def restage_fight(stage: StageSet) -> None:
    """Put back a fight that was under way when the game was saved."""
    bout = stage.view.bout
    if bout is None or not {bout.hero, bout.zombie} <= stage.troupe.miniatures.keys():
        return
    fight = _stage_fight(stage, bout)
    for event in reversed(stage.game.events):
        if isinstance(event, ev.FightBegan):
            break
        if isinstance(event, ev.BoutChanged):
            fight.changes.insert(0, (event.rule, event.text))


def _stage_fight(stage: StageSet, bout: Bout) -> StagedFight:
    miniatures, figures = stage.troupe.miniatures, stage.view.figures
    hero, zombie = miniatures[bout.hero], miniatures[bout.zombie]
    hero.face(zombie.slot)
    zombie.face(hero.slot)
    stage.fight = StagedFight(bout, (figures[bout.hero], figures[bout.zombie]))
    stage.fight.is_last_stand = figures[bout.hero].health_left == 1
    return stage.fight


def play_on(stage: StageSet) -> None:
    """A Hero can arrive, or a figure move, in the middle of a fight that goes on."""
    if stage.fight and stage.view.bout is None:
        stage.fight.is_done = True


def throw_first_dice(stage: StageSet, event: ev.FightBegan) -> float:
    """With a Hero's life at stake, the dice hang in the air."""
    fight = _stage_fight(stage, event.bout)
    stage.props = [prop for prop in stage.props if not isinstance(prop, DiceThrow)]
    fight.rolling, fight.since_change = tuple(range(len(event.bout.dice))), 0
    stage.gesture(event.bout.zombie, "lunge", 0.4)
    if fight.is_last_stand:
        fight.tumble = LAST_STAND_SECONDS
    return fight.tumble


def change_dice(stage: StageSet, event: ev.BoutChanged) -> float:
    fight = stage.fight
    if fight is None:
        return 0
    fight.bout, fight.rolling, fight.since_change = event.bout, event.rolled, 0
    fight.tumble = TUMBLE_SECONDS
    fight.changes.append((event.rule, event.text))
    return fight.tumble if event.rolled else 0


def end_fight(stage: StageSet, event: ev.FightEnded) -> float:
    fight, bout = stage.fight, event.bout
    if fight is None:
        return 0
    fight.outcome, fight.verdict = event.outcome, event.text
    fight.rolling, fight.since_change = (), 0
    if event.outcome == "hero-wounded":
        stage.gesture(bout.zombie, "lunge", 0.4)
    elif event.outcome != "cancelled":
        stage.gesture(bout.hero, "lunge", 0.4)
        items = [rule for rule in fight.rules if all_rules()[rule].kind == "item"]
        if items:
            weapon = art.rule_picture(bout.lethal if bout.lethal in items else items[-1])
            ends = stage.at(bout.hero) + CHEST, stage.at(bout.zombie) + CHEST
            stage.props.append(Swing(0.7, weapon, *ends))
    if event.outcome == "fended-off":
        stage.say(bout.hero, "Fended off", theme.SKY)
    return 0.22


def wound(stage: StageSet, event: ev.Wounded) -> float:
    figure, place = stage.view.figures[event.figure], stage.at(event.figure)
    stage.props.append(Burst(0.55, place + CHEST, theme.BLOOD))
    stage.gesture(event.figure, "recoil", 0.45)
    if figure.side == ZOMBIES and figure.health_left <= 0:
        return 0.1
    stage.say(event.figure, "−1", theme.ROSE, "tokens/heart")
    if figure.side == ZOMBIES:
        return 0.35
    stage.replace_prop(Sting(0.55))
    stage.replace_prop(Shake(0.35, 12))
    return 0.46 if figure.health_left > 0 else 0.2


def spare(stage: StageSet, event: ev.WoundPrevented) -> float:
    if stage.fight and event.figure in (stage.fight.bout.hero, stage.fight.bout.zombie):
        stage.fight.spared = stage.fight.outcome is not None
    is_hero = stage.view.figures[event.figure].side == HEROES
    stage.say(event.figure, "Unhurt!", theme.SKY if is_hero else theme.ROT)
    stage.gesture(event.figure, "cheer", 0.4)
    return 0.4
