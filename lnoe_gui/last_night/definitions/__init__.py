"""Every card, ability, place rule and objective, each defined in one place."""
