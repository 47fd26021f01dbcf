"""What the computer is told about cards and objectives."""
