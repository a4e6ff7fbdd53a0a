"""Reading the algebra, constraints and mixes that people type."""
