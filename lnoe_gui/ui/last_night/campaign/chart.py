"""A campaign's map: its nights from left to right, the way so far, and the ways on."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import pairwise

import pygame
from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.last_night.model.campaign import Journey
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.last_night.campaign.valley import Place, course_of, valley

_USUAL_PICTURE = "cards/back-zombie"


def _places(journey: Journey, size: tuple[int, int]) -> dict[int, Place]:
    campaign, places = journey.campaign, {}
    for number in range(1, campaign.length + 1):
        ways = campaign.ways(number)
        for row, way in enumerate(ways):
            down = 0.04 + 0.88 * (row + 0.5) / len(ways) + 0.035 * (-1) ** number
            places[way] = (
                round(size[0] * (number - 0.45) / (campaign.length + 0.1)),
                round(size[1] * down),
            )
    return places


def draw_chart(
    canvas: Canvas,
    rect: Rect,
    journey: Journey,
    wooded: Collection[int],
    chosen: int | None,
    choose: Callable[[int], object],
) -> None:
    """Nights are known by their place in the file. `chosen` is the next, if there is one."""
    campaign, places = journey.campaign, _places(journey, rect.size)
    roads = [
        (way, onward)
        for way, night in enumerate(campaign.night)
        for onward in campaign.ways(night.number + 1)
    ]
    towns, woods = (tuple(places[w] for w in places if (w in wooded) == side) for side in (0, 1))
    paved = tuple((places[way], places[onward]) for way, onward in roads)
    canvas.surface.blit(valley(rect.size, towns, woods, paved), rect)
    route = journey.path if chosen is None else (*journey.path, chosen)
    for way, onward in pairwise(route):
        points = [point + rect.topleft for point in course_of((places[way], places[onward]))]
        for start, end in list(pairwise(points))[:: 2 if onward == chosen else 1]:
            pygame.draw.aaline(canvas.surface, theme.GOLD, start, end, canvas.px(7))
    open_ways = () if chosen is None else campaign.ways(len(journey.path) + 1)
    results = dict(zip(journey.path, journey.won, strict=True))
    rows = max(len(campaign.ways(night.number)) for night in campaign.night)
    lane = rect.width // campaign.length - canvas.px(12)
    largest = min(canvas.px(150), lane * 2 // 3, rect.height * 2 // (4 * rows + 1))
    for way, night in enumerate(campaign.night):
        side = largest if way in open_ways else largest * 3 // 4
        disc = Rect(0, 0, side, side).move_to(center=places[way]).move(rect.topleft)
        colour: Colour = (
            theme.GOLD if way == chosen else theme.IVORY if way in open_ways else theme.FAINT
        )
        title = night.title
        if way in results:
            colour, title = (
                (theme.ROT, f"{title}: won") if results[way] else (theme.ROSE, f"{title}: lost")
            )
        is_pointed = way in open_ways and canvas.spot(
            (Part.CHOICE, "night", way), disc, action=partial(choose, way)
        )
        if way == chosen or is_pointed:
            canvas.put(shapes.flash(side * 5 // 2, theme.GOLD), disc.center)
        canvas.put(shapes.ellipse(disc.size, theme.NIGHT), disc.center)
        is_missed = night.number <= len(journey.path) and way not in results
        picture = pictures.medallion(night.picture or _USUAL_PICTURE, side)
        canvas.put(picture, disc.center, 0.3 if is_missed else 1)
        ring = disc.inflate(canvas.px(8), canvas.px(8))
        canvas.put(shapes.ellipse(ring.size, colour, canvas.px(5)), disc.center)
        title = text.squeezable(title, "heading", lane - canvas.px(16))
        width = min(lane, canvas.width(title, 21, "heading") + canvas.px(22))
        plate = Rect(0, 0, width, canvas.line_px(21) + canvas.px(8)).move_to(midtop=ring.midbottom)
        canvas.box(plate, colour, 8, 1.4, theme.NIGHT)
        canvas.label(title, plate.inflate(-canvas.px(12), 0), 21, colour, "heading", "centre")
