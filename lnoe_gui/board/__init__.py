"""Plain geometry: sections, layouts, steps and sight."""
