"""Tiled maps, read into sections and their art."""
