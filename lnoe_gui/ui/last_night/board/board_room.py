"""Finds the place over the board where something will hide least."""

from collections.abc import Hashable, Iterable

from pygame import Rect

from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.last_night.teaching.hint import Hint

_MUST_BE_SEEN = 100


class Perch:
    """It keeps its choice until the decision or the `occasion` changes, so nothing hops about."""

    def __init__(self, play: Play, hint: Hint) -> None:
        self._play = play
        self._hint = hint
        self._chosen_for: Hashable = None
        self._index = 0

    def choose(
        self, canvas: Canvas, occasion: Hashable, places: list[Rect], taken: Iterable[Rect] = ()
    ) -> Rect:
        """Of places that hide as much, the first. The board must have been drawn."""
        state = occasion, self._play.picker and self._play.game.number
        if state != self._chosen_for:
            things = [(spot.rect, self._worth(spot)) for spot in canvas.hotspots]
            things += [(rect, _MUST_BE_SEEN) for rect in taken]
            hidden = [sum(worth for rect, worth in things if p.colliderect(rect)) for p in places]
            self._chosen_for, self._index = state, hidden.index(min(hidden))
        return places[self._index]

    def _worth(self, spot: Hotspot) -> int:
        play, is_choice = self._play, spot.reach == Reach.CHOICE
        if spot.key == (Thing.FIGHT,) or spot.key in self._hint.clicks():
            return _MUST_BE_SEEN
        if spot.key[0] == Thing.FIGURE:
            figure = play.stage.view.figures.get(spot.key[1])
            return 30 if is_choice else 10 if figure and figure.side == HEROES else 2
        return int(is_choice)
