"""The planner: it sketches the game as a seat knows it, and races plans against each other."""
