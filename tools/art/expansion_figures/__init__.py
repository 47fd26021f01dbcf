"""Miniatures, items, tokens and Hero cards of the expansions."""
