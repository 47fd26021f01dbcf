"""Teaching Last Night on Earth."""
