"""The plate on each named place: its name, its numbers and its Pick Up."""

from pygame import Surface, Vector2

from lnoe_gui.board.board import Site
from lnoe_gui.last_night.model.derived import place_rules, ruined_sites
from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.cache import remembered
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.board.board_tokens import landmarks
from lnoe_gui.ui.last_night.board.camera import Camera
from lnoe_gui.ui.last_night.board.plate_places import PlatePlaces
from lnoe_gui.ui.last_night.play.play import Play

_ROOMY_CELL_PX = 44
_HALF_PINE = ((0.5, 0), (0.84, 0.42), (0.68, 0.42), (1, 0.8), (0.6, 0.8), (0.6, 1))
_PINE = (*_HALF_PINE, *((1 - x, y) for x, y in reversed(_HALF_PINE)))


def numbers_of(site: Site) -> str:
    numbers = sorted(site.numbers)
    if len(numbers) > 1 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{numbers[0]}–{numbers[-1]}"
    return ", ".join(map(str, numbers))


@remembered
def _plate(name: str, numbers: str, size: int, edge: theme.Colour) -> Surface:
    words = text.rendered(name.upper(), "heading", size, theme.IVORY)
    digits = text.rendered(numbers, "bold", size, theme.GOLD)
    pad = size // 3
    if not name:
        # Only a wood goes unnamed, and its numbers alone would not say what they belong to.
        words = shapes.polygon((size * 3 // 4, size), _PINE, theme.ROT)
        pad = size // 4
    width = words.width + 2 * pad + digits.width + pad * bool(numbers)
    plate = shapes.rounded(
        (width, round(size * 1.4)), pad, edge, max(1, size // 13), (14, 13, 16, 250)
    ).copy()
    plate.blit(words, words.get_rect(midleft=(pad, plate.height // 2)))
    plate.blit(digits, digits.get_rect(midright=(width - pad, plate.height // 2)))
    return plate


@remembered
def _pick_up_icon(picture: str, side: int, *, ready: bool) -> Surface:
    """Bright and ticked when the card is there to take, else grey."""
    inner = side - 2 * max(1, side // 12)
    icon = shapes.ellipse((side, side), theme.ROT if ready else theme.FAINT).copy()
    face = pictures.medallion(picture, inner)
    icon.blit(face, face.get_rect(center=icon.get_rect().center))
    if ready:
        tick = ((0.1, 0.5), (0.25, 0.36), (0.42, 0.56), (0.78, 0.12), (0.94, 0.27), (0.42, 0.88))
        mark = shapes.ellipse((side // 2, side // 2), theme.ROT).copy()
        mark.blit(shapes.polygon(mark.size, tick, theme.NIGHT))
        icon.blit(mark, (side - mark.width, side - mark.height))
    else:
        icon.blit(shapes.ellipse((side, side), (20, 22, 30, 120)))
    return icon


@remembered
def _side_by_side(parts: tuple[Surface, ...]) -> Surface:
    whole = shapes.blank((sum(p.width for p in parts), max(p.height for p in parts)))
    left = 0
    for part in parts:
        whole.blit(part, part.get_rect(midleft=(left, whole.height // 2)))
        left += part.width
    return whole


class NamePlates:
    def __init__(self, play: Play, camera: Camera) -> None:
        self._play = play
        self._camera = camera
        board = play.game.board
        self._sites = [s for s in board.sites if s.name and s.name.casefold() != "middle"]
        self._places = PlatePlaces(board, self._sites)
        self._pictures: dict[int, Surface] = {}
        self._centres: dict[int, tuple[float, float]] = {}
        self._arranged_for: object = None
        self._drawn_for: tuple[object, ...] = ()

    def draw(self, canvas: Canvas) -> None:
        play, camera, picker = self._play, self._camera, self._play.picker
        size = max(theme.SMALLEST_PX, min(canvas.type_px(16), camera.goal_cell // 5))
        view = play.stage.view
        state = (
            size,
            tuple(view.effects),
            tuple(view.tokens),
            camera.goal_cell < _ROOMY_CELL_PX,
            tuple(view.discards[HEROES]),
            picker and picker.version,
        )
        if state != self._drawn_for:
            self._drawn_for = state
            self._pictures = {site.id: self._picture(site, size) for site in self._sites}
        arrangement = (
            state,
            camera.goal_cell,
            play.stage.version,
            play.stage.is_busy,
            camera.is_moving,
        )
        if arrangement != self._arranged_for:
            self._arranged_for = arrangement
            self._arrange()
        # While zones are being chosen, a plate must not take the click from the one under it.
        yields = picker is not None and any(thing[0] == Thing.ZONE for thing in picker.targets)
        for site, picture in self._pictures.items():
            centre = camera.to_screen(self._centres[site])
            rect = canvas.put(picture, (centre.x, centre.y)).clip(camera.viewport)
            if not rect and picker is None:
                continue
            if play.is_lit((Thing.SITE, site)):
                canvas.spot((Thing.SITE, site), rect)
            elif not yields:
                canvas.spot((Thing.SITE, site), rect, Reach.LOOK)

    def _arrange(self) -> None:
        stage, camera = self._play.stage, self._camera
        sizes = {site: Vector2(p.size) / camera.goal_cell for site, p in self._pictures.items()}
        if not camera.is_moving and not stage.is_busy:
            self._places.make_way(sizes, stage.troupe, landmarks(stage))
        self._centres = {site: self._places.centre(site, size) for site, size in sizes.items()}

    def _picture(self, site: Site, size: int) -> Surface:
        is_choice = self._play.is_lit((Thing.SITE, site.id))
        edge = theme.SKY if is_choice else theme.BRASS
        name, numbers = site.name, numbers_of(site)
        if site.id in ruined_sites(self._play.stage.view):
            return _plate(f"{name} (ruin)", "", size, theme.FAINT)
        # On a large board in a small window, whole plates would hide the town.
        if self._camera.goal_cell < _ROOMY_CELL_PX:
            is_named = site.kind == "building" or is_choice
            name, numbers = (name, "") if is_named else ("", numbers)
        if not name and not numbers:
            return shapes.blank((1, 1))
        plate = _plate(name, numbers, size, edge)
        return _side_by_side((plate, *self._icons(site, round(plate.height * 1.3))))

    def _icons(self, site: Site, side: int) -> list[Surface]:
        icons = []
        named = self._play.game.derived.pick_ups[site.id]
        if named or (site.pick_up and place_rules(site)):
            ready = self._play.stage.pick_ups[site.id]
            shown = next((card for card in (*ready, *named) if card in named), "")
            picture = art.card_picture(shown, HEROES)
            icons.append(_pick_up_icon(picture, side, ready=bool(ready)))
        return icons
