"""From a thing on the table, or a line of its log, to its page."""

from lnoe_gui.keys import Key, KeyKind, Part
from lnoe_gui.last_night.model.derived import place_rules
from lnoe_gui.last_night.model.state import HEROES, ZOMBIES
from lnoe_gui.teaching.last_night.reference.catalogue_pages import page_of
from lnoe_gui.teaching.last_night.reference.happenings import STEP_PAGES, kind_page, page_for
from lnoe_gui.teaching.last_night.reference.sheet_pages import building_page_of
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.last_night.notes.notes import note_on
from lnoe_gui.ui.last_night.panels.steps import STEPS
from lnoe_gui.ui.last_night.play.play import Play
from lnoe_gui.ui.routes import open_reference

_FIXED: dict[KeyKind, str] = {
    Thing.SUN: "the-night",
    Thing.FIGHT: "fights",
    Thing.DIE: "fights",
    Thing.STOP: "responses",
    **dict.fromkeys((Thing.WAIT, Thing.HAND_OVER, Thing.GO_ON), "one-screen"),
}


def look_up(play: Play, key: Key | None) -> None:
    """With nothing pointed at, or nothing that has a page, it opens at the step under way."""
    page = _page_on(play, key) if key else ""
    open_reference(play.app, page, or_else=STEP_PAGES[play.stage.view.step])


def _page_on(play: Play, key: Key) -> str:
    view = play.stage.view
    match key:
        case (Part.ENTRY, line) if line < len(play.stage.log.entries):
            event = play.stage.log.entries[line].event
            return page_for(event, view) if event else ""
        case (Thing.FIGURE, figure) if figure in view.figures and view.figures[figure].weapon:
            return page_of(view.figures[figure].weapon)
        case (Thing.FIGURE | Thing.SHEET, figure) if figure in view.figures:
            return kind_page(view.figures[figure].side, view.figures[figure].kind)
        case (Thing.CHAMPION | Thing.RED, kind):
            return kind_page(ZOMBIES, kind)
        case (Thing.OBJECTIVE,):
            return f"scenario/{play.game.setup.scenario.id}"
        case (Thing.STEP, side, index):
            return STEP_PAGES[STEPS[side][index][1][-1]]
        case (Thing.PILES, side):
            return "cards" if side == HEROES else "zombie-cards"
        case (Thing.SITE, site):
            return _site_page(play, site)
        case (Thing.ZONE, zone):
            return _zone_page(play, zone)
    note = note_on(play, key)
    return page_of(note.rule) if note and note.rule else _FIXED.get(key[0], "")


def _site_page(play: Play, site_id: int) -> str:
    site = play.game.board.sites[site_id]
    if site.kind == "building":
        return building_page_of(site.name)
    pages = [page_of(rule.id) for rule in place_rules(site)]
    return "forest" if site.kind == "forest" else next(iter(pages), "zones")


def _zone_page(play: Play, zone: int) -> str:
    board = play.game.board
    pages = [page_of(token.rule) for token in play.stage.view.tokens if token.zone == zone]
    pages += ["spawning"] * (zone in board.pits) + ["yellow-pits"] * (zone in board.extra_pits)
    pages += [_site_page(play, site) for site in board.zones[zone].sites]
    return next(iter(pages), "zones")
