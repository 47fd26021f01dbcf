"""The rules of Noches de Sangre. They know nothing of the zombie game."""
