"""Scoring the Heroes' options."""
