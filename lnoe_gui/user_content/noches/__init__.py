"""The player's own cards and feeding days for Noches de Sangre."""
