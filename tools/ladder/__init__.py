"""Measures the computer's levels against each other, and each scenario's balance."""
