"""Miniatures, portraits, cards, tokens, dice and screens."""
