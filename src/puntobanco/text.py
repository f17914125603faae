"""Text files as people save them."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from puntobanco.rules.errors import BadInput

# UTF-32's little-endian mark starts with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAMPLE_BYTES = 1024


@contextmanager
def open_text(path: Path | str, *, lenient: bool = False) -> Iterator[TextIO]:
    """Open UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and with any line ends.

    `-` is standard input. A file that cannot be read is `BadInput`. With `lenient`, bytes that
    are not text become U+FFFD instead, for readers that may never need them.
    """
    try:
        raw = io.FileIO(sys.stdin.fileno(), closefd=False) if path == "-" else io.FileIO(path)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    with io.BufferedReader(raw) as file:
        encoding = _encoding(file.peek(_SAMPLE_BYTES)[:_SAMPLE_BYTES], path)
        try:
            with io.TextIOWrapper(file, encoding, "replace" if lenient else "strict") as text:
                yield text
        except UnicodeDecodeError:
            raise BadInput(f"{path} is not UTF-8 or UTF-16 text: save it as UTF-8") from None


def _encoding(start: bytes, path: Path | str) -> str:
    if start.startswith(_WORKBOOKS):
        raise BadInput(f"{path} is a workbook or an archive: save it as text, such as CSV")
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero byte beside every space, digit and Latin letter.
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > max(len(start) // 32, 4 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    if b"\0" in start.rstrip(b"\0"):
        raise BadInput(f"{path} is not a text file")
    return "utf-8-sig"
