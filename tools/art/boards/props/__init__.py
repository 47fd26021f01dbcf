"""Props by theme. Each module is one Tiled tileset."""
