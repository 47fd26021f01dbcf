"""Choosing a game: its scenario, board, Heroes and special rules."""
