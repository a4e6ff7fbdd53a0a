"""Text whose cells are separated only by spaces."""
