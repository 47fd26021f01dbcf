"""The grounds, walls, props and decals that sections are painted with."""
