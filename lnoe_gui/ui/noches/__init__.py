"""The window's side of Noches de Sangre."""
