"""`python -m cli` runs the command from a clone."""

from . import main

main()
