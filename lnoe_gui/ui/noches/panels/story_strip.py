"""A finished game along its calendar: who came each night, who won, and who died when."""

from pygame import Rect

from lnoe_gui.noches.game import Game
from lnoe_gui.noches.numbers import LAST_DAY
from lnoe_gui.noches.setup import Setup
from lnoe_gui.noches.wording import the
from lnoe_gui.storage.match import Match
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import pictures, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import columns, cut_bottom, cut_top
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.notes.notes import Note
from lnoe_gui.ui.noches.play.chronicle import Chronicle, Night
from lnoe_gui.words import listed, sentence


def draw_story(canvas: Canvas, room: Rect, match: Match[Game], chronicle: Chronicle) -> None:
    """A place for each turn. A death on a Searching Day goes with the night that follows."""
    setup = match.game.setup
    nights = {night.day: night for night in chronicle.nights}
    for turn, cell in enumerate(columns(room, LAST_DAY // 2, canvas.px(6)), 1):
        night = nights.get(2 * turn)
        if night:
            canvas.spot((Thing.DAY, night.day), cell.copy(), Reach.LOOK)
        row = cut_top(cell, canvas.px(28))
        canvas.label(
            f"Day {2 * turn}", row, 17, theme.GREY if night else theme.FAINT, align="centre"
        )
        row = cut_bottom(cell, canvas.px(30))
        if night:
            _draw_night(canvas, cell, row, match, night)
        else:
            canvas.box(cell, (168, 214, 246, 50), 7, 1.5, (10, 14, 26, 90))
            if 2 * turn < chronicle.last_day:
                canvas.label("No fight", row, 18, theme.FAINT, align="centre")
        dead = [seat for seat, fate in chronicle.fates.items() if (fate.day + 1) // 2 == turn]
        across = 2 if len(dead) <= 4 else 3
        side = cell.width // across
        for index, seat in enumerate(dead):
            face = Rect(cell.left + index % across * side, 0, side, side)
            face.bottom = cell.bottom - index // across * side
            canvas.tile(art.card_picture(setup.characters[seat]), face, 5)
            canvas.box(face, theme.ROSE, 5, 1.5)
            skull = pictures.scaled(art.icon("dead"), (side // 2,) * 2)
            canvas.put(skull, (face.right - side // 4, face.bottom - side // 4))


def _draw_night(canvas: Canvas, cell: Rect, row: Rect, match: Match[Game], night: Night) -> None:
    keeper, setup = night.keeper, match.game.setup
    colour = theme.ROSE if keeper is None else art.seat_colours(match)[keeper]
    canvas.tile(art.card_picture(night.fight.vampire), cell, 7, grey=bool(night.fight.won))
    canvas.box(cell, colour, 7, 2)
    slayer = "Slain" if keeper is None or setup.is_solo else setup.name(keeper).split()[-1]
    canvas.label(slayer if night.fight.won else "It bit", row, 18, colour, "heading", "centre")


def note_on_night(setup: Setup, chronicle: Chronicle, day: int) -> Note:
    night = next(night for night in chronicle.nights if night.day == day)
    fight, vampire = night.fight, setup.card[night.fight.vampire]
    blows = listed(f"{setup.name(blow.seat)} {blow.strength}" for blow in fight.blows)
    end = f"{the(vampire)} {'was destroyed' if fight.won else 'bit them'}."
    lines = [f"{fight.total} against {fight.strength}: {blows}. {sentence(end)}"]
    if fight.fled:
        lines.append(f"{listed(map(setup.name, fight.fled))} fled.")
    return Note(f"Day {day}: {vampire.name}", tuple(lines), vampire)
