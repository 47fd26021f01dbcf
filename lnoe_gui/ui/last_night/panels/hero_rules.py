"""The rules of the Hero in hand, written out: its abilities, its upgrades and its items."""

from typing import NamedTuple

from pygame import Rect

from lnoe_gui.keys import Key
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.hooks import Entering
from lnoe_gui.last_night.model.kinds import Ask
from lnoe_gui.last_night.model.rule import Rule
from lnoe_gui.last_night.model.state import HEROES, HORDE, Figure
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import cut_left, cut_right, cut_top
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.panels.lighting import highlight
from lnoe_gui.ui.last_night.play.play import Play

_TITLE, _TEXT = 19, 17
_PAD = 10
_INK = (224, 190, 120)


class Line(NamedTuple):
    key: Key
    picture: str
    title: str
    words: str
    lit: Colour | None
    is_needed: bool
    """It can be clicked nowhere else, or a lesson points at it."""


def hero_in_hand(play: Play, last: int | None) -> Figure | None:
    """The one who is fighting, asked about, able to respond, acting or next; or else the `last`."""
    view, picker = play.stage.view, play.picker
    wanted = [view.bout and view.bout.hero, picker and picker.decision.figure]
    if picker and picker.decision.window:
        wanted += [option.figure for option in picker.options if option.pressing]
    wanted.append(view.active)
    if picker and picker.decision.kind in (Ask.HERO_CHOICE, Ask.FIGHT_ORDER):
        wanted.append(picker.decision.options[0].target)
    heroes = {f.id: f for f in view.figures.values() if f.side == HEROES and f.on_board}
    return next(
        (heroes[i] for i in (*wanted, last, *heroes) if isinstance(i, int) and i in heroes), None
    )


def lines_of(play: Play, hero: Figure) -> tuple[Line, ...]:
    """Its own, then what other Heroes could use now, since their rows name no ability."""
    view, rules = play.stage.view, all_rules()

    def line(key: Key, rule: str, picture: str = "") -> Line:
        lit = highlight(play, key)
        is_needed = key[0] == Thing.ABILITY and (bool(lit) or key in play.looked_at)
        return Line(key, picture, rules[rule].title, rules[rule].text, lit, is_needed)

    abilities = play.game.setup.sheet(hero.kind).abilities
    lasting = (name for name in abilities if not _only_equips(rules[name]))
    lines = [line((Thing.ABILITY, hero.id, name), name) for name in lasting]
    for upgrade in (upgrade for upgrade in view.upgrades if upgrade.owner == hero.id):
        card = upgrade.card
        gained = line((Thing.ABILITY, hero.id, card), card, art.card_picture(card, HEROES))
        boosted = f"{gained.words} Boosted: {rules[card].boost[1]}"
        lines.append(gained._replace(words=boosted) if upgrade.boosted else gained)
    lines += [line((Thing.ITEM, i.id), i.card, f"items/{i.card}") for i in hero.items]
    for key in dict.fromkeys((*(play.picker.sources if play.picker else ()), *play.looked_at)):
        is_anothers = key[0] == Thing.ABILITY and key[1] not in (hero.id, HORDE)
        if is_anothers and rules[key[2]].kind != "special":
            owner = view.figures[key[1]]
            lent = line(key, key[2], art.portrait(view, owner))
            lines.append(lent._replace(words=f"{play.stage.log.name(owner.id)}: {lent.words}"))
    return tuple(lines)


def _only_equips(ability: Rule) -> bool:
    """Its work is over once the Hero is on the board, and the item may be long gone."""
    return [*ability.triggers, *ability.offers, *ability.modifiers] == [Entering]


def draw_hero_rules(canvas: Canvas, rect: Rect, name: str, lines: tuple[Line, ...]) -> None:
    """What has no room gives up its words, and then its place. Gold lines are served first."""
    if not lines:
        return
    pad, gap = canvas.px(_PAD), canvas.px(7)
    width, title = rect.width - 2 * pad, canvas.line_px(_TITLE)
    spare = rect.height - 2 * pad - canvas.line_px(16)
    placed = sorted(lines, key=lambda line: not line.is_needed)[: spare // title]
    shown = [line for line in lines if line in placed]
    spare -= title * len(shown)
    heights = {}
    for line in sorted(shown, key=lambda line: line.lit != theme.GOLD):
        wanted = canvas.height(line.words, width, _TEXT) + gap
        heights[line] = wanted if wanted <= spare else 0
        spare -= heights[line]
    panel = Rect(rect.topleft, (rect.width, rect.height - spare))
    canvas.plate(panel, theme.WELL, theme.WELL, (44, 47, 60), 10)
    room = panel.inflate(-2 * pad, -2 * pad)
    heading = cut_top(room, canvas.line_px(16))
    if len(shown) < len(lines):
        more = canvas.label(f"+{len(lines) - len(shown)}", heading, 16, theme.GREY, align="right")
        cut_right(heading, more.width)
    canvas.label(name.upper(), heading, 16, theme.FAINT, "heading")
    for line in shown:
        _draw_line(canvas, cut_top(room, title + heights[line]), line)


def _draw_line(canvas: Canvas, rect: Rect, line: Line) -> None:
    frame = rect.inflate(canvas.px(_PAD), 0)
    is_pointed = canvas.spot(line.key, frame, Reach.CHOICE if line.lit else Reach.LOOK)
    if line.lit:
        edge = theme.WHITE if is_pointed else line.lit
        canvas.box(frame, edge, 6, 1.5, theme.with_alpha(line.lit, 36))
    row = cut_top(rect, canvas.line_px(_TITLE))
    if line.picture:
        icon = cut_left(row, row.height, canvas.px(5))
        canvas.put(pictures.medallion(line.picture, icon.width), icon.center)
    colour = line.lit or (theme.IVORY if line.key[0] == Thing.ITEM else _INK)
    canvas.label(text.squeezable(line.title, "bold", row.width), row, _TITLE, colour, "bold")
    if rect.height:
        canvas.paragraph(line.words, rect, _TEXT, (204, 204, 208))
