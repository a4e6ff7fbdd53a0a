"""Keys, which prove who is asking, and the short codes that people type."""

import re
import secrets
import time
from hashlib import sha256
from threading import Lock

from lessons.classroom.errors import NotAllowedError
from solver import InputError

# No two of these look alike, and without vowels they spell no words.
ALPHABET = "CDFHJKMNPRTWXY3479"
CLASS_CODE_LENGTH = 6
MOVE_CODE_LENGTH = 8


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def new_key_hash(key: str) -> str:
    """The browser makes its key from 128 random bits and stores it first, so a lost reply loses nothing."""
    if not re.fullmatch("[0-9a-f]{32}", key):
        raise NotAllowedError("This browser did not make a proper key. Reload the page and try again.")
    return hashed(key)


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def tidy_code(typed: str) -> str:
    """In capitals, without the spaces or dashes that people add."""
    return re.sub("[^0-9A-Z]", "", typed[:100].upper())


class Allowance:
    """How often one network address may do something: `burst` times at once, then `per_minute`."""

    _MAX_ADDRESSES = 10_000

    def __init__(self, burst: int, per_minute: int, refusal: str) -> None:
        self._burst, self._refusal = burst, refusal
        self._cost = 60 * 10**9 // per_minute  # In whole nanoseconds: rounding could take away the last try.
        self._clear_at: dict[str, int] = {}  # When each address will have its whole burst again.
        self._lock = Lock()

    def check(self, address: str) -> None:
        if self._clear_at.get(address, 0) - time.monotonic_ns() > (self._burst - 1) * self._cost:
            raise InputError(self._refusal)

    def spend(self, address: str) -> None:
        with self._lock:
            start = max(self._clear_at.pop(address, 0), time.monotonic_ns())
            self._clear_at[address] = start + self._cost
            if len(self._clear_at) > self._MAX_ADDRESSES:
                del self._clear_at[next(iter(self._clear_at))]
