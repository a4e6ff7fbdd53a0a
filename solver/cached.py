"""`cached_property` without its lock.

In Python 3.11 all the instances of a class share one lock, so one visitor's 500 × 500 game would hold up
everybody else's. Later versions have no lock, like this.
"""

from typing import TYPE_CHECKING

__all__ = ["cached_property"]

if TYPE_CHECKING:
    from functools import cached_property
else:

    class cached_property:
        def __init__(self, function):
            self.function, self.__doc__ = function, function.__doc__

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            return instance.__dict__.setdefault(self.function.__name__, self.function(instance))
