"""Tables that are not plain zero-sum games: pairs, and unknown entries."""
