"""Tables of pairs, which several lessons draw on."""
