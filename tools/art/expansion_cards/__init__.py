"""Card pictures for the Advanced and Forest Zombie decks and for upgrades."""
