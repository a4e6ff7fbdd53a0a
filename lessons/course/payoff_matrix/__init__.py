"""The pay-off matrix."""
