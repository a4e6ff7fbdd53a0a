"""The home page, and the styles of the pages that it leads to."""
