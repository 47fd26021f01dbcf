"""The pictures of Noches de Sangre."""
