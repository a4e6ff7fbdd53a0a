"""Cutting text into a grid, one module for each way of writing a matrix."""
