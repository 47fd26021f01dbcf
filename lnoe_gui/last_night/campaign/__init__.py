"""Nights played one after another, with the same Heroes."""
