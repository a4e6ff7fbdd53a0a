"""Mixed strategies."""
