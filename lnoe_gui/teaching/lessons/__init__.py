"""Lessons for either game: their format, and a runner that plays them on the real rules."""
