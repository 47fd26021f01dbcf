"""A crowd in one zone: the count of its zombies, and the row into which it spreads."""

from collections import defaultdict
from math import ceil, floor

from pygame import FRect, Rect, Surface, Vector2
from pygame.math import clamp

from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import shapes, text, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.last_night.animation.figure_motion import Miniature
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.play.play import Play

_CROWD = 3
_MOST_ACROSS = 7
_OPENING_SECONDS = 0.1
_LEAST_SIZE_PX = 84
_STALL = FRect(-0.46, -1.12, 0.92, 1.52)
"""What each figure of a spread crowd has to itself, around its foot, in its own sizes."""
_TRAY = (12, 14, 22, 232)


@remembered
def _count(zombies: int, size: int) -> Surface:
    digits, height = text.rendered(f"×{zombies}", "bold", size, theme.NIGHT), round(size * 1.2)
    disc = shapes.rounded(
        (digits.width + size // 2, height), height, theme.NIGHT, 1, theme.ROT
    ).copy()
    disc.blit(digits, digits.get_rect(center=disc.get_rect().center))
    return disc


def draw_counts(canvas: Canvas, play: Play, camera: Camera, but_for: int | None) -> None:
    """Of zombies that stand together, and of any that share a Hero's zone."""
    figures, packs, with_heroes = play.stage.view.figures, defaultdict(list), set()
    for figure_id, miniature in play.stage.troupe.miniatures.items():
        figure = figures.get(figure_id)
        if figure and figure.on_board and miniature.gesture != "walk" and figure.zone != but_for:
            if figure.side == HEROES:
                with_heroes.add(figure.zone)
            else:
                packs[figure.zone].append(miniature.slot)
    size = int(clamp(camera.goal_cell // 4, theme.SMALLEST_PX, canvas.type_px(24)))
    for zone, feet in packs.items():
        if len(feet) > 1 or zone in with_heroes:
            count = _count(len(feet), size)
            within = camera.rect_of(play.game.board.zones[zone].cells).inflate(6, 6)
            corner = max(foot.x for foot in feet) + 0.26, max(foot.y for foot in feet) + 0.24
            place = count.get_rect(center=camera.to_screen(corner))
            canvas.surface.blit(count, place.clamp(within))


class Spread:
    """The figure that is pointed at keeps its place, so that a click means what it meant."""

    def __init__(self, play: Play, camera: Camera) -> None:
        self._play, self._camera = play, camera
        self.zone: int | None = None
        self.feet: dict[int, Vector2] = {}
        """By figure, where it stands in the row. The one that was pointed at is last."""
        self.size = 1.0
        self.share = 1.0
        """How far it has opened."""
        self.takes_clicks = False
        self._laid_out_for: object = None

    def update(self, seconds: float) -> None:
        self.share = min(1, self.share + seconds / _OPENING_SECONDS)

    def follow(self, canvas: Canvas) -> None:
        play, key = self._play, canvas.pointed
        figure = key[1] if key and key[0] == Thing.FIGURE else None
        state = play.stage.version, self._camera.goal_cell, play.picker and play.picker.version
        is_in_it = key == (Thing.ZONE, self.zone) or figure in self.feet
        if is_in_it and state == self._laid_out_for:
            return
        self.zone, self.feet, self._laid_out_for = None, {}, state
        if figure is not None and not play.stage.is_busy:
            self._open(canvas, figure)

    def _open(self, canvas: Canvas, pointed: int) -> None:
        play, picker, figures = self._play, self._play.picker, self._play.stage.view.figures
        if pointed not in figures or not figures[pointed].on_board:
            return
        zone = figures[pointed].zone
        crowd = [f for f in figures.values() if f.on_board and f.zone == zone]
        keys = [(Thing.FIGURE, figure.id) for figure in crowd]
        if len(crowd) < max(_CROWD, len(play.game.board.zones[zone].cells)):
            return
        # The row would hide the move that is being made to it, or from it.
        if picker and ((Thing.ZONE, zone) in picker.targets or picker.selected in keys):
            return
        # Nor may it take clicks from zones that can be chosen, only to be looked at.
        has_zones = picker is not None and any(t[0] == Thing.ZONE for t in picker.targets)
        self.takes_clicks = not has_zones or any(map(play.is_lit, keys))
        self.zone, self.share = zone, 0
        self.size = max(0.9, canvas.px(_LEAST_SIZE_PX) / self._camera.goal_cell)
        crowd.sort(key=lambda figure: figure.side != HEROES)
        self._lay_out([figure.id for figure in crowd], pointed)

    def _lay_out(self, crowd: list[int], pointed: int) -> None:
        camera, foot = self._camera, self._play.stage.troupe.miniatures[pointed].slot
        step, clear, at = Vector2(_STALL.size) * self.size, camera.clear, camera.to_screen(foot)
        left, right = (
            max(0, floor(room / camera.cell / step.x - 0.5))
            for room in (at.x - clear.left, clear.right - at.x)
        )
        across = ceil(len(crowd) / ceil(len(crowd) / min(_MOST_ACROSS, left + right + 1)))
        first = int(clamp(crowd.index(pointed) % across, max(0, across - 1 - right), left))
        crowd.remove(pointed)
        crowd.insert(first, pointed)
        hidden = (camera.viewport.top - at.y) / camera.cell - _STALL.top * self.size
        foot = foot + Vector2(0, max(0, hidden))
        down = 1 if at.y < clear.centery else -1
        for index, figure in enumerate(crowd):
            row, column = divmod(index, across)
            self.feet[figure] = foot + Vector2((column - first) * step.x, row * down * step.y)
        self.feet[pointed] = self.feet.pop(pointed)

    def stall(self, figure: int) -> Rect:
        size, foot = self.size * self._camera.cell, self._camera.to_screen(self.feet[figure])
        return Rect(foot + Vector2(_STALL.topleft) * size, Vector2(_STALL.size) * size)

    def place_of(self, figure: int, miniature: Miniature) -> tuple[Vector2, float]:
        """Its foot and its size, in this frame."""
        size = miniature.size + (self.size - miniature.size) * self.share
        return miniature.place.lerp(self.feet[figure], self.share), size

    @property
    def tray(self) -> Rect:
        first, *others = map(self.stall, self.feet)
        return first.unionall(others).inflate(first.width // 4, first.width // 10)

    def draw_tray(self, canvas: Canvas) -> None:
        tray = self.tray
        canvas.box(tray, theme.BRASS, 14, 1.6, _TRAY)
        if self.takes_clicks:
            canvas.spot((Thing.ZONE, self.zone), tray.clip(self._camera.viewport), Reach.MOUSE_ONLY)
