"""The pause menu, Save as, the load list and the help serve Noches de Sangre too."""

import pygame

from lnoe_gui.games import NOCHES
from lnoe_gui.storage.match import PERSON
from lnoe_gui.storage.saves import list_saves
from lnoe_gui.ui import routes
from lnoe_gui.ui.noches.new_match import new_match
from lnoe_gui.ui.noches.teaching.replay_scene import ReplayScene


def test_a_game_of_noches_is_saved_looked_up_replayed_and_loaded(person):
    app = person.app
    app.settings.text_size = 1.3
    match = new_match([PERSON, PERSON])
    routes.to_table(app, match)
    person.press_key(pygame.K_ESCAPE)
    person.press_button("Save as…")
    person.press_key(pygame.K_RETURN)
    saved = next(info for info in list_saves() if not info.is_autosave)
    assert saved.name == f"Noches de Sangre day {match.game.table.world.day}"
    person.press_button("Quick rules")
    person.click(("choice", "page", "The controls"))
    person.press_button("Full reference")
    assert app.scene.game == NOCHES
    for _ in range(2):
        person.press_key(pygame.K_ESCAPE)
    person.press_button("Load")
    person.click(("replay", saved.path.name))
    assert isinstance(app.scene, ReplayScene)
    person.click(("replay", "close"))
    person.click(("save", saved.path.name))
    assert len(app.scenes) == 1 and app.scene.match is not match
    assert app.scene.match.game.setup == match.game.setup
    assert not app.canvas.overflows
