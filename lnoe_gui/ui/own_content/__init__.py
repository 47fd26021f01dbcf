"""The player's own content in the window: its page, its faults, and adding a pack."""
