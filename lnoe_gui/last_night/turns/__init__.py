"""The steps of each turn, in order. They name no card."""
