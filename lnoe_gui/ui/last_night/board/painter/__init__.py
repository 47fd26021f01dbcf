"""Paints a board from its sections' maps, and lights it for the hour of the night."""
