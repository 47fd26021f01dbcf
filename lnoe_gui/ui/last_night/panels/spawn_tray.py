"""What spawn points can buy, as figures to choose among, each with its cost and its numbers."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from lnoe_gui.engine.decision import PASS, Option, OptionKind
from lnoe_gui.keys import Key, Part
from lnoe_gui.last_night.actions.champions import reserve_of
from lnoe_gui.last_night.actions.spawning import health_of, in_pool
from lnoe_gui.last_night.definitions.cards import grave_weapons as weapons
from lnoe_gui.last_night.definitions.figures.red_figures import still_buried
from lnoe_gui.last_night.model.catalogue import all_rules
from lnoe_gui.last_night.model.content import ZombieSheet
from lnoe_gui.last_night.model.kinds import Do
from lnoe_gui.last_night.model.state import ZOMBIE
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.kit import pictures, shapes, theme
from lnoe_gui.ui.kit.canvas import Canvas
from lnoe_gui.ui.kit.hotspots import Reach
from lnoe_gui.ui.kit.widgets import Style, button, columns, cut_bottom, cut_left, cut_top
from lnoe_gui.ui.last_night.play.picker import Picker
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.words import commas, counted

_TEXT, _NAME, _PICTURE, _BUTTON = 17, 24, 150, 40
_WIDEST = 280
_LABELS: dict[OptionKind, str] = {Do.RAISE: "Raise", Do.BANK: "Bank 1", Do.USE: "Buy"}


class Ware(NamedTuple):
    about: Key
    """Whose note it shows."""
    picture: str
    name: str
    cost: int
    banked: int
    facts: str
    options: list[Option]


def tray_height(canvas: Canvas) -> int:
    words = canvas.line_px(_NAME) + 5 * canvas.line_px(_TEXT)
    return canvas.px(_PICTURE + _BUTTON + 30) + words


def _wares(play: Play, picker: Picker) -> list[Ware]:
    """All that the game has, so that one which is too dear can be saved up for."""
    t, view, setup = play.game.table, play.stage.view, play.game.setup

    def figure(about: Key, picture: str, sheet: ZombieSheet, stock: str) -> Ware:
        dice = counted(sheet.dice, "die", "dice")
        gained = filter(None, [view.traits.get(sheet.id), *sheet.abilities])
        facts = (
            f"Moves {sheet.move} · {dice} · health {health_of(t, sheet.id)}",
            commas(all_rules()[ability].title for ability in gained),
            f"Also costs {sheet.experience} experience" if sheet.experience else "",
            stock,
        )
        if sheet.id == ZOMBIE:
            options = [option for option in picker.options if option.kind == PASS]
        else:
            options = [o for o in picker.options if o.mode == sheet.id or o.card == sheet.rule]
        cost, banked = sheet.spawn_points, view.banked.get(sheet.id, 0)
        words = "\n".join(filter(None, facts))
        return Ware(about, f"miniatures/{picture}-right", sheet.name, cost, banked, words, options)

    seat = picker.decision.seat
    plain = f"zombie-{view.seats[seat].colour or 'green'}-1"
    pool = f"{in_pool(t, seat)} in the pool"
    wares = [figure((Thing.PANEL,), plain, t.derived.profiles[ZOMBIE], pool)]
    for sheet in setup.champions:
        left = f"{reserve_of(t.derived, view, sheet)} in reserve"
        wares.append(figure((Thing.CHAMPION, sheet.id), sheet.id, sheet, left))
    for sheet in (t.derived.profiles[kind] for kind in view.traits):
        left = f"{still_buried(view, sheet.figures)} still buried"
        wares.append(figure((Thing.RED, sheet.id), sheet.id, sheet, left))
    if (rule := weapons.grave_weapons).id in t.derived.amounts:
        armed = sum(bool(zombie.weapon) for zombie in t.zombies)
        facts = f"Drawn at random, for a zombie.\n{armed} of {weapons.MOST_ON_BOARD} in use"
        options = [option for option in picker.options if option.card == rule.id]
        picture = "miniatures/armed-machete-green-right"
        wares.append(
            Ware((Thing.RULE, rule.id), picture, rule.title, weapons.PRICE, 0, facts, options)
        )
    return wares


def draw_spawn_tray(canvas: Canvas, rect: Rect, play: Play, picker: Picker) -> None:
    wares, gap = _wares(play, picker), canvas.px(10)
    spare = len(wares) * (canvas.across(_WIDEST) + gap) - rect.width
    for ware, place in zip(
        wares, columns(rect.inflate(min(0, spare), 0), len(wares), gap), strict=True
    ):
        _draw_ware(canvas, place, play, ware)


def _draw_ware(canvas: Canvas, rect: Rect, play: Play, ware: Ware) -> None:
    canvas.shadow(rect)
    canvas.plate(rect, (40, 58, 34), (14, 18, 18), theme.ROT if ware.options else theme.EDGE, 12)
    canvas.spot((Thing.WARE, ware.about), rect, Reach.LOOK)
    room = rect.inflate(-canvas.px(18), -canvas.px(18))
    stand = cut_top(room, canvas.px(_PICTURE))
    canvas.put(shapes.flash(stand.height, (126, 190, 88)), stand.center)
    figure = pictures.scaled(ware.picture, (round(stand.height * 1.15),) * 2)
    canvas.put(figure, stand.center, 1 if ware.options else 0.5)
    name = cut_top(room, canvas.line_px(_NAME))
    canvas.label(ware.name.upper(), name, _NAME, theme.IVORY, "heading", "centre")
    _draw_cost(canvas, cut_top(room, canvas.line_px(_TEXT), canvas.px(4)), ware)
    row = cut_bottom(room, canvas.px(_BUTTON), canvas.px(4))
    canvas.paragraph(ware.facts, room, _TEXT, theme.GREY, align="centre")
    if not ware.options:
        canvas.label("Not now", row, _TEXT, theme.FAINT, "italic", "centre")
        return
    # Each keeps its half, so that a run of clicks on Bank never lands on Raise.
    halves = columns(row, 2, canvas.px(6))
    for option in ware.options:
        place = halves[option.kind == Do.BANK] if option.mode else row
        style: Style = "plain" if option.kind in (Do.BANK, PASS) else "primary"
        key = (Thing.WARE, PASS) if option.kind == PASS else (Part.OPTION, option.id)
        words = _LABELS.get(option.kind, option.label)
        button(canvas, place, words, partial(play.choose, option), style, key=key, size=20)


def _draw_cost(canvas: Canvas, row: Rect, ware: Ware) -> None:
    words = counted(ware.cost, "point") + f", {ware.banked} banked" * bool(ware.banked)
    width = canvas.width(words, _TEXT, "bold") + row.height + canvas.px(4)
    row.inflate_ip(min(0, width - row.width), 0)
    canvas.picture("tokens/spawn-point", cut_left(row, row.height, canvas.px(4)))
    canvas.label(words, row, _TEXT, theme.ROT, "bold")
