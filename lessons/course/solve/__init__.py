"""The whole route through any game."""
