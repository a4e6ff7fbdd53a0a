"""Linear programming and the simplex method."""
