"""The coach, hints, reference and replays of Noches de Sangre."""
