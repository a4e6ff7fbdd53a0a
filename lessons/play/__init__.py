"""The Play page’s opponents, matches and working."""
