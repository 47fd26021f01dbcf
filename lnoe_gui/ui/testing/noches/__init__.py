"""The puppet of Noches de Sangre."""
