"""The computer players of Last Night on Earth."""
