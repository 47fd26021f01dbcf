"""The system's clipboard, which not every desktop has."""

import pygame


def copy(words: str) -> bool:
    try:
        pygame.scrap.put_text(words)
    except pygame.error:
        return False
    return True


def pasted() -> str:
    """As one line."""
    try:
        return " ".join(pygame.scrap.get_text().split())
    except (pygame.error, UnicodeError):
        return ""
