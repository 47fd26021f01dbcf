"""What there is to say about each thing on the table, for tooltips and for a closer look."""

from dataclasses import dataclass, field

from lnoe_gui.board.board import Site
from lnoe_gui.last_night.catalogue import all_rules
from lnoe_gui.last_night.content import HeroSheet
from lnoe_gui.last_night.fixtures import place_rules
from lnoe_gui.last_night.rule import Rule
from lnoe_gui.last_night.state import HELD, HEROES, Figure
from lnoe_gui.ui.hotspots import Key
from lnoe_gui.ui.last_night import art
from lnoe_gui.ui.last_night.name_plates import numbers_of, ready_pick_ups
from lnoe_gui.ui.last_night.narration import title
from lnoe_gui.ui.last_night.objective_panel import goal_text
from lnoe_gui.ui.last_night.play import Play
from lnoe_gui.ui.last_night.top_bar import STEPS

_ZOMBIE = (
    "It moves one zone, even through walls, and must go for a Hero next to it. "
    "It fights with one die and wins ties. One wound kills it."
)
_PIT = "New zombies rise here. They are placed as evenly as possible among the pits."


@dataclass
class Note:
    title: str
    parts: list[tuple[str, str]] = field(default_factory=list)
    """Headings, which may be empty, each with its text."""
    picture: str = ""
    rule: str = ""
    """The card or ability that this is about. A card is shown as itself."""

    @property
    def is_card(self) -> bool:
        return bool(self.rule and all_rules()[self.rule].copies)


def heading_of(rule: Rule) -> str:
    return f"{rule.title} (house)" if rule.house else rule.title


def rule_note(name: str) -> Note:
    rule = all_rules()[name]
    return Note(heading_of(rule), [("", rule.text)], rule=name)


def sheet_note(sheet: HeroSheet, wounds: int = 0) -> Note:
    facts = f"{', '.join(sheet.keywords)}. Health {sheet.health - wounds} of {sheet.health}."
    parts = [("", f"{facts} Starts at: {sheet.start}.")]
    parts += [(heading_of(all_rules()[name]), all_rules()[name].text) for name in sheet.abilities]
    parts.append(("Story", sheet.background))
    parts += [("House design", f"{sheet.house.capitalize()}.")] if sheet.house else []
    return Note(sheet.name, parts, f"portraits/{sheet.id}")


def note_on(play: Play, key: Key) -> Note | None:
    view, scenario = play.stage.view, play.game.setup.scenario
    match key:
        case ("card" | "pick" | "rule", name, *_) | ("ability", _, name):
            return rule_note(name)
        case ("item", item_id):
            cards = (i.card for f in view.figures.values() for i in f.items if i.id == item_id)
            return next(map(rule_note, cards), None)
        case ("effect", effect_id):
            return next((rule_note(e.card) for e in view.effects if e.id == effect_id), None)
        case ("figure" | "sheet", figure) if figure in view.figures:
            return _figure_note(play, view.figures[figure])
        case ("site", site):
            return _site_note(play, play.game.board.sites[site])
        case ("zone", zone):
            return _zone_note(play, zone)
        case ("step", side, index):
            return Note(STEPS[side][index][0], [("", STEPS[side][index][2])])
        case ("sun",):
            return Note(
                "Sun track",
                [("", f"Rounds left, counting this one: {view.sun}. The game ends at dawn.")],
            )
        case ("objective",):
            goals = [
                ("Heroes", goal_text(scenario.hero_goal)),
                ("Zombies", goal_text(scenario.zombie_goal)),
            ]
            also = ("", "The Zombies also win if one of their cards empties the Hero deck.")
            return Note(scenario.title, [("", scenario.story), *goals, also])
        case ("piles", _):
            return Note("Discards", [("", "Click to look through them.")])
        case ("stop",):
            return Note(
                "Stop me",
                [
                    (
                        "",
                        "Stop at this side's next chance to play a card, whatever it holds.",
                    )
                ],
            )
    return None


def _figure_note(play: Play, figure: Figure) -> Note:
    view = play.stage.view
    if figure.side == HEROES:
        note = sheet_note(play.game.setup.sheet(figure.kind), figure.wounds)
        working = [
            (title(e.card), all_rules()[e.card].text) for e in view.effects if e.figure == figure.id
        ]
        note.parts[1:1] = working
        return note
    colour = view.seats[figure.seat].colour
    parts = [
        ("", _ZOMBIE),
        *([("Held", "It cannot move this turn.")] if HELD in figure.marks else []),
    ]
    return Note(f"{colour} zombie".strip().capitalize(), parts, art.portrait(view, figure))


def _site_note(play: Play, site: Site) -> Note:
    fixtures, view = play.game.fixtures, play.stage.view
    parts = []
    if site.kind == "building" and site.searchable:
        parts.append(("", "A Hero inside may Search instead of moving, to draw a Hero card."))
    if named := fixtures.pick_ups[site.id]:
        ready = ", ".join(map(title, ready_pick_ups(fixtures, view, site)))
        state = f"There to take now: {ready}." if ready else "None is in the discards now."
        parts.append(
            (
                f"Pick Up: {' or '.join(map(title, named))}",
                f"Instead of a Search, take one from the discards. {state}",
            )
        )
    elif site.pick_up and not place_rules(site):
        parts.append((f"Pick Up: {site.pick_up}", "That card is not in this game's deck."))
    parts += [(heading_of(rule), rule.text) for rule in place_rules(site)]
    parts += [(title(e.card), all_rules()[e.card].text) for e in view.effects if e.site == site.id]
    if site.numbers:
        section = play.game.board.placements[site.placement].number
        parts.append(
            ("Random building", f"Picked by a roll of {section}, then {numbers_of(site)}.")
        )
    parts.append(("House design", "The floor plan, its numbers and most Pick Ups."))
    return Note(site.name, parts)


def _zone_note(play: Play, zone_id: int) -> Note | None:
    board = play.game.board
    sites = [board.sites[s] for s in board.zones[zone_id].sites if board.sites[s].name]
    note = _site_note(play, sites[0]) if sites else None
    if zone_id in board.pits:
        note = note or Note(board.zones[zone_id].name)
        note.parts.insert(0, ("Spawning pit", _PIT))
    return note
