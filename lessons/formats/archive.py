"""The zipped XML that spreadsheets are made of, read as a stream so that no file can fill the memory."""

import io
import zipfile
import zlib
from collections.abc import Callable
from xml.parsers import expat

from solver import InputError

MAX_UNPACKED = 50_000_000
_MAX_ELEMENTS = 1_600_000  # A 500 × 500 sheet has at most a million.
_MAX_DEPTH = 100
_CHUNK = 1 << 20
DAMAGED = "This spreadsheet is damaged or locked. Open it, save it again and try that copy."

Attributes = dict[str, str]


class Finished(Exception):
    """Raised by a handler that has read all it needs."""


class Archive:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
            raise InputError("This is not a text file, nor a whole .xlsx or .ods file.") from None
        if sum(member.file_size for member in self._zip.infolist()) > MAX_UNPACKED:
            raise self._too_large()
        self._members = {member.filename.lower(): member for member in self._zip.infolist()}
        self._elements, self._bytes = _MAX_ELEMENTS, MAX_UNPACKED

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._members

    def parse(
        self,
        name: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] = lambda tag: None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """Call the handlers for one member. Tags lose their prefixes; attributes keep them."""
        depth = 0

        def opened(tag: str, attributes: Attributes) -> None:
            nonlocal depth
            depth += 1
            self._elements -= 1
            if self._elements < 0 or depth > _MAX_DEPTH:
                raise InputError(
                    "This workbook holds far more than a game needs. Copy the game to a new one."
                )
            start(tag.rpartition(":")[2] if ":" in tag else tag, attributes)

        def closed(tag: str) -> None:
            nonlocal depth
            depth -= 1
            end(tag.rpartition(":")[2] if ":" in tag else tag)

        def refuse(*_: object) -> None:  # Entities can make a small file enormous.
            raise InputError(DAMAGED)

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = opened, closed
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = text, refuse
        try:
            member = self._members[name.lower()]
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                refuse()
            with self._zip.open(member) as source:
                while chunk := source.read(_CHUNK):
                    before = self._elements
                    self._bytes -= len(chunk)
                    if self._bytes < 0:
                        raise self._too_large()
                    parser.Parse(chunk)
                    if before == self._elements and len(chunk) == _CHUNK:  # One tag of megabytes.
                        refuse()
            parser.Parse(b"", True)
        except Finished:
            pass
        except InputError:
            raise
        except (
            expat.ExpatError,
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            LookupError,
            RuntimeError,
            ValueError,
        ):
            raise InputError(DAMAGED) from None

    @staticmethod
    def _too_large() -> InputError:
        return InputError(f"The file is larger than {MAX_UNPACKED // 1_000_000} MB when it is unpacked.")
