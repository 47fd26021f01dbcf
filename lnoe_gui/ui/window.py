"""The window on the desktop: opening it where all of it shows, and remembering its shape."""

import os

import pygame

from lnoe_gui.errors import InputError
from lnoe_gui.games import GAMES, MAIN_GAME
from lnoe_gui.storage.settings import SMALLEST_WINDOW, Settings
from lnoe_gui.ui.kit import pictures, theme

Size = tuple[int, int]

_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_IME_SHOW_UI": "1",
}
_BARS = 0.08
"""Of the desktop's height, what is left at each edge for a task bar, a dock or the title bar."""
_LEAST_BARS_PX = 64


class GameWindow(pygame.Window):
    def __init__(self, settings: Settings, size: Size | None) -> None:
        """A `size` is taken as it is. Otherwise the remembered one is fitted to the desktop."""
        try:
            _start_display()
            first_size, self._is_maximised = (size, False) if size else _fitted(settings)
            super().__init__(
                GAMES[MAIN_GAME].title,
                first_size,
                resizable=True,
                maximized=self._is_maximised,
                allow_high_dpi=True,
            )
        except pygame.error as error:
            raise InputError(f"Cannot open a window: {error}.") from error
        self._maximised_size: Size | None = None
        self._settings, self._known_shape = settings, self.shape
        self.minimum_size = _within(SMALLEST_WINDOW, desktop_room())
        self.set_icon(pictures.scaled("tokens/icon", (64, 64)))
        self._fills_screen = False
        self.fill_screen(settings.fullscreen and size is None)

    def fill_screen(self, fills: bool) -> None:
        if fills:
            self._is_maximised = self.shape is None
            self.set_fullscreen(desktop=True)
        elif self._fills_screen:
            self.set_windowed()
            # SDL forgets it in full screen.
            if self._is_maximised:
                self.maximize()
        self._fills_screen = fills

    @property
    def shape(self) -> Size | None:
        """Its size, or None while it is maximised."""
        return None if self._is_maximised or self.size == self._maximised_size else self.size

    def reshape(self, shape: Size | None) -> None:
        self._is_maximised = shape is None
        if shape:
            self.restore()
            self.size, self.position = shape, pygame.WINDOWPOS_CENTERED
        else:
            self.maximize()
        self._remember(shape)

    def follow(self, event: pygame.Event) -> None:
        """Only events tell whether it is maximised."""
        if self._fills_screen:
            return
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._is_maximised = event.type == pygame.WINDOWMAXIMIZED
        elif event.type == pygame.WINDOWMINIMIZED and self.shape is None:
            # On X11 it will come back from the task bar maximised, but be called restored.
            self._maximised_size = self.size

    def remember_shape(self) -> bool:
        """True if the player has changed it. What a small screen forced on it is not kept."""
        has_changed = not self._fills_screen and self.shape != self._known_shape
        if has_changed:
            self._remember(self.shape)
        return has_changed

    def _remember(self, shape: Size | None) -> None:
        self._known_shape, settings = shape, self._settings
        settings.window, settings.maximised = shape or settings.window, shape is None


def desktop_room() -> Size:
    """The largest window that clears the desktop's bars. pygame does not tell where they are."""
    width, height = pygame.display.get_desktop_sizes()[0]
    edges = 2 * max(round(height * _BARS), _LEAST_BARS_PX)
    return width - edges, height - edges


def fits(size: Size, room: Size) -> bool:
    return _within(size, room) == size


def _within(size: Size, room: Size) -> Size:
    return min(size[0], room[0]), min(size[1], room[1])


def _fitted(settings: Settings) -> tuple[Size, bool]:
    """The size to open at, and whether to maximise."""
    room = desktop_room()
    size = _within(settings.window or (room[1] * 16 // 9, room[0] * 9 // 16), room)
    # A small screen has no pixel to spare, and the window manager knows just how many are free.
    is_cramped = size != settings.window and not fits(theme.SMALLEST_CANVAS, room)
    return size, settings.maximised or is_cramped


def _start_display() -> None:
    for hint, value in _SDL_HINTS.items():
        os.environ.setdefault(hint, value)
    pygame.display.init()
    # With no display SDL falls back to drawing off screen, which would look like a hang.
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise InputError("Cannot open a window: there is no display.")
    pygame.display.set_allow_screensaver(True)
    pygame.font.init()
    pygame.key.set_repeat(350, 60)
