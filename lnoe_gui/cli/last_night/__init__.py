"""The commands' parts for Last Night on Earth."""
