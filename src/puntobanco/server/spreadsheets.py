"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import AsyncIterator, Iterable, Sequence

from fastapi.responses import StreamingResponse

Row = Sequence[object]

_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def cell(value: object) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    text = "" if value is None else str(value)
    runs = text.lstrip().startswith(_FORMULA_STARTS) and not _NUMBER.fullmatch(text)
    # Where semicolons part the columns, a formula can also start after one.
    return re.sub(r";(?=\s*[=+\-@])", ";'", f"'{text}" if runs else text)


def download(name: str, header: Row, pages: AsyncIterator[Iterable[Row]]) -> StreamingResponse:
    async def lines() -> AsyncIterator[str]:
        # Without the byte-order mark, Excel misreads Greek and Arabic.
        yield "\ufeff" + _encode([header])
        async for page in pages:
            yield _encode(page)

    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(lines(), media_type="text/csv", headers=headers)


def _encode(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([cell(value) for value in row] for row in rows)
    return text.getvalue()
