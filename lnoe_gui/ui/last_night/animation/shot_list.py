"""Where the camera must be for each event. It looks ahead so as to move seldom, but never past
a die, whose result the framing would give away."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, takewhile

from pygame import Vector2

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.ui.last_night.animation.props import LAST_STAND_SECONDS, TUMBLE_SECONDS
from lnoe_gui.ui.last_night.animation.scenes import arrives_in_a_scene, rest_of_the_token_scene
from lnoe_gui.ui.last_night.animation.stage_set import StageSet

_STRIDE = Vector2(4, 3)
"""Kept in view around a Hero who is about to move."""
_NO_WAIT = 1000


@dataclass
class Shot:
    places: list[Vector2] = field(default_factory=list)
    """The event's own comes first."""
    is_close: bool = False
    head_start: float = 0
    """How long before the camera arrives the event may begin, as it does not yet show there."""


def shot_of(stage: StageSet, event: Event) -> Shot:
    """Called before the view takes the event in."""
    if rest_of_the_token_scene(stage):
        return Shot()
    shot, view = _own_shot(stage, event), stage.view
    if not shot.places or shot.is_close:
        return shot
    fight = stage.fight
    if fight and fight.is_last_stand and not (fight.is_done or isinstance(event, ev.FightBegan)):
        hero = fight.fighters[0]
        if hero.on_board and shot.places in ([stage.at(f.id)] for f in fight.fighters):
            return Shot([stage.footing_in(hero.zone)], True, shot.head_start)
    if not view.round:
        shot.places += [Vector2(), Vector2(stage.game.board.width, stage.game.board.height)]
    elif (
        is_the_horde_moving(stage) and stage.is_watching(ZOMBIES) and not isinstance(event, ev.Used)
    ):
        shot.places += _horde(stage)
    return shot


def _own_shot(stage: StageSet, event: Event) -> Shot:
    figures = stage.view.figures
    match event:
        case ev.StepBegan(step="hero-move", active=int(hero)):
            place = stage.at(hero)
            return Shot([place, place - _STRIDE, place + _STRIDE], head_start=_NO_WAIT)
        case ev.Rolled(purpose="spawn-check") if stage.is_watching(ZOMBIES):
            return Shot(_horde(stage), head_start=_NO_WAIT)
        case ev.Rolled(purpose="spawn", figure=None):
            return Shot([stage.footing_in(pit) for pit in _pits(stage)], head_start=_NO_WAIT)
        case ev.CardPlayed(target=int(figure)):
            return Shot([stage.at(figure)], head_start=_NO_WAIT)
        case ev.Moved():
            return Shot(_walks(stage))
        case ev.Placed() if arrives_in_a_scene(stage, event):
            return Shot([stage.footing_in(event.zone)], is_close=True)
        case ev.Placed():
            return Shot(_arrivals(stage, event))
        case ev.Removed() if figures[event.figure].side == HEROES:
            return Shot([stage.footing_in(figures[event.figure].zone)], is_close=True)
        case ev.TokenTurned():
            return Shot([stage.at(event.figure)], is_close=True)
        case ev.Exploded():
            blasts = takewhile(lambda later: isinstance(later, ev.Exploded), _foreseen(stage))
            zones = [blast.zone for blast in blasts if isinstance(blast, ev.Exploded)]
            around = (side * Vector2(0.8, 0.8) for side in (0, -1, 1))
            return Shot([stage.footing_in(z) + step for step in around for z in zones], True)
        case ev.GameEnded():
            return Shot([_last_standing(stage, event)], is_close=True)
        case ev.FightBegan(bout=bout) if figures[bout.hero].health_left == 1:
            return Shot([stage.footing_in(figures[bout.hero].zone)], True, LAST_STAND_SECONDS / 2)
        case ev.FightBegan():
            fighters = [stage.at(event.bout.hero), stage.at(event.bout.zombie)]
            return Shot(fighters, head_start=TUMBLE_SECONDS / 2)
        case ev.Rolled() if event.figure is not None and not _is_in_the_wave(stage, event):
            return Shot([stage.at(event.figure)], head_start=TUMBLE_SECONDS)
    return Shot(places_of(stage, event))


def places_of(stage: StageSet, event: Event) -> list[Vector2]:
    """Of an event that needs no more than its own subject in view."""
    board = stage.game.board
    match event:
        case ev.ShotFired():
            mark = stage.footing_in(event.zone) if event.target is None else stage.at(event.target)
            return [stage.at(event.figure), mark]
        case (
            ev.EffectBegan(effect=piece)
            | ev.TokenPlaced(token=piece)
            | ev.TokenRemoved(token=piece)
        ):
            zones = [piece.zone] if piece.zone is not None else []
            zones = zones or ([] if piece.site is None else [*board.sites[piece.site].zones])
            figure = (
                event.effect.figure if isinstance(event, ev.EffectBegan) else event.token.holder
            )
            places = [stage.footing_in(zone) for zone in zones]
            return places or [stage.at(f) for f in stage.troupe.miniatures if f == figure]
        case (
            ev.Used(figure=int(figure))
            | ev.Wounded(figure=figure)
            | ev.WoundPrevented(figure=figure)
            | ev.Healed(figure=figure)
            | ev.Removed(figure=figure)
            | ev.Searched(figure=figure)
            | ev.Armed(figure=figure)
        ):
            return [stage.at(figure)]
    return []


def waits_its_turn(stage: StageSet, event: Event, shot: Shot, last: Event | None) -> bool:
    """Not if it goes with the last event on the board, as one wave, or does not show there."""
    if isinstance(event, ev.Moved) and isinstance(last, ev.Moved):
        return stage.troupe.miniatures[event.figure].gesture == "walk"
    if isinstance(event, ev.Placed) and isinstance(last, ev.Placed):
        return shot.is_close
    return bool(shot.places) or isinstance(event, ev.TurnBegan)


def is_the_horde_moving(stage: StageSet) -> bool:
    return stage.view.step == "zombie-move" and not stage.view.resolving


def _is_in_the_wave(stage: StageSet, roll: ev.Rolled) -> bool:
    """The camera does not go to each zombie that rolls for its pace."""
    return roll.purpose == "move" and is_the_horde_moving(stage)


def _foreseen(stage: StageSet) -> Iterator[Event]:
    """The event that is due and those after it, but for bookkeeping."""
    coming = islice(stage.game.events, stage.shown, None)
    return (event for event in coming if not isinstance(event, ev.Marked))


def _horde(stage: StageSet) -> list[Vector2]:
    """The computer's moves are not known yet, and each may go either way."""
    places = [stage.at(f.id) for f in stage.view.figures.values() if f.side == ZOMBIES]
    return [place + Vector2(step) for place in places for step in (0, -1, 1)]


def _pits(stage: StageSet) -> list[int]:
    return [*stage.game.board.pits, *stage.game.board.extra_pits]


def _walks(stage: StageSet) -> list[Vector2]:
    places = []
    for move in _foreseen(stage):
        if not isinstance(move, ev.Moved):
            break
        places += [stage.at(move.figure), *map(stage.footing_in, move.path)]
    return places


def _arrivals(stage: StageSet, first: ev.Placed) -> list[Vector2]:
    zones, pits = [], _pits(stage)
    for arrival in _foreseen(stage):
        if not isinstance(arrival, ev.Placed):
            break
        zones.append(arrival.zone)
    if first.side == ZOMBIES and first.zone in pits and stage.is_watching(ZOMBIES):
        zones += pits
    return [stage.footing_in(zone) for zone in zones]


def _last_standing(stage: StageSet, end: ev.GameEnded) -> Vector2:
    """The figure of the winning side that is nearest to the last of the action."""
    winners = (f for f in stage.view.figures.values() if f.on_board and f.side == end.winner)
    places = (stage.at(figure.id) for figure in winners)
    return min(places, key=stage.last_focus.distance_to, default=stage.last_focus)
