"""Reasons for another game: rising nights, tonight's deal, medals and the record."""
