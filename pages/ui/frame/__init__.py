"""What surrounds every page: the styles, the menu and the heading."""
