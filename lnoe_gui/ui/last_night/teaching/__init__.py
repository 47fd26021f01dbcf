"""Aids, lessons, the reference and replays at this table."""
