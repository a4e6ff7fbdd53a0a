"""Methods beyond A-level: the formula, oddments, symmetry and the triangle."""
