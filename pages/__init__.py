"""One script a page, numbered in teaching order."""
