"""Works the camera: it frames each event and each decision, unless the player has taken it."""

from collections.abc import Iterable, Iterator
from typing import Literal

from pygame import FRect, Rect, Vector2

from lnoe_gui.keys import Key
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.state import HEROES, Step
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.last_night.board.camera import Camera, box_of
from lnoe_gui.ui.last_night.play.play import Play

_THREATENING_ZONES = 2
_CLOSE_ENOUGH = 0.66
"""Of the best size for an event. Above it, a camera that shows the event stays where it is."""
_BREATHING_ROOM = 0.7
"""Cells around the action, if they cost no closeness."""


def standing_room(foot: Vector2) -> FRect:
    """What a figure there may fill."""
    return FRect(foot.x - 0.55, foot.y - 1.15, 1.1, 1.6)


def _around(boxes: Iterable[FRect]) -> FRect | None:
    found = list(boxes)
    return found[0].unionall(found) if found else None


class Framing:
    def __init__(self, play: Play, camera: Camera) -> None:
        self._play = play
        self._camera = camera
        self.mode: Literal["follow", "whole", "own"] = "follow"
        """With the player's own zoom the camera only pans, and only to what is out of view."""
        self.setting: FRect | None = None
        """What a lesson wants in view throughout."""
        self._is_held = False
        """Whether the player has moved the camera since a decision last came up, or was made."""
        self._action: FRect | None = None
        self._is_close = False
        self._troupe = play.stage.troupe
        self._decision: int | None = None
        self._steering: Step | None = None
        """The step in which a person is moving the horde, one zombie at a time."""
        self._framed_for: object = None
        self._wants_whole = False
        play.stage.aim = self.aim

    # The player's hand on it

    def pan(self, by: tuple[float, float]) -> None:
        self._camera.pan(by)
        self._is_held = True

    def zoom(self, notches: int, about: tuple[int, int] | None = None) -> None:
        self._camera.zoom(notches, about)
        self.mode, self._is_held = "own", True

    def visit(self, place: Vector2) -> None:
        self._camera.look(standing_room(place), self._camera.goal_cell)
        self._is_held = True

    def attend_to(self, thing: Key) -> None:
        """The keyboard's focus must be seen."""
        box = _around(self._boxes_of([thing]))
        if box and not self._camera.will_clear(box):
            self.visit(Vector2(box.center))

    @property
    def is_following(self) -> bool:
        return self.mode == "follow" and not self._is_held

    def toggle(self) -> None:
        """To the whole board and back. A camera that the player has moved goes back to work."""
        self.set_mode("whole" if self.is_following else "follow")

    def set_mode(self, mode: Literal["follow", "whole"]) -> None:
        self.mode, self._is_held, self._framed_for = mode, False, None

    # Its own work

    def aim(self, places: Iterable[Vector2], close: bool = False) -> float:
        box = _around(map(standing_room, places))
        if box is None:
            return 0
        self._action, self._is_close = box, close
        is_steered = self._steering == self._play.stage.view.step
        return self._show(box, box, 1 if close else 0 if is_steered else _CLOSE_ENOUGH)

    def update(self) -> None:
        play, camera = self._play, self._camera
        if self._wants_whole != play.app.settings.whole_board:
            self._wants_whole = play.app.settings.whole_board
            self.set_mode("whole" if self._wants_whole else "follow")
        if self._troupe is not play.stage.troupe:
            # The stage has been set afresh, by an undo or by a jump in a replay.
            self._troupe, self._framed_for = play.stage.troupe, ()
            self._action, self._is_close = None, False
        picker = play.picker
        decision = play.game.number if picker else None
        if has_changed := decision != self._decision:
            self._decision, self._is_held = decision, False
        state = decision, picker and picker.version, tuple(camera.clear), camera.viewport.height
        if state == self._framed_for:
            return
        is_new, self._framed_for = self._framed_for is None, state
        if needed := self.needed():
            self._action, self._is_close = needed, False
            wanted = needed.unionall([needed, *self._threats(), *self._buildings()])
            assert picker is not None
            # Once a player has begun to pick, the board moves under the pointer only if it must.
            step = play.stage.view.step if picker.decision.horde else None
            is_picking = not has_changed or (step is not None and step == self._steering)
            least = 1 if picker.targets or step else _CLOSE_ENOUGH
            self._steering = step
            if is_new or not (is_picking and camera.will_clear(needed)):
                self._show(needed, wanted, least)
        elif is_new or picker is None or self._action is None:
            box = self._action or self.setting or self._party()
            self._show(box, box, 1 if is_new else 0 if self._action else _CLOSE_ENOUGH)

    def needed(self) -> FRect | None:
        """Round all that can be chosen on the board now, and whoever is acting."""
        play, picker = self._play, self._play.picker
        if picker is None:
            return None
        actors = [picker.decision.figure, *self._actors(), *(o.figure for o in picker.begun)]
        things = [*picker.targets, *((Thing.FIGURE, actor) for actor in actors)]
        things += [] if picker.selected else picker.sources
        things += [(Thing.ZONE, move.zone) for move in play.plan if not picker.selected]
        return _around(self._boxes_of(things))

    def size_in(self, room: Rect) -> int:
        """Of a cell, if that were the clear part."""
        camera = self._camera
        box = camera.whole if self.mode == "whole" else self.needed() or self._action
        return camera.size_for(box or self._party(), room)

    def _party(self) -> FRect:
        """For when nothing has happened yet: round whoever is acting, or else the Heroes."""
        heroes = [f.id for f in self._play.stage.view.figures.values() if f.side == HEROES]
        figures = ((Thing.FIGURE, figure) for figure in self._actors() or heroes)
        return _around(self._boxes_of(figures)) or self._camera.whole

    def _actors(self) -> list[int]:
        view = self._play.stage.view
        return [view.bout.hero, view.bout.zombie] if view.bout else [*filter(None, [view.active])]

    def _boxes_of(self, things: Iterable[Key]) -> Iterator[FRect]:
        board, miniatures = self._play.game.board, self._play.stage.troupe.miniatures
        for thing in things:
            match thing:
                case (Thing.FIGURE, figure) if figure in miniatures:
                    yield standing_room(miniatures[figure].slot)
                    yield FRect(box_of(board.zones[miniatures[figure].zone].cells))
                case (Thing.ZONE, int(zone)):
                    yield FRect(box_of(board.zones[zone].cells))
                case (Thing.SITE, site):
                    yield from self._boxes_of((Thing.ZONE, z) for z in board.sites[site].zones)

    def _buildings(self) -> Iterator[FRect]:
        """Of the Heroes who are acting or can be chosen, so that every way out is seen."""
        play, view = self._play, self._play.stage.view
        for hero in (f for f in view.figures.values() if f.side == HEROES and f.on_board):
            site = play.game.board.zones[hero.zone].building
            is_in_hand = hero.id == view.active or play.is_lit((Thing.FIGURE, hero.id))
            if site is not None and is_in_hand:
                yield from (box.inflate(0.4, 0.4) for box in self._boxes_of([(Thing.SITE, site)]))

    def _threats(self) -> Iterator[FRect]:
        """Foes near whoever acts or could move, or next to where one could go."""
        picker, figures = self._play.picker, self._play.stage.view.figures
        assert picker is not None
        moves = [option for option in picker.begun or picker.options if option.path]
        actors = (
            figures.get(i or -1) for i in (picker.decision.figure, *(m.figure for m in moves))
        )
        starts = {actor.zone: actor.side for actor in actors if actor and actor.on_board}
        goals = [move.path[-1] for move in moves]
        sides = set(starts.values())
        if picker.decision.kind == Ask.HERO_CHOICE:
            sides = {HEROES}
            goals = [figures[key[1]].zone for key in picker.targets if key[0] == Thing.FIGURE]
        for foe in (f for f in figures.values() if f.on_board and f.side not in sides):
            away = self._play.game.board.distance[foe.zone]
            is_near = any(away[start] <= _THREATENING_ZONES for start in starts)
            if is_near or any(away[goal] <= 1 for goal in goals):
                yield from self._boxes_of([(Thing.FIGURE, foe.id)])

    def _show(self, needed: FRect, wanted: FRect, least: float) -> float:
        """A view that shows it is kept, if it is at `least` this share of the best size."""
        camera = self._camera
        if self._is_held:
            return 0
        if self.mode == "own":
            return 0 if camera.will_clear(needed) else camera.look(needed, camera.goal_cell)
        is_close = self._is_close and not self._play.app.settings.reduced_motion
        if self.mode == "whole":
            wanted = camera.whole
        elif self.setting and not is_close:
            wanted = wanted.union(self.setting)
        cell = min(camera.size_for(wanted), camera.sizes[-1] if is_close else camera.usual_cell)
        least = cell if self.mode == "whole" else cell * least
        is_sized = least <= camera.goal_cell <= max(cell, camera.usual_cell)
        if is_sized and camera.will_clear(wanted) and not is_close:
            return camera.seconds_left
        roomy = wanted.inflate(2 * _BREATHING_ROOM, 2 * _BREATHING_ROOM)
        box = roomy if camera.size_for(roomy) >= cell else wanted
        return camera.look(box, cell, past_the_edge=is_close)
