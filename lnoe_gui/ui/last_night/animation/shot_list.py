"""Where the camera must be for each event. It looks ahead so as to move seldom, but never past
a die, whose result the framing would give away."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, takewhile

from pygame import FRect, Vector2

from lnoe_gui.last_night.model import events as ev
from lnoe_gui.last_night.model.events import Event
from lnoe_gui.last_night.model.state import HEROES, ZOMBIE, ZOMBIES, Effect, Figure
from lnoe_gui.last_night.telling.escape import escape_of
from lnoe_gui.ui.last_night.animation.props import LAST_STAND_SECONDS, TUMBLE_SECONDS
from lnoe_gui.ui.last_night.animation.scenes import arrives_in_a_scene, rest_of_the_token_scene
from lnoe_gui.ui.last_night.animation.stage_set import StageSet

_STRIDE = Vector2(4, 3)
"""Kept in view around a Hero who is about to move."""
_NO_WAIT = 1000
_EASING_IN_SECONDS = 0.2
"""The end of the camera's journey, when it is all but there."""
_WHOLE_HORDE = Vector2(16, 12)
"""The most cells that the horde may cover and still be shown whole. The town fits."""
_PART_OF_THE_HORDE = Vector2(13, 8.5)
_CLOSING_ZONES = 2
"""From so near, a plain zombie can end its step beside a Hero."""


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
    if not (view.round and stage.is_watching(ZOMBIES)) or isinstance(event, ev.Used):
        return shot
    if isinstance(event, ev.Moved) and is_in_a_wave(stage, event):
        if front := _front_of_the_wave(stage):
            return Shot(front, head_start=_EASING_IN_SECONDS)
        shot.places += _horde(stage)
    elif view.step == "zombie-move" and _lays_a_card_on_a_hero(stage, event):
        return Shot()
    elif _is_the_horde_moving(stage) and not _front(stage):
        shot.places += _horde(stage)
    return shot


def _own_shot(stage: StageSet, event: Event) -> Shot:
    figures = stage.view.figures
    match event:
        case ev.StepBegan(step="hero-move", active=int(hero)):
            place = stage.at(hero)
            return Shot([place, place - _STRIDE, place + _STRIDE], head_start=_NO_WAIT)
        case ev.Rolled(purpose="spawn-check") if stage.is_watching(ZOMBIES):
            return Shot(_front(stage) or _horde(stage), head_start=_NO_WAIT)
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
        case ev.Rolled() if event.figure is not None and not _is_for_its_pace(stage, event):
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


def is_in_a_wave(stage: StageSet, move: ev.Moved) -> bool:
    """In the horde's own move, or at a Zombie card that picks out no one figure."""
    view = stage.view
    if view.figures[move.figure].side == HEROES or view.bout:
        return False
    if not view.resolving:
        return _is_the_horde_moving(stage)
    earlier = reversed(stage.game.events[: stage.shown])
    plays = (e for e in earlier if isinstance(e, ev.CardPlayed) and e.card == view.resolving[-1])
    play = next(plays, None)
    return play is not None and play.target is None and view.seats[play.seat].side == ZOMBIES


def _is_the_horde_moving(stage: StageSet) -> bool:
    return stage.view.step == "zombie-move" and not stage.view.resolving


def _lays_a_card_on_a_hero(stage: StageSet, event: Event) -> bool:
    """The camera does not leave the horde for that: the card is docked, and the log says whom."""
    match event:
        case ev.CardPlayed(target=figure) | ev.EffectBegan(effect=Effect(figure=figure)):
            return bool(stage.log.name(figure))
    return False


def _is_for_its_pace(stage: StageSet, roll: ev.Rolled) -> bool:
    """The camera does not go to each zombie that rolls for its pace."""
    return roll.purpose == "move" and _is_the_horde_moving(stage)


def _foreseen(stage: StageSet) -> Iterator[Event]:
    """The event that is due and those after it, but for bookkeeping."""
    coming = islice(stage.game.events, stage.shown, None)
    return (event for event in coming if not isinstance(event, ev.Marked))


def _horde(stage: StageSet) -> list[Vector2]:
    """The computer's moves are not known yet, and each may go either way."""
    places = [stage.at(f.id) for f in stage.view.figures.values() if f.side == ZOMBIES]
    return [place + Vector2(step) for place in places for step in (0, -1, 1)]


def _front(stage: StageSet) -> list[Vector2]:
    """Of a horde too scattered to show: the Heroes most beset, and what is closing on them."""
    if _fits(stage, _horde(stage), _WHOLE_HORDE):
        return []
    heroes = (f for f in stage.view.figures.values() if f.side == HEROES and f.on_board)
    sieges = [(hero, _closing_on(stage, hero)) for hero in heroes]
    front: list[Vector2] = []
    for hero, zombies in sorted(sieges, key=lambda siege: -sum(siege[1].values())):
        places = [stage.footing_in(hero.zone), *map(stage.at, zombies)]
        if zombies and (not front or _fits(stage, front + places, _PART_OF_THE_HORDE)):
            front += places
    return front


def _closing_on(stage: StageSet, hero: Figure) -> dict[int, int]:
    """Each zombie that may end its move near a Hero, and how pressing it is."""
    closing = {}
    for zombie in (f for f in stage.view.figures.values() if f.side == ZOMBIES and f.on_board):
        away = stage.game.board.zombie_distance[zombie.zone][hero.zone]
        reach = _CLOSING_ZONES + (zombie.kind != ZOMBIE)
        if 0 < away <= reach:
            closing[zombie.id] = (1 + reach - away) ** 2
    return closing


def _front_of_the_wave(stage: StageSet) -> list[Vector2]:
    """Chosen as the first zombie sets off, so that the camera keeps still for the others."""
    wave = stage.view.round, *stage.view.resolving
    if stage.wave[0] != wave:
        stage.wave = wave, _front(stage)
    return stage.wave[1]


def _fits(stage: StageSet, places: list[Vector2], most: Vector2) -> bool:
    boxes, board = [FRect(place, (0.01, 0.01)) for place in places], stage.game.board
    box = boxes[0].unionall(boxes).clip(0, 0, board.width, board.height) if boxes else FRect()
    return box.width <= most.x and box.height <= most.y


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
    """The way out, or the figure of the winning side that is nearest to the last of the action."""
    if escape := escape_of(stage.game.setup.scenario, stage.view, end.winner):
        return stage.footing_in(escape.zone)
    winners = (f for f in stage.view.figures.values() if f.on_board and f.side == end.winner)
    places = (stage.at(figure.id) for figure in winners)
    return min(places, key=stage.last_focus.distance_to, default=stage.last_focus)
