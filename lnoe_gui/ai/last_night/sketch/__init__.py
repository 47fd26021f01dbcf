"""A sketch of the game: small, approximate and quick enough to play thousands of times a turn.

It knows nothing of the engine, and counts only in integers, so every machine agrees. It runs as
it stands, and `tools.planner` also compiles it to C. For that, its functions take and keep only
`int`, `bool`, `Ints`, `Rows` and `Night`, and no two of them share a name.
"""
