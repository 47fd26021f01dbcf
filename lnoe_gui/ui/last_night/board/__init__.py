"""The board, and all that stands or flies over it."""
