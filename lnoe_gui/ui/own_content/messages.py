"""Keeping a message about a player's file to a length that the window can show."""

_LONGEST = 420
_LONGEST_WORD = 48


def fitted(words: str) -> str:
    """A long word is a path, whose end says most."""
    ends = (w if len(w) <= _LONGEST_WORD else f"…{w[-_LONGEST_WORD:]}" for w in words.split())
    words = " ".join(ends)
    return words if len(words) <= _LONGEST else f"{words[:_LONGEST]}…"
