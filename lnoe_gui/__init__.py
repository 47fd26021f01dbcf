"""Last Night on Earth on the desktop."""
