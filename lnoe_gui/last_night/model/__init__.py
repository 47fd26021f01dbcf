"""What a game is made of: its state and events, and the table and hooks that rules work with."""
