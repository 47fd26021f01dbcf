"""The plate on each named place: its name, its numbers, its Pick Up and its tokens."""

from pygame import Rect, Surface

from lnoe_gui.board.board import Site
from lnoe_gui.last_night.fixtures import Fixtures, place_rules
from lnoe_gui.last_night.state import HEROES, World
from lnoe_gui.ui import pictures, shapes, text, theme
from lnoe_gui.ui.cache import remembered
from lnoe_gui.ui.canvas import Canvas
from lnoe_gui.ui.hotspots import Reach
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.camera import Camera
from lnoe_gui.ui.last_night.painter import label_anchor
from lnoe_gui.ui.last_night.play import Play


def numbers_of(site: Site) -> str:
    numbers = sorted(site.numbers)
    if len(numbers) > 1 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{numbers[0]}–{numbers[-1]}"
    return ", ".join(map(str, numbers))


def ready_pick_ups(fixtures: Fixtures, view: World, site: Site) -> list[str]:
    """The cards that a building's Pick Up could take now."""
    discards = view.discards[HEROES]
    if site.pick_up and not fixtures.pick_ups[site.id] and place_rules(site):
        return discards
    return [card for card in fixtures.pick_ups[site.id] if card in discards]


@remembered
def _plate(name: str, numbers: str, size: int, edge: theme.Colour) -> Surface:
    words = text.rendered(name.upper(), "heading", size, theme.IVORY)
    digits = text.rendered(numbers, "bold", size, theme.GOLD)
    pad = size // 3
    width = words.width + 2 * pad + (digits.width + pad if numbers else 0)
    plate = shapes.rounded(
        (width, round(size * 1.4)), pad, edge, max(1, size // 13), (14, 13, 16, 232)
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


class NamePlates:
    def __init__(self, play: Play, camera: Camera) -> None:
        self._play = play
        self._camera = camera
        board = play.game.board
        self._anchors = [
            (site, label_anchor(board, site))
            for site in board.sites
            if site.name and site.name.casefold() != "middle"
        ]

    def draw(self, canvas: Canvas) -> None:
        for site, anchor in self._anchors:
            key = ("site", site.id)
            is_choice = self._play.is_lit(key)
            edge = theme.SKY if is_choice else theme.BRASS
            size = max(theme.SMALLEST_PX, min(canvas.type_px(16), self._camera.goal_cell // 4))
            plate = _plate(site.name, numbers_of(site), size, edge)
            icons = self._icons(site, round(plate.height * 1.35))
            rect = Rect(0, 0, plate.width + sum(icon.width for icon in icons), plate.height)
            centre = self._camera.to_screen(anchor)
            rect.center = round(centre.x), round(centre.y)
            board = self._play.game.board
            rect.clamp_ip(self._camera.rect_of(((0, 0), (board.width - 1, board.height - 1))))
            canvas.surface.blit(plate, rect)
            left = rect.left + plate.width
            for icon in icons:
                canvas.put(icon, (left + icon.width / 2, rect.centery))
                left += icon.width
            # While zones are being chosen, a plate must not take the click from the one under it.
            picker = self._play.picker
            if is_choice or not (picker and any(thing[0] == "zone" for thing in picker.targets)):
                reach = Reach.CHOICE if is_choice else Reach.LOOK
                canvas.spot(key, rect.clip(self._camera.viewport), reach)

    def _icons(self, site: Site, side: int) -> list[Surface]:
        fixtures, view = self._play.game.fixtures, self._play.stage.view
        icons = []
        ready, named = ready_pick_ups(fixtures, view, site), fixtures.pick_ups[site.id]
        if named or (site.pick_up and place_rules(site)):
            picture = art.card_picture((ready or named)[0] if named else "", HEROES)
            icons.append(_pick_up_icon(picture, side, ready=bool(ready)))
        for effect in view.effects:
            if effect.site == site.id and (token := art.marker(effect.card)):
                icons.append(pictures.scaled(token, (round(side * 1.3),) * 2))
        return icons
