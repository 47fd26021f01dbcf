"""The players down the left of the table: Blood, standing and team."""

from pygame import Rect

from lnoe_gui.noches.numbers import LIFE
from lnoe_gui.noches.state import Team
from lnoe_gui.storage.match import PERSON
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_left, cut_right, cut_top, pill
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.layout import inset
from lnoe_gui.ui.noches.panels.team_cards import draw_team_cards
from lnoe_gui.ui.noches.play.outlook import Outlook
from lnoe_gui.ui.noches.play.play import Play
from lnoe_gui.ui.people.naming import draw_who

_TALLEST = 250


def player_name(players: list[str], seat: int) -> str:
    if players[seat] != PERSON:
        return players[seat].capitalize()
    count = players[: seat + 1].count(PERSON)
    return "You" if players.count(PERSON) == 1 else f"Player {count}"


def draw_seats(canvas: Canvas, region: Rect, play: Play, outlook: Outlook) -> None:
    room, gap, teams = inset(canvas, region, 8), canvas.px(7), play.view.teams
    height = min(canvas.px(_TALLEST), (room.height + gap) // len(teams) - gap)
    for team in teams:
        _draw_seat(canvas, cut_top(room, height, gap), play, outlook, team)
    if play.setup.is_solo:
        _draw_goal(canvas, cut_top(room, canvas.px(190)), play)


def _draw_seat(canvas: Canvas, rect: Rect, play: Play, outlook: Outlook, team: Team) -> None:
    seat, view = team.seat, play.view
    acting = play.picker.decision.seat if play.picker else view.active
    edge = art.ICE if seat == play.shown_seat else art.FROST
    art.draw_glass(canvas, rect, edge, lit=seat == acting and team.alive)
    canvas.spot((Thing.PANEL, seat), rect, Reach.MOUSE_ONLY)
    room = inset(canvas, rect, 10, 9)
    head = cut_top(room, min(canvas.px(104), room.height * 11 // 20), canvas.px(8))
    face = cut_left(head, head.height, canvas.px(12))
    canvas.spot((Thing.SEAT, seat), face, Reach.LOOK)
    canvas.tile(art.card_picture(team.character), face, 7, grey=not team.alive)
    canvas.box(face, play.colours[seat], 7, 2)
    _draw_name(canvas, cut_top(head, head.height // 2), play, team)
    _draw_stats(canvas, head, play, outlook, team)
    if team.alive:
        draw_team_cards(canvas, inset(canvas, room, 2), play, team, large=False)


def _draw_name(canvas: Canvas, row: Rect, play: Play, team: Team) -> None:
    seat = team.seat
    if not play.setup.is_solo:
        token = cut_right(row, min(row.height, canvas.px(42)), canvas.px(4))
        is_leader = seat == play.view.leader
        canvas.spot((Thing.LEADER, seat), token, Reach.LOOK if is_leader else Reach.MOUSE_ONLY)
        if is_leader:
            art.draw_icon(canvas, "leader", token.center, token.width)
    if standing := _standing(play, team):
        cut_right(row, pill(canvas, row.midright, *standing).width, canvas.px(6))
    name = play.setup.card[team.character].short_name.split()[-1].upper()
    if person := play.match.person_at(seat):
        draw_who(canvas, row, [person], 26, share=1)
        if canvas.width(name, 1, "heading") <= row.width:
            canvas.label(name, row, 20, theme.IVORY if team.alive else theme.FAINT, "heading")
        return
    written = canvas.label(name, row, 26, theme.IVORY if team.alive else theme.FAINT, "heading")
    cut_left(row, written.width, canvas.px(8))
    who = player_name(play.match.players, seat)
    if canvas.width(who, 1, "italic") <= row.width:
        canvas.label(who, row, 18, theme.GOLD if seat in play.people else theme.GREY, "italic")


def _standing(play: Play, team: Team) -> tuple[str, Colour] | None:
    view, seat = play.view, team.seat
    if not team.alive:
        return "DEAD", theme.ROSE
    if view.fight and seat in view.fight.fled:
        return "FLED", art.ICE
    if view.fight and seat in view.fight.standing:
        return "FIGHTS", theme.GOLD
    if seat == view.rebel:
        return "REVOLT", theme.EMBER
    return ("RESTED", art.ICE) if team.rested else None


def points_text(play: Play, outlook: Outlook, team: Team) -> str:
    """A plus marks a score that leaves out a secret mission, lest it seem to be behind."""
    is_whole = play.counts_mission(team.seat)
    points = outlook.points(team.seat, with_mission=is_whole)
    return f"{points}+" if team.mission and not is_whole else str(points)


def _draw_stats(canvas: Canvas, row: Rect, play: Play, outlook: Outlook, team: Team) -> None:
    seat, key = team.seat, (Thing.BLOOD, team.seat)
    blood = ("blood", str(team.blood))
    others = {
        Thing.MIGHT: ("strength", str(outlook.might(seat).faces[3] if team.alive else 0)),
        Thing.TROPHIES: ("trophy", str(len(team.trophies))),
        Thing.POINTS: ("points", points_text(play, outlook, team)),
    }
    size = 27
    while (
        size > 12
        and art.stats_width(canvas, [blood, *others.values()], size, row.height, 10) > row.width
    ):
        size -= 1
    place = Rect(row.topleft, (art.stats_width(canvas, [blood], size, row.height, 10), row.height))
    is_lit = bool(play.tag(key))
    # Paying with one's own Blood has a button too, which the keyboard takes.
    is_rivals = play.picker is not None and seat != play.picker.decision.seat
    pointed = canvas.spot(key, place, Reach.CHOICE if is_lit and is_rivals else Reach.LOOK)
    if is_lit:
        art.draw_lit(canvas, place, pointed=pointed)
        canvas.box(place.inflate(canvas.px(2), canvas.px(2)), theme.WELL, 9)
    art.draw_stat(canvas, row, blood, size, theme.IVORY if team.blood > LIFE else theme.ROSE, 10)
    for name, stat in others.items():
        canvas.spot((name, seat), art.draw_stat(canvas, row, stat, size, gap=10), Reach.LOOK)


def _draw_goal(canvas: Canvas, rect: Rect, play: Play) -> None:
    art.draw_glass(canvas, rect)
    room, setup = inset(canvas, rect, 16, 12), play.setup
    canvas.label("TO WIN", cut_top(room, canvas.px(34)), 24, theme.GOLD, "heading")
    words = (
        f"{setup.name(0)} and both survivors marked with a sun must see the sunrise. "
        "You have two actions on each Searching Day, and cannot flee."
    )
    canvas.paragraph(words, room, 19)
