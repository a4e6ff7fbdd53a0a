"""Games and settings in the address bar."""
