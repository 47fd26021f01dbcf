"""From scores to a choice, and the reason for it."""
