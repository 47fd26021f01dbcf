"""Watching a game again. Only `last_night` here knows a game."""
