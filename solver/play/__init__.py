"""Repeated play, best replies and the game of counters."""
