"""Plays Last Night on Earth through input events alone."""

import pygame

from lnoe_gui.engine.decision import Option
from lnoe_gui.keys import Key, Part
from lnoe_gui.last_night.model.state import Side
from lnoe_gui.teaching.last_night.things import Thing
from lnoe_gui.ui.last_night.play.play import STOP_KEYS, Play
from lnoe_gui.ui.last_night.table_scene import TableScene
from tools.puppet import Puppet


class LastNightPuppet(Puppet):
    @property
    def table(self) -> TableScene:
        return next(scene for scene in self.app.scenes if isinstance(scene, TableScene))

    @property
    def play(self) -> Play:
        return self.table.play

    def wait_for_decision(self) -> bool:
        """False if the end screen came instead. It goes on wherever a shared table only waits."""
        while True:
            self.wait_until(lambda: self.play.is_waiting or self.app.scene is not self.table)
            last = self.table.prompt().buttons[-1:]
            onward = [entry.key for entry in last if entry.key[0] in (Thing.GO_ON, Thing.LEAVE)]
            if not onward or self.app.scene is not self.table:
                return self.play.picker is not None
            self.click(onward[0])

    def wait_for_the_aids(self) -> None:
        """They work a little at each update, and need no frame drawn meanwhile."""
        table = self.table
        self.wait_until(lambda: not table.aids.is_working, lambda: table.update(self.frame_seconds))

    def hand_over(self, side: Side) -> None:
        """By its key, which shows that side's cards or hides them."""
        self.press_key(pygame.key.key_code(STOP_KEYS[side].lower()), pygame.KMOD_LSHIFT)

    def point_at(self, key: Key) -> tuple[int, int]:
        """A spread crowd is left to reach what it covers, and a figure in a crowd is spread out.

        For what is no choice, and so may be out of view, the whole board is shown.
        """
        is_on_the_board = key[0] in (Thing.ZONE, Thing.SITE) or (
            key[0] == Thing.FIGURE and not self._seen_beside(key)
        )
        is_elsewhere = is_on_the_board and not self.play.is_lit(key)
        if is_elsewhere and self.place_of(key) is None and self.table.painter.framing.is_following:
            self.press_key(pygame.K_f)
            self.table.painter.settle()
            self.frame(pygame.Event(pygame.WINDOWEXPOSED))
        if self.shows(key) and self.place_of(key) is None:
            self.frame(pygame.Event(pygame.MOUSEMOTION, pos=(0, 0)))
        if key[0] == Thing.FIGURE and self.shows(key) and self.place_of(key) is None:
            super().point_at(self._seen_beside(key) or key)
        return super().point_at(key)

    def _seen_beside(self, figure: Key) -> Key | None:
        """A figure of its zone that the mouse can reach."""
        # One that is still falling has already left the view.
        standing = self.play.stage.view.figures.get(figure[1])
        crowd = self.play.things_at((Thing.ZONE, standing.zone)) if standing else ()
        return next((k for k in crowd if k[0] == Thing.FIGURE and self.place_of(k)), None)

    def take(self, option: Option, *, by_keyboard: bool = False) -> None:
        """Answer the decision on the screen, by whatever the screen offers for this option."""
        play, number = self.play, self.play.game.number
        use = self.tab_to if by_keyboard else self.click
        self.frame(pygame.Event(pygame.WINDOWEXPOSED))
        self.wait_until(lambda: not self.app.canvas.is_behind)
        if play.picker and option not in play.picker.options:
            side = play.hand_side
            self.hand_over(side) if by_keyboard else self.click((Thing.HAND_OVER, side))
        picker, button = play.picker, (Part.OPTION, option.id)
        assert picker is not None
        source = picker.source_of(option)
        if source and not self.shows(button):
            source = (Thing.SELECT, source) if self._is_only_a_button(source) else source
            use(source if by_keyboard else self._reachable(source))
        for target in [] if self.shows(button) else picker.targets_of(option):
            use(target if by_keyboard else self._reachable(target))
        if play.game.number == number:
            use(button if self.shows(button) else (Thing.ACCEPT,))

    def _is_only_a_button(self, source: Key) -> bool:
        return self.shows((Thing.SELECT, source)) and not self.shows(source)

    def _reachable(self, key: Key) -> Key:
        """A zone that figures fill is clicked through one of them."""
        if self.place_of(key) is not None:
            return key
        keys = (spot.key for spot in self.app.canvas.hotspots)
        return next((k for k in keys if key in self.play.things_at(k) and self.place_of(k)), key)
