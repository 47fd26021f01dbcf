"""A team's cards, each person beside what they carry."""

from functools import partial

from pygame import Rect

from lnoe_gui.keys import Key
from lnoe_gui.noches.losses import is_companion
from lnoe_gui.noches.state import NOBODY, Held, Team
from lnoe_gui.noches.strength import is_useless
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.kit import theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.noches import art
from lnoe_gui.ui.noches.layout import flow, runs_of
from lnoe_gui.ui.noches.panels.card_faces import NARROWEST_WITH_WORDS_PX, card_face, card_token
from lnoe_gui.ui.noches.play.play import Play

_WIDEST_TOKEN, _WIDEST_CARD = 76, 190
_TALLEST_CARD = 2.6
"""A narrow card grows tall, to keep its rule."""


def draw_team_cards(canvas: Canvas, room: Rect, play: Play, team: Team, *, large: bool) -> None:
    groups = [[member, *team.carried_by(member.id)] for member in team.members]
    groups = [group for group in (*groups, team.carried_by(NOBODY)) if group]
    gap, counts = canvas.px(5 if large else 3), [len(group) for group in groups]
    if large:
        abreast = max(NARROWEST_WITH_WORDS_PX, canvas.px(90))
        places = flow(room, counts, canvas.px(_WIDEST_CARD), _TALLEST_CARD, gap, abreast)
    else:
        places = flow(room, counts, canvas.px(_WIDEST_TOKEN), 1, gap)
    for group, rects in zip(groups, places, strict=True):
        for run in runs_of(rects) if len(group) > 1 else ():
            canvas.box(run.inflate(gap + 2, gap + 2), (150, 174, 214, 110), 9 if large else 5)
    laid = [pair for group in zip(groups, places, strict=True) for pair in zip(*group, strict=True)]
    keys = [(Thing.HELD if large else Thing.TOKEN, held.id) for held, _ in laid]
    for key, (held, rect) in zip(keys, laid, strict=True):
        # Choices in the team that is laid out large are taken there.
        is_twin = not large and team.seat == play.shown_seat
        _draw_held(canvas, rect, play, key, held, is_twin=is_twin)
    for key, (_, rect) in zip(keys, laid, strict=True):
        if large and (tag := play.tag(key)) and rect.width > canvas.px(84):
            # On the picture, where it hides no words.
            art.draw_tag(
                canvas, rect, rect.top + rect.height * 3 // 10, tag, pointed=canvas.pointed == key
            )


def _draw_held(
    canvas: Canvas, rect: Rect, play: Play, key: Key, held: Held, *, is_twin: bool
) -> None:
    card, fight = play.setup.card[held.card], play.view.fight
    is_lit = bool(play.tag(key))
    pointed = canvas.spot(key, rect, Reach.CHOICE if is_lit and not is_twin else Reach.LOOK)
    if (Thing.HELD, held.id) in play.stage.arriving:
        return
    if is_lit:
        art.draw_lit(canvas, rect, pointed=pointed)
    elif play.picker and play.picker.selected == held.id:
        canvas.box(rect.inflate(canvas.px(10), canvas.px(10)), art.ICE, 12)
    useless = is_useless(card, play.setup.card[fight.vampire] if fight else None)
    paint = partial(card_face, priced=False) if key[0] == Thing.HELD else card_token
    canvas.surface.blit(paint(card, rect.size, dimmed=useless), rect)
    if is_companion(play.setup, held):
        side = min(canvas.px(38), rect.width * 2 // 5)
        top = rect.top + (rect.height // 5 if key[0] == Thing.HELD else side // 2)
        art.draw_icon(canvas, "sun", (rect.left + side * 0.6, top), side)
    if useless:
        bar = Rect(rect.left, rect.centery - canvas.px(3), rect.width, canvas.px(6))
        canvas.box(bar, theme.BLOOD, 2)
