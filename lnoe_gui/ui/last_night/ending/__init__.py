"""The end screen, which tells the story of the night."""
