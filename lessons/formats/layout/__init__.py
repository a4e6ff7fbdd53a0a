"""Finding the pay-offs and the names in a grid of cells."""
