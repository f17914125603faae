"""CSV that a spreadsheet opens as it was meant."""

import asyncio
import csv
import io
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from typing import TypeVar

from fastapi.responses import StreamingResponse

from puntobanco.store.sql.workers import Overloaded

Key = TypeVar("Key")
Row = Sequence[object]

RETRY_SECONDS = 1.0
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
            yield await asyncio.to_thread(_encode, page)

    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(lines(), media_type="text/csv", headers=headers)


def download_rows(name: str, header: Row, rows: Iterable[Row]) -> StreamingResponse:
    async def pages() -> AsyncIterator[Iterable[Row]]:
        yield rows

    return download(name, header, pages())


async def download_in_pages(
    name: str, header: Row, read: Callable[[Key | None], Awaitable[Sequence[tuple[Key, Row]]]]
) -> StreamingResponse:
    """`read` gives some of the rows that follow the one with a key, each with its own key."""
    # The first page is read before the answer starts, while it can still be a refusal.
    first = await read(None)

    async def pages() -> AsyncIterator[list[Row]]:
        page = first
        while page:
            yield [row for _, row in page]
            page = await after(page[-1][0])

    async def after(key: Key) -> Sequence[tuple[Key, Row]]:
        # A refusal would now cut the file short, so this waits for as long as the client does.
        while True:
            try:
                return await read(key)
            except Overloaded:
                await asyncio.sleep(RETRY_SECONDS)

    return download(name, header, pages())


def _encode(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([cell(value) for value in row] for row in rows)
    return text.getvalue()
