"""Saddle points and stability."""
