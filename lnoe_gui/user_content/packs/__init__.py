"""Packs: a scenario and all that it needs, in one zip that is laid out as the data folder is."""
