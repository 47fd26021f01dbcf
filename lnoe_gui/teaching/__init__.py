"""Lessons, odds, hints and the reference. All of it runs on the real rules."""
