"""The player's own files: found, read, and laid over what ships."""
