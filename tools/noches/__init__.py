"""Random games, balance figures and kept saves for Noches de Sangre."""
