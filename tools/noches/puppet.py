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

    def ask_for_a_hint(self) -> None:
        self.press_key(pygame.K_t)
        self.wait_until(lambda: not self.app.scene.is_thinking)
        self.frame(pygame.Event(pygame.WINDOWEXPOSED))

    def hand_over(self, seat: int, *, by_keyboard: bool = True) -> None:
        """By mouse, only while that seat has missions on offer."""
        if by_keyboard:
            self.press_key(pygame.K_1 + seat, pygame.KMOD_SHIFT)
        else:
            self.wait_until(lambda: self.scene.play.hand_over.has_settled)
            self.click((Thing.PEEK, seat))

    def take(self, option: Option, *, by_keyboard: bool = False) -> None:
        play = self.scene.play
        use = self.tab_to if by_keyboard else self.click
        if play.picker and play.must_peek:
            self.hand_over(play.picker.decision.seat, by_keyboard=by_keyboard)
        if option.kind == Do.MOVE and play.picker and play.picker.selected != option.item:
            use((Thing.HELD, option.item))
        self.frame(pygame.Event(pygame.WINDOWEXPOSED))
        number, key = play.game.number, self.scene.key_for(option)
        assert key, f"nothing on the screen takes {option.id}"
        use(key)
        if play.game.number == number and play.refusal:
            use(key)
