"""Items by what they are, and events by their deck."""
