"""The in-game reference of any game: its pages, their markup and the search."""
