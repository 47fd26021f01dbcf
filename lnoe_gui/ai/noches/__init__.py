"""Computer players for Noches de Sangre."""
