"""Soaks and kept saves of Last Night on Earth."""
