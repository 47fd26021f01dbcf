"""The saves of Noches de Sangre."""
