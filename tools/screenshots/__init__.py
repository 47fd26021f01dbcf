"""Seeded screenshots of the real game: `python -m tools.screenshots`."""
