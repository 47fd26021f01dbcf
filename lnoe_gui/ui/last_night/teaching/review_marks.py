"""A turning point on the board: where it is, and what was played beside what was better."""

from collections.abc import Iterator

from pygame import Vector2

from lnoe_gui.engine.decision import Option
from lnoe_gui.last_night.model import events as ev
from lnoe_gui.teaching.review.review import TurningPoint
from lnoe_gui.ui.kit import shapes
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.last_night.animation.stage import Stage
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.plan_arrows import course
from lnoe_gui.ui.last_night.teaching.board_marks import ALARM
from lnoe_gui.ui.teaching.coach_panel import HINT_COLOUR


def _differences(point: TurningPoint) -> list[list[Option]]:
    """Of each line from the other."""
    played, better = point.lines
    return [[o for o in played if o not in better], [o for o in better if o not in played]]


def _course_of(option: Option, stage: Stage) -> list[Vector2]:
    """The way of a move, or else the one place that the option is about."""
    miniatures, zones, bout = stage.troupe.miniatures, stage.game.board.zones, stage.view.bout
    if option.path and option.figure in miniatures:
        return course(miniatures[option.figure].slot, (zones[zone] for zone in option.path))
    if option.zone is not None and option.target is None:
        return [Vector2(zones[option.zone].centre)]
    figures = option.target, option.figure, bout.hero if bout else stage.view.active
    return [miniatures[each].slot for each in figures if each in miniatures][:1]


def places_of(point: TurningPoint, stage: Stage) -> Iterator[Vector2]:
    for options in _differences(point):
        for option in options:
            yield from _course_of(option, stage)
    for event in point.events:
        figure = event.bout.hero if isinstance(event, ev.FightBegan) else None
        if isinstance(event, ev.Searched | ev.ShotFired | ev.TokenTurned | ev.Wounded):
            figure = event.figure
        if miniature := stage.troupe.miniatures.get(figure or -1):
            yield miniature.slot


def draw_lines(canvas: Canvas, point: TurningPoint, stage: Stage, camera: Camera) -> None:
    canvas.cover()
    for options, colour, size in zip(
        _differences(point), (ALARM, HINT_COLOUR), (1, 1.2), strict=True
    ):
        for option in options:
            places = list(map(camera.to_screen, _course_of(option, stage)))
            if len(places) > 1:
                shapes.draw_arrow(canvas.surface, places, max(4, camera.cell / 11), colour)
            elif places:
                ring = Vector2(0.7, 0.42) * camera.goal_cell * size
                shape = shapes.ellipse((round(ring.x), round(ring.y)), colour, canvas.px(5))
                canvas.put(shape, (places[0].x, places[0].y))
