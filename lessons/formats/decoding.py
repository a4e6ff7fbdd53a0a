"""Bytes to text, in whichever encoding they were saved."""

import codecs
import re

from solver import InputError

MAX_BYTES = 5_000_000

_COPY = "Copy the table in it, and paste that or save it as CSV."
_OTHER_FILES = {
    b"%PDF-": f"This is a PDF file. {_COPY}",
    b"{\\rtf": f"This is a word processor's file. {_COPY}",
    b"\xd0\xcf\x11\xe0": "This is an old or password-protected Office file. Save it as plain .xlsx or CSV.",
    b"\x89PNG": "This is a picture. Type or paste the matrix instead.",
    b"\xff\xd8\xff": "This is a picture. Type or paste the matrix instead.",
    b"\x1f\x8b": "This is a compressed file. Unpack it first.",
}
_LINE_END = re.compile("\r\n?|[\x85\u2028\u2029\f]")
_UNSEEN = re.compile("[\ufeff\u200b\u2060\x1a]")


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES // 1_000_000} MB.")


def decode(data: bytes) -> str:
    check_length(len(data))
    for start, message in _OTHER_FILES.items():
        if data.startswith(start):
            raise InputError(message)
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\x00" not in (text := text.rstrip("\x00")) and not data.startswith(b"PK\x03\x04"):
            return text
    raise InputError("This is not a text file. Save the matrix as CSV or .xlsx and try again.")


def plain(text: str) -> str:
    """With one kind of line end, and without the invisible marks that editors leave."""
    return _UNSEEN.sub("", _LINE_END.sub("\n", text))


def _encodings(data: bytes) -> list[str]:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ["utf-32"]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    # With no mark at the start, UTF-16 shows itself by a zero in every other byte.
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if 4 * abs(even - odd) > min(len(data), 2000):
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8-sig", "cp1252"]
