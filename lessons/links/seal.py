"""Whole addresses to hand to other people, sealed so that damage on the way is noticed.

The seal is a checksum of the keys after it. It comes first, so a link that is cut short still has it.
"""

import ipaddress
import json
import zlib
from collections.abc import Iterable, Mapping
from urllib.parse import quote, urlencode, urlsplit

from solver import InputError

SEAL = "seal"
MAX_LENGTH = 8000  # Characters. Many web servers and mail programs stop here.
_MAX_KEYS = 100


def shared(home: str, page: str, params: Mapping[str, str]) -> str:
    """The address of `page`, such as `solve`, in the app whose home page is at `home`."""
    params = {key: value for key, value in params.items() if value and key != SEAL}
    if not params:
        return f"{home.rstrip('/')}/{page}"
    query = urlencode({SEAL: _seal(params.items()), **params}, safe=",;/", quote_via=quote)
    if query[-1] in ",;/.-_~":  # Chat programs would take it for the sentence's punctuation.
        query = f"{query[:-1]}%{ord(query[-1]):02X}"
    return f"{home.rstrip('/')}/{page}?{query}"


def unsealed(params: Mapping[str, str]) -> dict[str, str]:
    """A link's keys without its seal. Raises `InputError` if it has a seal that does not match.

    Keys added at the end, by hand or by a site that passed the link on, do not break the seal.
    """
    rest = {key: value for key, value in params.items() if key != SEAL}
    items = list(rest.items())[:_MAX_KEYS]
    if SEAL in params and not any(_seal(items[:n]) == params[SEAL] for n in range(len(items), 0, -1)):
        raise InputError(
            "It was cut short or changed after it was shared. Ask for it again. "
            f"If you changed it yourself, delete the part “{SEAL}=…&” from the address."
        )
    return rest


def is_private(address: str) -> bool:
    """Whether the address means “this computer”, and so leads nowhere on anybody else's."""
    host = (urlsplit(address).hostname or "localhost").rstrip(".")
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return number.is_loopback or number.is_unspecified


def _seal(items: Iterable[tuple[str, str]]) -> str:
    return f"{zlib.crc32(json.dumps(sorted(items)).encode()):08x}"
