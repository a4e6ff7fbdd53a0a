"""Play-safe strategies."""
