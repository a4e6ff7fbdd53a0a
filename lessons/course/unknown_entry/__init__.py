"""Tables with a letter in them, which several lessons draw on."""
