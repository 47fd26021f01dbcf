"""The commands' parts for Noches de Sangre."""
