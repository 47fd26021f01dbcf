"""The scripts that make every picture."""
