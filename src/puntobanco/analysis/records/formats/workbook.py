"""The sheets of a workbook, as files of text with tabs between cells."""

import json
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from puntobanco.analysis.records.formats import workbook_export
from puntobanco.analysis.records.reading import listed
from puntobanco.rules.errors import BadInput, quote

MAX_UNPACKED = 250_000_000

_MAX_SECONDS = 120
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TOO_LARGE = (
    "the workbook is damaged or too large, as when a sheet has a cell far from the others: "
    "delete that cell, or save the sheet as CSV"
)


def is_workbook(file: IO[bytes]) -> bool:
    start = file.read(len(_ZIP))
    file.seek(0)
    return start in (_ZIP, _OLD_EXCEL)


@contextmanager
def saved_sheets(file: IO[bytes], wanted: str | None) -> Iterator[dict[str, Path]]:
    """The sheet of that name, or every visible one that is not empty."""
    if _unpacked_size(file) > MAX_UNPACKED:
        raise BadInput(
            f"the workbook unpacks to over {MAX_UNPACKED // 10**6} MB: save the sheet as CSV"
        )
    with TemporaryDirectory() as folder:
        answer = _export(file, folder, wanted)
        if wanted is not None and not answer["saved"]:
            choices = listed(answer["sheets"])
            raise BadInput(f"there is no sheet {quote(wanted)}; choose from {choices}")
        if not answer["saved"]:
            raise BadInput("the workbook is empty")
        yield {name: Path(folder, f"{place}.tsv") for place, name in enumerate(answer["saved"])}


def _unpacked_size(file: IO[bytes]) -> int:
    try:
        with zipfile.ZipFile(file) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
        # An old workbook is not packed, and calamine says what is wrong with a damaged one.
        return 0
    finally:
        file.seek(0)


def _export(file: IO[bytes], folder: str, wanted: str | None) -> Any:
    sheet = [] if wanted is None else [wanted.strip()]
    command = [sys.executable, "-P", workbook_export.__file__, folder, *sheet]
    try:
        done = subprocess.run(
            command, input=file.read(), capture_output=True, timeout=_MAX_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise BadInput(_TOO_LARGE) from None
    answer = json.loads(done.stdout)
    if error := answer.get("error"):
        if "limit exceeded" in error:
            raise BadInput(_TOO_LARGE)
        raise BadInput(f"this cannot be read as an .xlsx, .ods or .xls workbook: {quote(error)}")
    return answer
