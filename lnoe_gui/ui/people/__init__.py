"""The people at the screen: naming them, seating them, and their records."""
