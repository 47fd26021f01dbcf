"""What happened in a night, worked out from its events."""
