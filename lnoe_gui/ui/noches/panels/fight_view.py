"""A fight: the vampire, each team's roll, and the total against its Strength."""

from math import cos, pi

import pygame
from pygame import Rect

from lnoe_gui.noches import events as ev
from lnoe_gui.noches.cards import Card
from lnoe_gui.noches.state import Fight
from lnoe_gui.noches.wording import bite_text
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.animation.props import Tumble
from lnoe_gui.ui.noches.layout import inset, spread
from lnoe_gui.ui.noches.panels.card_faces import TALL
from lnoe_gui.ui.noches.panels.laid_cards import draw_card, draw_in_force
from lnoe_gui.ui.noches.play.outlook import Outlook
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.ui.people.naming import called
from lnoe_gui.words import percent

_LOWEST_FIGHTER = 170
"""Under a lesson there is less room, and the picture goes beside the words."""
_QUALITIES: dict[str, tuple[str, Colour]] = {
    "lousy": ("Lousy", theme.GREY),
    "hit": ("Hit", theme.IVORY),
    "critical": ("Critical!", theme.GOLD),
}


def draw_fight(canvas: Canvas, room: Rect, play: Play, outlook: Outlook) -> None:
    view, fight, vampire = play.view, play.view.fight, outlook.vampire
    assert fight and vampire
    card = inset(canvas, cut_left(room, round(room.height / TALL), canvas.px(8)), 8, 16)
    card.y -= canvas.px(12)
    art.draw_glass(canvas, room, (150, 50, 58))
    draw_card(canvas, card, play, (Thing.VAMPIRE,), vampire)
    room = inset(canvas, room, 20, 10)
    title, colour = _verdict(fight)
    top = cut_top(room, canvas.px(42))
    cut_left(top, canvas.label(title, top, 34, colour, "heading").width, canvas.px(12))
    draw_in_force(canvas, inset(canvas, top, 0, 3), play)
    sums = f"That is {outlook.strength_sum(vampire)}. The fighters' total must be higher."
    if fight.won is not None:
        sums = _outcome(fight, vampire)
    canvas.label(sums, cut_top(room, canvas.px(28), canvas.px(6)), 19, theme.GREY)
    _draw_tally(canvas, cut_bottom(room, canvas.px(72), canvas.px(6)), play, fight, outlook)
    seats = [*fight.standing, *fight.fled, *view.living]
    order = sorted(set(seats), key=lambda seat: (seat - view.leader) % len(view.teams))
    widest = canvas.px(150 if room.height > canvas.px(_LOWEST_FIGHTER) else 270)
    width = min(widest, room.width // len(order) - canvas.px(6))
    places = spread(room, len(order), (width, room.height), canvas.px(6))
    for seat, place in zip(order, places, strict=True):
        _draw_fighter(canvas, place, play, outlook, seat)


def _verdict(fight: Fight) -> tuple[str, Colour]:
    if fight.won is None:
        return f"STRENGTH {fight.strength}", theme.ROSE
    return ("DESTROYED", art.GOOD) if fight.won else ("IT BITES", theme.ROSE)


def _outcome(fight: Fight, vampire: Card) -> str:
    stakes = f"gains {vampire.reward} Blood" if fight.won else f"loses {bite_text(vampire)}"
    return f"{fight.total} against its Strength of {fight.strength}. Each fighter {stakes}."


def _draw_fighter(canvas: Canvas, rect: Rect, play: Play, outlook: Outlook, seat: int) -> None:
    fight, team = play.view.fight, play.view.teams[seat]
    assert fight
    canvas.spot((Thing.BLOW, seat), rect.copy(), Reach.LOOK)
    is_up = play.view.active == seat and fight.won is None
    canvas.box(rect, theme.GOLD if is_up else (60, 70, 96), 8, 1.5, (8, 10, 18, 170))
    room = inset(canvas, rect, 5)
    beside = cut_left(room, room.height, canvas.px(4)) if rect.width > 1.7 * rect.height else None
    name = called(play.match, [seat], play.setup.name(seat).split()[-1].upper())
    name = text.squeezable(name, "heading", room.width)
    canvas.label(name, cut_top(room, canvas.px(24)), 19, play.colours[seat], "heading", "centre")
    blow, roll = fight.blow_of(seat), play.stage.rolls.get(seat)
    words, colour = _doing(play, seat)
    canvas.label(words, cut_bottom(room, canvas.px(26)), 19, colour, "bold", "centre")
    faces = outlook.might(seat).faces
    stat = ("strength", str(blow.strength) if blow else f"{faces[0]}–{faces[-1]}")
    row, size = cut_bottom(room, canvas.px(36)), 30 if blow else 20
    if seat not in fight.fled:
        row.left += max(0, row.width - art.stats_width(canvas, [stat], size, row.height, 0)) // 2
        art.draw_stat(canvas, row, stat, size, colour if blow else theme.GREY)
    room = beside or room
    side = min(canvas.px(54), room.height * 3 // 5)
    cut_bottom(room, side // 4)
    canvas.tile(
        art.card_picture(team.character), room, 6, grey=seat in fight.fled or not team.alive
    )
    die = Rect(0, 0, side, side)
    die.midbottom = room.centerx, room.bottom + side // 4
    tumble = next((t for t in play.stage.props_of(Tumble) if t.seat == seat), None)
    if tumble and not play.app.settings.reduced_motion:
        _draw_tumbling(canvas, die, tumble.share)
    elif roll and not tumble:
        if blow and blow.quality == "critical":
            canvas.glow(die, theme.GOLD, 10)
        canvas.picture(art.die(roll.die), die)


def _doing(play: Play, seat: int) -> tuple[str, Colour]:
    fight, roll = play.view.fight, play.stage.rolls.get(seat)
    assert fight
    if blow := fight.blow_of(seat):
        return _QUALITIES[blow.quality]
    if seat in fight.fled:
        return "Fled", art.ICE
    if seat in fight.standing:
        return "Caught" if isinstance(roll, ev.FleeRolled) else "Fights", theme.GOLD
    return "Running" if roll else "Undecided", theme.GREY


def _draw_tumbling(canvas: Canvas, rect: Rect, share: float) -> None:
    left = 1 - share
    picture = pictures.scaled(art.die(round(left * 7) * 5 % 6 + 1), rect.size)
    bounce = abs(cos(share * 2.5 * pi)) * left * rect.height * 0.7
    spun = pygame.transform.rotozoom(picture, left * left * 460, 1)
    canvas.put(spun, (rect.centerx, rect.centery - bounce))


def _draw_tally(canvas: Canvas, room: Rect, play: Play, fight: Fight, outlook: Outlook) -> None:
    canvas.spot((Thing.TALLY,), room.copy(), Reach.LOOK)
    row = cut_top(room, canvas.px(38), canvas.px(4))
    if fight.won is None:
        chance = f"{percent(outlook.win.plain)} to win"
        canvas.label(chance, cut_right(row, row.width // 3), 26, art.ICE, "heading", "right")
    needed = fight.strength + 1
    link = ", with only" if fight.total > needed else " of the"
    canvas.label(f"{fight.total}{link} {needed} needed", row, 26, face="heading")
    bar = cut_top(room, canvas.px(22))
    canvas.box(bar, art.FROST, 6, 1.5, theme.WELL)
    lane = inset(canvas, bar, 3)
    unit, left = lane.width / max(needed * 1.15, fight.total), 0
    for blow in fight.blows:
        piece = Rect(lane.left + left * unit, lane.top, blow.strength * unit - 2, lane.height)
        canvas.box(piece, play.colours[blow.seat], 3)
        left += blow.strength
    mark = shapes.rounded((canvas.px(6), bar.height + canvas.px(12)), canvas.px(3), theme.BLOOD)
    canvas.put(mark, (lane.left + needed * unit, bar.centery))
