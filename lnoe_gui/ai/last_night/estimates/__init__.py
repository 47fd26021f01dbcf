"""What a position, a fight or a card is worth now."""
