"""The staged fight: both figures, their dice, what each card changed, and why the winner won."""

from collections import Counter
from math import pi, sin

from pygame import Rect, Vector2

from lnoe_gui.last_night.actions.bout import Result, deciding_dice, dice_of, reason_for, result_of
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.state import HEROES, SIDES, ZOMBIES, Side
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.theme import Colour
from lnoe_gui.ui.kit.widgets import badge, columns, cut_left, cut_right, cut_top
from lnoe_gui.ui.last_night.animation.figure_motion import Pose
from lnoe_gui.ui.last_night.animation.narration import title
from lnoe_gui.ui.last_night.animation.props import TUMBLE_SECONDS, StagedFight
from lnoe_gui.ui.last_night.board.miniatures import draw_miniature
from lnoe_gui.ui.last_night.panels.dice import dice_row, draw_die
from lnoe_gui.ui.last_night.play.play import Play

_STANDINGS = {
    Result.HERO_WOUNDED: ("The zombie is winning", theme.ROSE),
    Result.FENDED_OFF: ("{} is holding it off", theme.SKY),
    Result.ZOMBIE_WOUNDED: ("{} is winning", theme.ROT),
}
_OUTCOMES = {
    "hero-wounded": ("{} loses the fight", theme.ROSE),
    "fended-off": ("Fended off", theme.SKY),
    "zombie-wounded": ("{} strikes it down", theme.ROT),
    "slain": ("{} strikes it down", theme.ROT),
    "cancelled": ("No winner", theme.GREY),
}
_MOST_CHANGES = 4


def draw_fight(canvas: Canvas, play: Play, area: Rect, *, at_top: bool, gentle: bool) -> None:
    fight = play.stage.fight
    assert fight is not None
    changes = _changes(fight)
    lines = canvas.line_px(theme.SMALL) * len(changes)
    height = canvas.px(148) + canvas.line_px(30) + 3 * canvas.line_px(theme.BODY) + lines
    rect = Rect(0, 0, min(area.width - canvas.px(24), canvas.px(880)), height + canvas.px(16))
    rect.midtop = area.centerx, area.top + canvas.px(14)
    if not at_top:
        rect.bottom = area.bottom - canvas.px(14)
    canvas.plate(rect, (46, 26, 30), (15, 15, 23), theme.BRASS, 12)
    canvas.spot((Thing.FIGHT,), rect, Reach.MOUSE_ONLY)
    room = rect.inflate(-canvas.px(24), -canvas.px(24))
    wings = cut_left(room, canvas.px(150)), cut_right(room, canvas.px(150))
    for wing, side in zip(wings, SIDES, strict=True):
        _draw_fighter(canvas, fight, wing, side, gentle=gentle)
    name = play.stage.log.name(fight.bout.hero)
    is_rolling = bool(fight.rolling) and fight.since_change < TUMBLE_SECONDS
    headline, colour, reason = _summary(fight, name, is_rolling=is_rolling)
    canvas.label(
        headline.upper(), cut_top(room, canvas.line_px(30)), 30, colour, "heading", "centre"
    )
    names = columns(cut_top(room, canvas.line_px(theme.BODY)), 2, canvas.px(56))
    trays = cut_top(room, canvas.px(112), canvas.px(8)).inflate(-canvas.px(64), 0)
    canvas.label("vs", trays, theme.LARGE, theme.GREY, "italic", "centre")
    for side, label, place, tray in zip(
        SIDES,
        (name, play.stage.log.zombie_name(fight.bout.zombie)),
        names,
        columns(trays, 2, canvas.px(56)),
        strict=True,
    ):
        canvas.label(label, place, theme.SMALL, theme.GREY, "bold", "centre")
        _draw_dice(canvas, play, tray, side, judged=not is_rolling, gentle=gentle)
    verdict = cut_top(room, 2 * canvas.line_px(theme.BODY), canvas.px(2))
    canvas.paragraph(reason, verdict, align="centre", middle=True)
    for rule, change in changes[: len(changes) - is_rolling * bool(fight.changes)]:
        row = cut_top(room, canvas.line_px(theme.SMALL))
        ink = theme.GOLD if all_rules()[rule].side == HEROES else theme.ROT
        place = canvas.label(f"{title(rule)} · {change}", row, theme.SMALL, ink, align="centre")
        canvas.spot((Thing.RULE, rule, row.top), place, Reach.LOOK)


def _changes(fight: StagedFight) -> list[tuple[str, str]]:
    """What gave the first roll extra dice, then what has changed it since."""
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
    return (lines + fight.changes)[-_MOST_CHANGES:]


def _summary(fight: StagedFight, name: str, *, is_rolling: bool) -> tuple[str, Colour, str]:
    if is_rolling:
        return "Fight!", theme.IVORY, "The highest single die wins."
    if fight.outcome:
        headline, colour = _OUTCOMES[fight.outcome]
        return headline.format(name), colour, fight.verdict
    headline, colour = _STANDINGS[result_of(fight.bout)]
    return headline.format(name), colour, reason_for(fight.bout, name)


def _draw_fighter(
    canvas: Canvas, fight: StagedFight, wing: Rect, side: Side, *, gentle: bool
) -> None:
    forward = 1 if side == HEROES else -1
    pose = Pose(Vector2())
    foot = Vector2(wing.centerx, wing.centery + canvas.px(72))
    if fight.outcome and fight.outcome != "cancelled" and not gentle:
        swing = sin(min(fight.since_change / 0.5, 1) ** 0.6 * pi)
        has_won = (fight.outcome == "hero-wounded") == (side == ZOMBIES)
        reach = swing * forward * (1 if has_won else -0.5)
        foot.x += reach * canvas.px(46)
        pose.tilt = -14 * reach
        pose.hurt = 0 if has_won or fight.outcome == "fended-off" else swing
    light = (150, 116, 52) if side == HEROES else (72, 122, 50)
    canvas.put(shapes.flash(canvas.px(210), light), wing.center)
    picture = f"{fight.hero_picture}-right" if side == HEROES else f"{fight.zombie_picture}-left"
    draw_miniature(canvas, picture, foot, canvas.px(168), pose)


def _draw_dice(
    canvas: Canvas, play: Play, tray: Rect, side: Side, *, judged: bool, gentle: bool
) -> None:
    fight, picker = play.stage.fight, play.picker
    assert fight is not None
    indexes, deciding = dice_of(fight.bout, side), deciding_dice(fight.bout)
    shifts = []
    for index, place in zip(
        indexes, dice_row(tray, len(indexes), canvas.px(78), canvas.px(8)), strict=True
    ):
        die, key = fight.bout.dice[index], (Thing.DIE, index)
        is_choice = play.is_lit(key)
        if picker and index in picker.dice:
            place.y -= canvas.px(12)
        if is_choice:
            is_picked = canvas.spot(key, place) or (picker is not None and index in picker.dice)
            frame = place.inflate(canvas.px(8), canvas.px(8))
            canvas.box(frame, theme.WHITE if is_picked else theme.SKY, 14, 3)
        tumbling = index in fight.rolling and not gentle
        draw_die(
            canvas,
            place,
            side,
            die.value if 1 <= die.value <= 6 else die.face,
            since_roll=fight.since_change if tumbling else TUMBLE_SECONDS,
            index=index,
            deciding=index in deciding if judged and not is_choice else None,
        )
        if die.shift:
            words = f"was {die.face}" if 1 <= die.value <= 6 else f"={die.value}"
            shifts.append(((place.centerx, place.top - canvas.px(4)), words))
    for point, words in shifts:
        badge(canvas, point, words, theme.GOLD)
