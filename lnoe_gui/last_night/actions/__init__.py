"""What turns and cards both do: move, fight, wound, draw, spawn and ask."""
