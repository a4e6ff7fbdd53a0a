"""Dominance."""
