"""The sheets of a workbook, as files of text with tabs between cells."""

import json
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from puntobanco.analysis.records.reading import listed
from puntobanco.rules.errors import BadInput, quote

MAX_UNPACKED = 250_000_000

_EXPORT = Path(__file__).with_name("workbook_export.py")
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
    parts = _parts(file)
    if sum(parts.values()) > MAX_UNPACKED:
        raise BadInput(
            f"the workbook unpacks to over {MAX_UNPACKED // 10**6} MB: save the sheet as CSV"
        )
    with TemporaryDirectory() as folder:
        # Calamine says what is wrong with an .ods file only if its name tells the format.
        copy = Path(folder, "workbook.ods" if "content.xml" in parts else "workbook")
        with copy.open("wb") as target:
            file.seek(0)
            shutil.copyfileobj(file, target)
        answer = _export(copy, wanted)
        if wanted and not answer["saved"]:
            choices = listed(answer["sheets"])
            raise BadInput(f"there is no sheet {quote(wanted)}; choose from {choices}")
        if not answer["saved"]:
            raise BadInput("the workbook is empty")
        yield {name: Path(folder, f"{place}.tsv") for place, name in enumerate(answer["saved"])}


def _parts(file: IO[bytes]) -> dict[str, int]:
    """The unpacked size of each part. An old workbook has none, and nor has a damaged one."""
    try:
        with zipfile.ZipFile(file) as archive:
            return {part.filename: part.file_size for part in archive.infolist()}
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
        return {}


def _export(workbook: Path, wanted: str | None) -> Any:
    command = [sys.executable, "-P", str(_EXPORT), str(workbook), *filter(None, [wanted])]
    try:
        done = subprocess.run(command, capture_output=True, timeout=_MAX_SECONDS, check=True)
    except subprocess.SubprocessError:
        raise BadInput(_TOO_LARGE) from None
    answer = json.loads(done.stdout)
    if error := answer.get("error"):
        if "limit exceeded" in error:
            raise BadInput(_TOO_LARGE)
        raise BadInput(f"this cannot be read as an .xlsx, .ods or .xls workbook: {quote(error)}")
    return answer
