"""One team laid out large, with its strength on each roll and its mission."""

from functools import partial
from itertools import groupby

from pygame import Rect

from lnoe_gui.keys import Part
from lnoe_gui.noches.kinds import Do
from lnoe_gui.noches.numbers import FACES
from lnoe_gui.noches.state import HIDDEN, Team
from lnoe_gui.noches.strength import Might, flee_bonus
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import pictures, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.marks import sign
from lnoe_gui.ui.kit.widgets import button, cut_left, cut_right, cut_top, rows
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.layout import inset
from lnoe_gui.ui.noches.panels.card_faces import card_back, card_face
from lnoe_gui.ui.noches.panels.team_cards import draw_team_cards
from lnoe_gui.ui.noches.play.hand_over import key_of
from lnoe_gui.ui.noches.play.outlook import Outlook
from lnoe_gui.ui.noches.play.play import Play


def tray_state(play: Play, outlook: Outlook) -> tuple[object, ...]:
    """All that the tray shows, so that other teams' events do not redraw it."""
    team = play.view.teams[play.shown_seat]
    arriving = play.stage.arriving
    cards = tuple((held.id, held.carrier, (Thing.HELD, held.id) in arriving) for held in team.cards)
    standing = team.alive, team.rested, outlook.might(team.seat), outlook.vampire
    return cards, standing, play.picker, play.mission_of(team.seat), play.view.winner


def draw_tray(canvas: Canvas, region: Rect, play: Play, outlook: Outlook) -> None:
    team = play.view.teams[play.shown_seat]
    panel = inset(canvas, region, 6)
    art.draw_glass(canvas, panel)
    room = inset(canvas, panel, 14, 8)
    _draw_heading(canvas, cut_top(room, canvas.px(40), canvas.px(10)), play, outlook, team)
    room.height -= canvas.px(4)
    if team.mission:
        _draw_mission(canvas, cut_right(room, canvas.px(164), canvas.px(26)), play, team)
    if team.alive:
        draw_team_cards(canvas, room, play, team, large=True)
    else:
        words = f"{play.setup.name(team.seat)} is dead."
        if play.view.living:
            words += " Trophies and the mission still score."
        canvas.paragraph(words, room, 24, theme.GREY, "italic", "centre", middle=True)


def _draw_heading(canvas: Canvas, row: Rect, play: Play, outlook: Outlook, team: Team) -> None:
    seat = team.seat
    is_own = play.people == [seat]
    title = "Your team" if is_own else f"{play.setup.name(seat)}'s team"
    head = cut_left(row, canvas.px(270))
    if (person := play.match.person_at(seat)) and not is_own:
        cut_left(head, canvas.label(sign(person), head, 24).width)
    canvas.label(title.upper(), head, 24, theme.GOLD, "heading")
    place = cut_right(row, canvas.px(160), canvas.px(26))
    if option := play.picker and play.picker.of_kind(Do.REARRANGE):
        choose = partial(play.choose, option)
        button(canvas, place, "Move objects", choose, key=(Part.OPTION, option.id), size=20)
    if not team.alive:
        return
    stats = {Thing.RATION: ("feed", f"Eats {outlook.ration(seat)}")}
    if not play.setup.is_solo:
        stats[Thing.ESCAPE] = ("flee", f"Flee +{flee_bonus(play.setup, team)}")
    for name, stat in stats.items():
        place = cut_right(row, art.stats_width(canvas, [stat], 20, row.height, 0), canvas.px(22))
        canvas.spot((name, seat), art.draw_stat(canvas, place, stat, 20), Reach.LOOK)
    start = row.copy()
    _draw_might(canvas, row, outlook.might(seat))
    start.width = row.left - start.left
    canvas.spot((Thing.ROLLS, seat), start, Reach.LOOK)


def _draw_might(canvas: Canvas, row: Rect, might: Might) -> None:
    """The faces of the die, grouped by how good a roll they are, each with its Strength."""
    side = canvas.px(27)
    for _, group in groupby(FACES, might.quality):
        faces = list(group)
        for face in faces:
            canvas.put(pictures.scaled(art.die(face), (side, side)), cut_left(row, side, 1).center)
        cut_left(row, canvas.px(5))
        art.draw_stat(canvas, row, ("strength", str(might.faces[faces[0] - 1])), 22, gap=24)


def _draw_mission(canvas: Canvas, rect: Rect, play: Play, team: Team) -> None:
    mission = play.mission_of(team.seat)
    pointed = canvas.spot((Thing.MISSION, team.seat), rect, Reach.LOOK)
    canvas.surface.fill(art.FROST, (rect.left - canvas.px(13), rect.top, 1, rect.height))
    if mission == HIDDEN:
        canvas.surface.blit(card_back(play.setup.of_kind("mission")[0], rect.size), rect)
    else:
        canvas.surface.blit(card_face(play.setup.card[mission], rect.size), rect)
    if play.seating.peeking == team.seat and not play.view.winner:
        art.draw_tag(canvas, rect, rect.top + rect.height * 3 // 10, "Hide (P)", pointed=pointed)
    elif mission == HIDDEN and play.hand_over.is_needed_by(team.seat) and play.driver.is_live:
        _draw_hand_over(canvas, inset(canvas, rect, 6), play, team.seat)


def _draw_hand_over(canvas: Canvas, card: Rect, play: Play, seat: int) -> None:
    """Only the mouse can reach it. The keyboard has a key for each seat."""
    place = card.inflate(0, min(0, 4 * canvas.line_px(19) + canvas.px(20) - card.height))
    show = partial(play.click_hand_over, seat)
    button(canvas, place, "", show, key=(Thing.PEEK, seat, "kept"), reach=Reach.MOUSE_ONLY)
    who = text.squeezable(f"{play.called(seat)},", "heading", place.width - canvas.px(8))
    lines = rows(inset(canvas, place, 4, 8), 4, 0)
    for words, line in zip((who, "show my", "mission"), lines, strict=False):
        canvas.label(words, line, 21, face="heading", align="centre")
    canvas.label(key_of(seat), lines[-1], 17, theme.GREY, align="centre")
