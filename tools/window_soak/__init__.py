"""Plays whole seeded random games through the real window, and then their replays."""
