"""Plays Noches de Sangre through input events alone, for the tests and the screenshots."""

import pygame

from lnoe_gui.engine.decision import Option
from lnoe_gui.noches.kinds import Do
from lnoe_gui.teaching.noches.things import Thing
from lnoe_gui.ui.noches.table_scene import NochesTable
from tools.puppet import Puppet


class NochesPuppet(Puppet):
    @property
    def scene(self) -> NochesTable:
        return next(s for s in reversed(self.app.scenes) if isinstance(s, NochesTable))

    def wait_for_decision(self) -> bool:
        """False if the end screen came instead."""
        self.wait_until(lambda: self.scene.play.picker or self.app.scene is not self.scene)
        return self.scene.play.picker is not None

    def take(self, option: Option, *, by_keyboard: bool = False) -> None:
        play = self.scene.play
        use = self.tab_to if by_keyboard else self.click
        if play.must_peek:
            self.wait_until(lambda: play.peek_settling <= 0)
            use((Thing.PEEK,))
        if option.kind == Do.MOVE and play.picker and play.picker.selected != option.item:
            use((Thing.HELD, option.item))
        self.frame(pygame.Event(pygame.WINDOWEXPOSED))
        number, key = play.game.number, self.scene.key_for(option)
        assert key, f"nothing on the screen takes {option.id}"
        use(key)
        if play.game.number == number and play.refusal:
            use(key)
