"""The reference and the replay viewer."""

import pygame

from lnoe_gui.last_night.model.state import HEROES
from lnoe_gui.ui import routes
from tools.screenshots.games import played_until
from tools.screenshots.studio import Sitter, shot


def _read(person: Sitter, page: str) -> None:
    routes.to_title(person.app)
    routes.open_reference(person.app, page)
    person.frame()
    person.wait_until(lambda: not person.app.scene.frame_rate())


def _settle(person: Sitter) -> None:
    """At instant speed, time moves nothing but the change of light."""
    backdrop = person.app.scene.painter.board.backdrop
    person.wait_until(lambda: person.pause(1) or not backdrop.is_changing)


@shot
def reference_rule(person: Sitter) -> None:
    _read(person, "moving")


@shot
def reference_fights(person: Sitter) -> None:
    _read(person, "fights")


@shot
def reference_search(person: Sitter) -> None:
    _read(person, "rule/ammo")
    person.frame(pygame.Event(pygame.TEXTINPUT, text="gun"))


@shot
def replay(person: Sitter) -> None:
    person.sit(played_until(lambda game: game.table.world.killed.get(HEROES) and game.decision))
    person.press_key(pygame.K_ESCAPE)
    person.press_button("Replay")
    _settle(person)
    person.click(("timeline",))
    stage, controls = person.app.scene.play.stage, person.app.scene.controls
    while not stage.fight and controls.position < controls.timeline.end:
        person.press_key(pygame.K_RIGHT)
    _settle(person)
