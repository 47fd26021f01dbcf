"""Scoring the Zombies' options."""
