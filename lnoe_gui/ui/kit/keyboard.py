"""What a key means, whatever the keyboard's layout."""

import sys
from string import ascii_lowercase

import pygame

_AT_PLACE = {
    **dict(enumerate(map(ord, ascii_lowercase + "1234567890"), pygame.KSCAN_A)),
    pygame.KSCAN_MINUS: pygame.K_MINUS,
    pygame.KSCAN_EQUALS: pygame.K_EQUALS,
    pygame.KSCAN_COMMA: pygame.K_COMMA,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
}
"""By scancode, the key that a US keyboard has there."""
_PRINTED = frozenset(map(ord, ascii_lowercase + "+-=,."))
_DIGITS = range(pygame.K_0, pygame.K_9 + 1)
_WASD = frozenset(map(ord, "wasd"))
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META


def place_of(event: pygame.Event) -> int:
    return int(_AT_PLACE.get(event.scancode, event.key))


def key_of(event: pygame.Event) -> int:
    """What is printed on it. Digits, a bare W A S D and other alphabets go by place."""
    place = place_of(event)
    # So on AZERTY the key marked W stands in for the Z, which has W's place.
    is_wasd = not event.mod & (_COMMAND | pygame.KMOD_SHIFT) and _WASD & {place, event.key}
    return place if is_wasd or place in _DIGITS or event.key not in _PRINTED else int(event.key)


def is_command(modifiers: int) -> bool:
    """Ctrl or Cmd. Windows may report AltGr, which types letters, as Ctrl+Alt."""
    return bool(modifiers & _COMMAND) and not modifiers & pygame.KMOD_ALT


def as_named_here(keys: str) -> str:
    return keys.replace("Ctrl", "Cmd") if sys.platform == "darwin" else keys
