"""A player's maps, scenarios, Heroes and champions."""
