"""Files as people save them."""

import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, TextIO

from puntobanco.rules.errors import BadInput, quote

MAX_BYTES = 500_000_000

_PIECE = 1 << 20
# Older encodings are left out, or one stray byte would make Greek in UTF-8 pass for one of them.
_ENCODINGS = [
    *("utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
]
# Both bytes of ♠ in UTF-16 are printable ASCII, so a longer sample that is rich in suits passes
# for binary data. A shorter one may have no line end, which tells the byte order of Greek.
_SAMPLE_BYTES = 64


@contextmanager
def open_text(path: Path | str) -> Iterator[TextIO]:
    """Open UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and with any line ends."""
    with open_bytes(path) as file, decoded(file, path) as text:
        yield text


@contextmanager
def open_bytes(path: Path | str) -> Iterator[IO[bytes]]:
    """Open a file, or `-` for standard input, for seeking. One that is too large is `BadInput`."""
    with ExitStack() as stack:
        try:
            raw = io.FileIO(sys.stdin.fileno(), closefd=False) if path == "-" else io.FileIO(path)
        except OSError as error:
            raise BadInput(f"cannot read {path}: {error.strerror}") from None
        file: IO[bytes] = stack.enter_context(io.BufferedReader(raw))
        if path == "-" or not Path(path).is_file():
            # A pipe tells its size only when it ends, and cannot be read twice.
            pipe, file = file, stack.enter_context(SpooledTemporaryFile(_PIECE))
            while file.tell() <= MAX_BYTES and (piece := pipe.read(_PIECE)):
                file.write(piece)
        if file.seek(0, io.SEEK_END) > MAX_BYTES:
            raise BadInput(f"{path} is over the limit of {MAX_BYTES // 10**6} MB")
        file.seek(0)
        yield file


@contextmanager
def decoded(
    file: IO[bytes],
    path: Path | str,
    *,
    encoding: str | None = None,
    lenient: bool = False,
    remedy: str = "save it as UTF-8, with no control codes",
) -> Iterator[TextIO]:
    """The text of a file from `open_bytes`. Bytes that are not text are `BadInput`.

    With `lenient` they become U+FFFD instead, for readers that may never need them.
    """
    if not (encoding := encoding or _detect(file)):
        raise BadInput(f"{path} does not start like text: {remedy}")
    try:
        text = io.TextIOWrapper(file, encoding, "replace" if lenient else "strict")
    except LookupError:
        raise BadInput(f"{quote(encoding)} is not an encoding, such as gb18030 or big5") from None
    try:
        with text:
            yield text
    except UnicodeError:
        raise BadInput(f"{path} is not UTF-8, UTF-16 or UTF-32 text: save it as UTF-8") from None


def _detect(file: IO[bytes]) -> str | None:
    # Imported here because it is slow, and a server without a settings file reads no text.
    import chardet

    start = file.read(_PIECE)
    file.seek(0)
    return chardet.detect(
        start, max_bytes=_SAMPLE_BYTES, include_encodings=_ENCODINGS, no_match_encoding="utf-8"
    )["encoding"]
