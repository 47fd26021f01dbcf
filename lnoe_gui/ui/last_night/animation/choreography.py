"""How each event is acted out. A script returns the seconds until the next event."""

from collections.abc import Callable
from typing import Any

from pygame import Vector2

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.last_night.model.state import HELD, HEROES, ZOMBIES, Side, other_side
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation import card_scripts as cards
from lnoe_gui.ui.last_night.animation import fight_scripts as fights
from lnoe_gui.ui.last_night.animation import scenes
from lnoe_gui.ui.last_night.animation.narration import night_change, title
from lnoe_gui.ui.last_night.animation.props import CHEST, INKS, Banner, Burst, Floater, Notice
from lnoe_gui.ui.last_night.animation.shot_list import is_in_a_wave, places_of
from lnoe_gui.ui.last_night.animation.stage_set import StageSet

Script = Callable[[StageSet, Any], float]

_HOP_SECONDS, _LURCH_SECONDS = 0.13, 0.17
"""For each zone of a Hero's walk, and of a zombie's."""
_WAVE_SECONDS = 0.45
_SETTLING_SECONDS = 0.15
"""The end of a wave, for which the camera need not stay."""
_RIPPLE_SECONDS = 0.015
"""Between the figures of a wave."""
_NEAR_DAWN = 3

# Turns


def _turn(stage: StageSet, event: ev.TurnBegan) -> float:
    fights.play_on(stage)
    last_side = other_side(event.side)
    was_opening = event.side == ZOMBIES and event.round == 1
    if stage.log.recap and stage.is_watching(last_side) and not was_opening:
        heading = f"What the {last_side.capitalize()} did"
        stage.replace_prop(Notice(5, heading, last_side, stage.log.recap))
    name = "Hero Turn" if event.side == HEROES else "Zombie Turn"
    stage.replace_prop(Banner(1.3, name, INKS[event.side]))
    # A caption gives way to a person's decision.
    return 0.2 if stage.is_watching(event.side) else 0.5


def _step(stage: StageSet, event: ev.StepBegan) -> float:
    fights.play_on(stage)
    if event.step == "hero-move" and event.active is not None:
        stage.gesture(event.active, "cheer", 0.3)
    return 0


def _sun(stage: StageSet, event: ev.SunMoved) -> float:
    if event.sun == 1:
        return scenes.last_turn(stage)
    if not 1 < event.sun <= _NEAR_DAWN:
        return 0
    stage.replace_prop(Banner(2.2, f"{event.sun} rounds to dawn", theme.EMBER))
    return 0.6


def _announce(stage: StageSet, text: str, side: Side) -> float:
    if seconds := scenes.rest_of_the_token_scene(stage):
        return seconds
    stage.replace_prop(Banner(2.6, "", INKS[side], text))
    return 0.35 if stage.is_watching(stage.view.side) else 0.8


# Figures


def _place(stage: StageSet, event: ev.Placed) -> float:
    stage.troupe.arrange(stage.view)
    if scenes.arrives_in_a_scene(stage, event):
        return scenes.arrival(stage, event)
    stage.gesture(event.figure, "drop" if event.side == HEROES else "rise", 0.6)
    stage.props.append(Burst(0.7, stage.at(event.figure), INKS[event.side]))
    stage.lingering = _WAVE_SECONDS - _SETTLING_SECONDS
    return 3 * _RIPPLE_SECONDS


def _move(stage: StageSet, event: ev.Moved) -> float:
    fights.play_on(stage)
    miniature = stage.troupe.miniatures[event.figure]
    is_hero = stage.view.figures[event.figure].side == HEROES
    steps = zip((miniature.zone, *event.path), event.path, strict=False)
    if is_hero and not stage.game.board.door_steps.isdisjoint(steps):
        stage.cues.append(("door", miniature.place))
    miniature.route = [miniature.place.copy(), *map(stage.footing_in, event.path[:-1])]
    stage.troupe.arrange(stage.view)
    seconds = (len(event.path) + 0.6) * (_HOP_SECONDS if is_hero else _LURCH_SECONDS)
    if not is_in_a_wave(stage, event):
        miniature.begin("walk", seconds)
        # The eye needs a moment on where the computer's Hero has stopped.
        stage.lingering = seconds + 0.12 * (is_hero and stage.is_watching(HEROES))
        return seconds
    miniature.begin("walk", max(seconds, _WAVE_SECONDS))
    stage.lingering = max(stage.lingering, miniature.duration - _SETTLING_SECONDS)
    return _RIPPLE_SECONDS


def _mark(stage: StageSet, event: ev.Marked) -> float:
    if event.mark == HELD:
        stage.props.append(Burst(0.4, stage.at(event.figure), theme.SKY, 0.5))
    return 0


def _heal(stage: StageSet, event: ev.Healed) -> float:
    stage.say(event.figure, f"+{event.wounds}", theme.ROT, "tokens/heart")
    stage.props.append(Burst(0.5, stage.at(event.figure) + CHEST, theme.ROT))
    return 0.35


def _remove(stage: StageSet, event: ev.Removed) -> float:
    is_hero = event.figure in stage.view.figures
    seconds = scenes.death(stage, event) if is_hero else 0.3
    if not is_hero:
        stage.gesture(event.figure, "topple" if event.killed else "sink", 0.8)
    if event.killed and not is_hero:
        stage.say(event.figure, "", theme.IVORY, "tokens/skull")
    stage.troupe.arrange(stage.view)
    return seconds


def _search(stage: StageSet, event: ev.Searched) -> float:
    stage.say(event.figure, "", theme.GOLD, "tokens/search")
    stage.gesture(event.figure, "cheer", 0.35)
    return 0.3 if stage.is_watching(HEROES) else 0.15


def _draw_hero(stage: StageSet, event: ev.HeroDrawn) -> float:
    fights.play_on(stage)
    name = stage.game.derived.sheets[event.kind].name
    stage.replace_prop(Banner(2.2, f"{name} joins the fight", theme.GOLD))
    return 0.7


def _arm(stage: StageSet, event: ev.Armed) -> float:
    stage.troupe.arrange(stage.view)
    stage.say(event.figure, title(event.card), theme.ROT, art.rule_picture(event.card))
    return 0.45


# Tokens, effects and experience


def _begin_effect(stage: StageSet, event: ev.EffectBegan) -> float:
    side, places = all_rules()[event.effect.card].side, places_of(stage, event)
    for place in places:
        stage.props.append(Burst(0.8, place, theme.BLOOD if side == ZOMBIES else theme.GOLD))
    return 0.3 if places and side == ZOMBIES else 0


def _token(stage: StageSet, event: ev.TokenPlaced | ev.TokenRemoved) -> float:
    is_hazard = "Hazard" in all_rules()[event.token.rule].keywords
    for place in places_of(stage, event)[:1]:
        stage.props.append(Burst(0.7, place, theme.EMBER if is_hazard else theme.GOLD))
    return _announce(stage, event.text, ZOMBIES if is_hazard else HEROES) if event.text else 0.08


def _experience(stage: StageSet, event: ev.ExperienceChanged) -> float:
    if event.change > 0:
        colour = theme.GOLD if event.owner in stage.view.figures else theme.ROT
        place = stage.at(event.owner) + Vector2(0.6, -0.3)
        stage.props.append(Floater(1.2, place, colour, f"+{event.change}", "tokens/experience"))
    return 0


def _spend_use(stage: StageSet, event: ev.UseSpent) -> float:
    stage.props.append(Floater(1.2, stage.at(event.figure) + Vector2(0, 0.4), theme.GREY, "−1 use"))
    return 0


def _bank(stage: StageSet, event: ev.Banked) -> float:
    name = stage.game.derived.profiles[event.kind].name
    _announce(stage, f"A {name} {'is coming' if event.raised else 'stirs'}", ZOMBIES)
    return 0.15 if stage.is_watching(ZOMBIES) else 0


WIND_UPS: dict[type[Event], Script] = {
    ev.Rolled: fights.throw,
    ev.FightBegan: fights.throw_first_dice,
    ev.BoutChanged: fights.change_dice,
    ev.TokenTurned: scenes.lift_token,
}
"""Called before the view takes the event in. Each returns the seconds until its result shows."""

SCRIPTS: dict[type[Event], Script] = {
    ev.TurnBegan: _turn,
    ev.StepBegan: _step,
    ev.SunMoved: _sun,
    ev.Rolled: fights.read_roll,
    ev.Placed: _place,
    ev.Moved: _move,
    ev.Marked: _mark,
    ev.Wounded: fights.wound,
    ev.WoundPrevented: fights.spare,
    ev.Healed: _heal,
    ev.Removed: _remove,
    ev.Searched: _search,
    ev.CardMoved: cards.move,
    ev.Shuffled: cards.shuffle,
    ev.CardPlayed: cards.play,
    ev.CardCancelled: cards.cancel,
    ev.Used: cards.use,
    ev.ShotFired: fights.shoot,
    ev.EffectBegan: _begin_effect,
    ev.EffectEnded: lambda _stage, _: 0,
    ev.FightBegan: lambda _stage, _: 0.28,
    ev.BoutChanged: lambda _stage, _: 0.22,
    ev.FightEnded: fights.end_fight,
    ev.HeroDrawn: _draw_hero,
    ev.TokenPlaced: _token,
    ev.TokenRemoved: _token,
    ev.TokenTurned: scenes.show_token,
    ev.Exploded: scenes.explosion,
    ev.ExperienceChanged: _experience,
    ev.UpgradeGained: cards.upgrade,
    ev.UpgradeBoosted: cards.upgrade,
    ev.UpgradeLost: cards.lose_upgrade,
    ev.UseSpent: _spend_use,
    ev.Banked: _bank,
    ev.TraitGained: cards.trait,
    ev.WeaponDrawn: cards.draw_weapon,
    ev.Armed: _arm,
    ev.NightChanged: lambda stage, e: _announce(stage, night_change(e), all_rules()[e.rule].side),
    ev.Noted: lambda stage, e: _announce(stage, e.text, e.side),
    ev.GameEnded: scenes.ending,
}
"""Called just after the view has taken the event in."""
