"""The system's clipboard, which not every desktop has."""

import pygame


def copy(words: str) -> bool:
    try:
        pygame.scrap.put_text(words)
    except pygame.error:
        return False
    return True


def pasted() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
