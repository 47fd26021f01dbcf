"""Showing events one after another."""
