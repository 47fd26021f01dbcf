"""From a decision to clicks, and from clicks to an answer."""
