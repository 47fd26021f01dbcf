"""Turns mouse and keyboard events into clicks, drags and focus on the top scene."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from lnoe_gui.keys import Key
from lnoe_gui.ui.kit.hotspots import Hotspot, Reach, nearest_towards, next_in_order, topmost
from lnoe_gui.ui.kit.keyboard import is_command, key_of, place_of
from lnoe_gui.ui.screen import Screen
from lnoe_gui.ui.wheel import Wheel

_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_DRAG_PX = 8


class Controls:
    def __init__(self) -> None:
        self.mouse = (-1, -1)
        self.by_keyboard = False
        """Whether the focus, not the mouse, says what is pointed at."""
        self.focus: Key | None = None
        self.has_moved = True
        """Whether the pointer or the focus has moved since the last click."""
        self.held: set[int] = set()
        self.wheel = Wheel()
        self._is_key_spent = False
        """The key that is down opened this scene or gave a command, and so types nothing."""
        self._press: tuple[tuple[int, int], Hotspot | None] | None = None
        self._dragged = False
        self._clicked_at = (-1, -1)
        self._left_at: tuple[int, int] | None = None
        """Where the last scene left the mouse, while it must move before it points at anything."""

    def reset(self) -> None:
        """For a new scene."""
        self.focus = self._press = self._left_at = None
        self._is_key_spent = bool(self.held)

    def let_go(self) -> None:
        """Point at nothing until the player moves, since a late press was for another scene."""
        self._left_at, self.by_keyboard = self.mouse, False

    def _under_mouse(self, hotspots: Sequence[Hotspot]) -> Hotspot | None:
        return None if self._left_at else topmost(hotspots, self.mouse)

    def _put_mouse(self, position: tuple[int, int]) -> None:
        self.mouse, self.by_keyboard = position, False
        if self._left_at and Vector2(position).distance_to(self._left_at) > _DRAG_PX:
            self._left_at = None

    def pointed(self, hotspots: Sequence[Hotspot]) -> Hotspot | None:
        if not self.by_keyboard:
            return None if self._press and self._dragged else self._under_mouse(hotspots)
        spot = next((s for s in hotspots if s.key == self.focus and s.reach), None)
        return spot or next((s for s in hotspots if s.reach == Reach.CHOICE), None)

    def handle(self, event: pygame.Event, scene: Screen, hotspots: Sequence[Hotspot]) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._move(event.pos, scene)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._put_mouse(event.pos)
                self._press, self._dragged = (event.pos, self._under_mouse(hotspots)), False
                scene.pressed()
                self._slide()
            case pygame.MOUSEBUTTONUP if self._press:
                self._release(event.button, scene, topmost(hotspots, event.pos))
            case pygame.MOUSEWHEEL:
                self._turn_wheel(event.precise_x, event.precise_y, scene)
            case pygame.TEXTINPUT if scene.field and not (self._is_key_spent and self.held):
                scene.field.type(event.text)
                if event.text.strip():
                    scene.edited()
            case pygame.KEYDOWN:
                self._key(key_of(event), event.mod, scene, hotspots)
            case pygame.KEYUP:
                # Shift may have changed what it means since it went down.
                self.held -= {event.key, place_of(event)}
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
            case pygame.WINDOWLEAVE if not self._press:
                self.mouse = (-1, -1)

    def _turn_wheel(self, right: float, away: float, scene: Screen) -> None:
        if not scene.glide(self.mouse, right, away) and (notches := self.wheel.notches(away)):
            scene.scroll(self.mouse, notches)

    def _move(self, position: tuple[int, int], scene: Screen) -> None:
        last = self.mouse
        self._put_mouse(position)
        self.has_moved |= Vector2(position).distance_to(self._clicked_at) > _DRAG_PX
        if not self._press or self._slide():
            return
        start = self._press[0]
        if self._dragged or Vector2(position).distance_to(start) > _DRAG_PX:
            self._dragged = scene.drag(start, (position[0] - last[0], position[1] - last[1]))

    def _slide(self) -> bool:
        spot = self._press[1] if self._press else None
        if spot is None or spot.slide is None:
            return False
        spot.slide((self.mouse[0] - spot.rect.left) / spot.rect.width)
        return True

    def _release(self, button: int, scene: Screen, spot: Hotspot | None) -> None:
        assert self._press is not None
        first, self._press = self._press[1], None
        if self._dragged:
            return
        same = spot if spot and first and spot.key == first.key else None
        if button == pygame.BUTTON_LEFT:
            self.has_moved, self._clicked_at = False, self.mouse
            scene.click(same)
        elif button == pygame.BUTTON_RIGHT and same:
            scene.inspect(same)

    def _key(self, key: int, modifiers: int, scene: Screen, hotspots: Sequence[Hotspot]) -> None:
        repeated = key in self.held
        self.held.add(key)
        if not repeated:
            self._is_key_spent = is_command(modifiers)
        # A held key must not answer one decision after another.
        if repeated and key not in (*_ARROWS, pygame.K_TAB, pygame.K_BACKSPACE):
            return
        if scene.key(key, modifiers):
            return
        if scene.field and scene.field.key(key, modifiers):
            scene.edited()
            return
        current, shift = self.pointed(hotspots), modifiers & pygame.KMOD_SHIFT
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE) and self.by_keyboard:
            self.has_moved = False
            scene.pressed()
            scene.click(current)
        elif key == pygame.K_i and current:
            scene.inspect(current)
        elif key in (*_ARROWS, pygame.K_TAB, pygame.K_RETURN, pygame.K_KP_ENTER):
            self.has_moved = True
            if not self.by_keyboard or current is None:
                self.by_keyboard, self.focus = True, current.key if current else None
            elif key == pygame.K_TAB:
                self.focus = next_in_order(hotspots, current.key, -1 if shift else 1)
            elif current.nudge and _ARROWS[key][0]:
                current.nudge(_ARROWS[key][0])
            else:
                reach = Reach.LOOK if shift else Reach.CHOICE
                self.focus = nearest_towards(hotspots, current, _ARROWS[key], reach)
