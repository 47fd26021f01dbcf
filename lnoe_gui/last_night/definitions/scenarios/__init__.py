"""Objectives and special rules."""
