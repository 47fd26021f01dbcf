"""The vocabulary of cards that are data: reading one, checking it, its text and its rule."""
