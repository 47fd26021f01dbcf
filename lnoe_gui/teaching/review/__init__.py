"""The review of a finished game, for any game."""
