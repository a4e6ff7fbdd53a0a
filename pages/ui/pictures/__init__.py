"""Graphs and other pictures."""
