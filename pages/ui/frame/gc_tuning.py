"""Python's garbage collector, tuned for a server on which every visitor waits while it runs."""

import gc
from functools import cache

_YOUNG_OBJECTS = 10_000  # More than one edit has alive at once, so most die without being examined.


@cache
def settle() -> None:
    """Exclude the imported modules from garbage collection, because scanning them pauses every visitor."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS, 2, 2)  # The older generations keep their pace, so memory stays flat.
