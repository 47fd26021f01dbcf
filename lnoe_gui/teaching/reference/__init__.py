"""The in-game reference. Only `last_night` here knows a game."""
