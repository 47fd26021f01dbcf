"""The docked fight: both faces, what they fight with, their dice, and why the winner won."""

from collections import Counter
from math import pi, sin

from pygame import Rect

from lnoe_gui.last_night.actions.bout import Result, deciding_dice, dice_of, reason_for, result_of
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES, Figure, Side
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures, shapes, text, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import badge, cut_bottom, cut_left, cut_right, cut_top
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.animation.narration import title
from lnoe_gui.ui.last_night.animation.props import INKS, StagedFight
from lnoe_gui.ui.last_night.panels.dice import dice_row, draw_die
from lnoe_gui.ui.last_night.play.play import Play

_STANDINGS = {
    Result.HERO_WOUNDED: ("The zombie is winning", theme.ROSE),
    Result.FENDED_OFF: ("{} is fending it off", theme.SKY),
    Result.ZOMBIE_WOUNDED: ("{} is winning", theme.ROT),
}
_OUTCOMES = {
    "hero-wounded": ("It gets to {}", theme.ROSE),
    "fended-off": ("Fended off", theme.SKY),
    "zombie-wounded": ("{} lands a blow", theme.ROT),
    "slain": ("{} lands a blow", theme.ROT),
    "cancelled": ("No winner", theme.GREY),
}
_MARGIN, _FACE, _TRAY, _WEAPON = 12, 120, 74, 72
_LINES = 3
_BLOW_SECONDS = 0.4


def fight_height(canvas: Canvas, fight: StagedFight, width: int) -> int:
    """The same all through a fight, so that no die moves from under the pointer."""
    return sum(map(canvas.px, (_MARGIN, _FACE, 10, _TRAY, 6, _MARGIN))) + _LINES * canvas.line_px(
        theme.SMALL
    )


def draw_fight(canvas: Canvas, rect: Rect, play: Play, *, gentle: bool) -> None:
    fight = play.stage.fight
    assert fight is not None
    canvas.plate(rect, (58, 24, 28), (14, 14, 22), theme.BRASS, 12)
    canvas.spot((Thing.FIGHT,), rect, Reach.MOUSE_ONLY)
    room = rect.inflate(-2 * canvas.px(_MARGIN), -2 * canvas.px(_MARGIN))
    middle = cut_top(room, canvas.px(_FACE), canvas.px(10))
    faces = (
        cut_left(middle, middle.height, canvas.px(6)),
        cut_right(middle, middle.height, canvas.px(6)),
    )
    names = play.stage.log.name(fight.bout.hero), play.stage.log.zombie_name(fight.bout.zombie)
    for figure, face, name in zip(fight.fighters, faces, names, strict=True):
        _draw_fighter(canvas, face, play, figure, name, 0 if gentle else _blow(fight, figure.side))
    headline, colour, reason = _summary(fight, names[0])
    # A rule with no picture, such as the forest's, is told in words below.
    if pictured := list(filter(art.has_own_picture, fight.rules)):
        _draw_weapons(canvas, cut_bottom(middle, canvas.px(_WEAPON)), pictured)
        canvas.label(headline.upper(), middle, theme.HEADING, colour, "heading", "centre")
    else:
        canvas.paragraph(headline.upper(), middle, 32, colour, "heading", "centre", middle=True)
    trays = cut_top(room, canvas.px(_TRAY), canvas.px(6))
    # Each side's tray is as wide as its share of the dice.
    share = (len(dice_of(fight.bout, HEROES)) + 1) / (len(fight.bout.dice) + 2)
    between = canvas.px(40)
    ours = cut_left(trays, round((trays.width - between) * share))
    canvas.label("vs", cut_left(trays, between), theme.BODY, theme.GREY, "italic", "centre")
    for side, tray in zip(SIDES, (ours, trays), strict=True):
        _draw_dice(canvas, play, tray, side, gentle=gentle)
    _draw_reasons(canvas, room, fight, reason)


def _summary(fight: StagedFight, name: str) -> tuple[str, Colour, str]:
    hero, zombie = fight.fighters
    if fight.is_rolling:
        headline = "To the death!" if fight.is_last_stand else "Fight!"
        return headline, theme.IVORY, "The highest single die wins."
    if not hero.on_board:
        return f"{name} is killed", theme.BLOOD, fight.verdict
    if not zombie.on_board:
        return f"{name} kills it", theme.ROT, fight.verdict
    if fight.spared:
        return "No wound", theme.SKY, fight.verdict
    if fight.outcome:
        headline, colour = _OUTCOMES[fight.outcome]
        return headline.format(name), colour, fight.verdict
    headline, colour = _STANDINGS[result_of(fight.bout)]
    return headline.format(name), colour, reason_for(fight.bout, name)


def _blow(fight: StagedFight, side: Side) -> float:
    """How far a fighter is thrown forward, or back, as the fight is settled."""
    if fight.outcome in (None, "cancelled") or fight.since_change >= _BLOW_SECONDS:
        return 0
    has_won = (fight.outcome == "hero-wounded") == (side == ZOMBIES)
    return sin((fight.since_change / _BLOW_SECONDS) ** 0.6 * pi) * (1 if has_won else -0.3)


def _draw_fighter(
    canvas: Canvas, rect: Rect, play: Play, figure: Figure, name: str, blow: float
) -> None:
    rect = rect.move(round(blow * canvas.px(26)) * (1 if figure.side == HEROES else -1), 0)
    canvas.tile(art.portrait(play.stage.view, figure), rect, 8, grey=not figure.on_board)
    label = cut_bottom(rect.copy(), canvas.line_px(16))
    canvas.box(label, (8, 8, 14, 200), 8)
    name = text.shortened(name, "bold", theme.SMALLEST_PX, round(label.width * 1.25))
    canvas.label(name, label.inflate(-canvas.px(6), 0), 16, face="bold", align="centre")
    canvas.box(rect, INKS[figure.side], 8, 2)
    if not figure.on_board:
        canvas.put(pictures.scaled("tokens/skull", (rect.width // 2,) * 2), rect.center)
    elif figure.health > 1:
        pip = min(canvas.px(24), rect.height // (figure.health + 1))
        x = rect.left + pip * 0.7 if figure.side == HEROES else rect.right - pip * 0.7
        for box in range(figure.health):
            heart = "tokens/heart" if box < figure.health_left else "tokens/heart-empty"
            canvas.put(pictures.scaled(heart, (pip, pip)), (x, rect.top + pip * (box * 0.9 + 0.7)))


def _draw_weapons(canvas: Canvas, rect: Rect, pictured: list[str]) -> None:
    """Each side's beside its face: items as themselves, and cards and abilities as medallions."""
    step = min(rect.height, (rect.width - rect.height) / max(1, len(pictured) - 1))
    for side, edge, way in ((HEROES, rect.left, 1), (ZOMBIES, rect.right, -1)):
        rules = [rule for rule in pictured if all_rules()[rule].side == side]
        for index, rule in enumerate(rules):
            centre = edge + way * (rect.height / 2 + index * step), rect.centery
            canvas.put(shapes.flash(round(rect.height * 1.4), INKS[side]), centre)
            if all_rules()[rule].kind in ("item", "weapon"):
                picture = pictures.scaled(art.rule_picture(rule), (rect.height,) * 2)
            else:
                picture = pictures.medallion(art.rule_picture(rule), round(rect.height * 0.75))
            canvas.spot((Thing.RULE, rule, rect.top), canvas.put(picture, centre), Reach.LOOK)


def _draw_reasons(canvas: Canvas, room: Rect, fight: StagedFight, reason: str) -> None:
    """The latest changes, in the lines that the reason leaves."""
    line = canvas.line_px(theme.SMALL)
    spare = max(1, _LINES - canvas.height(reason, room.width, theme.SMALL) // line)
    told = fight.changes[: len(fight.changes) - fight.is_rolling]
    for rule, change in reversed([*_advantages(fight), *told][-spare:]):
        row = cut_bottom(room, line)
        words = f"{title(rule)} · {change}"
        words = text.shortened(words, "body", theme.SMALLEST_PX, round(row.width * 1.2))
        place = canvas.label(words, row, theme.SMALL, INKS[all_rules()[rule].side], align="centre")
        canvas.spot((Thing.RULE, rule, row.top), place, Reach.LOOK)
    canvas.paragraph(reason, room, theme.BODY, align="centre", middle=True)


def _advantages(fight: StagedFight) -> list[tuple[str, str]]:
    """What each side had from the first roll."""
    changed = [rule for rule, _ in fight.changes]
    granted = [die for die in fight.bout.dice if die.rule and die.rule not in changed]
    lines = []
    for rule in dict.fromkeys(die.rule for die in granted):
        sides = Counter(die.side for die in granted if die.rule == rule)
        count = max(sides.values())
        more = "one more die" if count == 1 else f"{count} more dice"
        lines.append((rule, f"{more} each" if len(sides) > 1 else more))
    if fight.bout.wins_ties and fight.bout.wins_ties not in changed:
        lines.append((fight.bout.wins_ties, "the Hero wins a tie"))
    if fight.bout.lethal and fight.bout.lethal not in changed:
        lines.append((fight.bout.lethal, "any win kills"))
    return lines


def _draw_dice(canvas: Canvas, play: Play, tray: Rect, side: Side, *, gentle: bool) -> None:
    fight, picker = play.stage.fight, play.picker
    assert fight is not None
    indexes, deciding = dice_of(fight.bout, side), deciding_dice(fight.bout)
    shifts = []
    places = dice_row(tray, len(indexes), canvas.px(58), canvas.px(6))
    for index, place in zip(indexes, places, strict=True):
        die, key = fight.bout.dice[index], (Thing.DIE, index)
        is_choice = play.is_lit(key)
        if picker and index in picker.dice:
            place.y -= canvas.px(8)
        if is_choice:
            is_picked = canvas.spot(key, place) or (picker is not None and index in picker.dice)
            frame = place.inflate(canvas.px(6), canvas.px(6))
            canvas.box(frame, theme.WHITE if is_picked else theme.SKY, 11, 3)
        draw_die(
            canvas,
            place,
            side,
            die.value if 1 <= die.value <= 6 else die.face,
            landed=fight.since_change / fight.tumble if index in fight.rolling else 1,
            index=index,
            deciding=None if fight.is_rolling or is_choice else index in deciding,
            gentle=gentle,
        )
        if die.shift and not (fight.is_rolling and index in fight.rolling):
            words = f"was {die.face}" if 1 <= die.value <= 6 else f"={die.value}"
            shifts.append(((place.centerx, place.top - canvas.px(4)), words))
    for point, words in shifts:
        badge(canvas, point, words, theme.GOLD)
