"""The saves of Last Night on Earth."""
