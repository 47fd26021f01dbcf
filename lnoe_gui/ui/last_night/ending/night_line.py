"""The night from dusk to dawn as a line, with each round's kills and the Heroes who fell in it."""

from pygame import Rect

from lnoe_gui.last_night.model.state import World
from lnoe_gui.last_night.telling.story import Story
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.widgets import columns, cut_bottom, cut_left, cut_right
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.ending.marks import colour_of, headstone, skull

_SKY = ((126, 84, 150), (52, 66, 140), (52, 66, 140), (190, 104, 120), (255, 184, 84))


def draw_night_line(
    canvas: Canvas, rect: Rect, world: World, story: Story, turns: int, hour: float
) -> None:
    canvas.box(rect, theme.with_alpha(theme.NIGHT, 218), 14)
    room = rect.inflate(-canvas.px(32), -canvas.px(16))
    for cut, picture in ((cut_left, "tokens/moon"), (cut_right, "tokens/sun")):
        end = cut(room, canvas.px(46), canvas.px(12))
        canvas.put(pictures.scaled(picture, (end.width, end.width)), end.center)
    numbers = cut_bottom(room, canvas.line_px(theme.SMALL))
    track = cut_bottom(room, canvas.px(9), canvas.px(4))
    canvas.surface.blit(shapes.gradient(track.size, _SKY, across=True), track)
    canvas.surface.fill(theme.PANEL_TOP, track.clip(track.move(track.width * hour / turns, 0)))
    # A long night has more rounds than there is room to number.
    every = 1 + canvas.width("000", theme.SMALL) * turns // room.width
    for number, column in enumerate(columns(room, turns, 0), 1):
        if number % every == 0:
            place = Rect(0, numbers.top, column.width * every, numbers.height)
            colour = theme.IVORY if number <= hour else theme.FAINT
            place.centerx = column.centerx
            canvas.label(str(number), place, theme.SMALL, colour, align="centre")
        if number <= hour:
            _draw_round(canvas, column, world, story, number)


def _draw_round(canvas: Canvas, column: Rect, world: World, story: Story, number: int) -> None:
    """A pile of its kills, beside any graves."""
    side = canvas.px(28)
    kills = [skull(side, colour_of(story, k.hero)) for k in story.kills if k.round == number]
    graves = [
        headstone(art.portrait(world, life.hero), canvas.px(36))
        for life in story.lives
        if life.death and life.death.round == number
    ]
    piles = [pile for pile in (graves, kills) if pile]
    for pile, place in zip(piles, columns(column, len(piles), 0) if piles else (), strict=True):
        height = pile[0].height
        rise = min(height, (place.height - height) / max(1, len(pile) - 1))
        for index, mark in reversed(list(enumerate(pile))):
            stagger = (index - (len(pile) - 1) / 2) * canvas.px(16) * (pile is graves)
            canvas.put(mark, (place.centerx + stagger, place.bottom - height / 2 - index * rise))
