"""The pictures of Growing Hunger and Grave Weapons."""
