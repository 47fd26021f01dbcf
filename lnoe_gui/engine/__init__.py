"""What any game here shares: decisions, events, dice and the rules controller."""
