"""The scenes and panels that teach."""
