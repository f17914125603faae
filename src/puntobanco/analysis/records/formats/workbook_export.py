"""A program that saves a workbook's sheets as text: `workbook_export.py WORKBOOK [SHEET]`.

It writes `0.tsv`, `1.tsv` and so on beside the workbook, and prints JSON. It runs in a process of
its own because calamine ends its process when it cannot get memory, and one far-away cell makes it
ask for gigabytes. It imports nothing of ours, so that it starts quickly.
"""

import csv
import json
import sys
from pathlib import Path

import python_calamine as calamine

_MAX_MEMORY = 1 << 30
_MAX_CELLS = 10_000_000


def export(path: Path, wanted: str | None) -> dict[str, list[str]]:
    """The names of all the sheets, and of those that were saved."""
    book = calamine.CalamineWorkbook.from_path(path)
    sheets = [s for s in book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
    if wanted is None:
        chosen = [s.name for s in sheets if s.visible == calamine.SheetVisibleEnum.Visible]
    else:
        chosen = [s.name for s in sheets if s.name.strip().casefold() == wanted.strip().casefold()]
    saved: list[str] = []
    for name in chosen:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        if sheet.height or wanted is not None:
            _save(sheet, path.with_name(f"{len(saved)}.tsv"))
            saved.append(name)
    return {"sheets": [sheet.name for sheet in sheets], "saved": saved}


def _save(sheet: calamine.CalamineSheet, path: Path) -> None:
    if sheet.total_height * sheet.width > _MAX_CELLS:
        raise MemoryError
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, "excel-tab").writerows(
            map(_text, row) if row.count("") < len(row) else ()
            for row in sheet.iter_rows(preserve_errors=True)
        )


def _text(value: object) -> str:
    if isinstance(value, calamine.CellError):
        return value.value
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    # Without line breaks in its cells, a row's line has the row's number.
    return " ".join(str(value).split())


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_DATA)
        if allowed == resource.RLIM_INFINITY or allowed > _MAX_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, most))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


if __name__ == "__main__":
    _limit_memory()
    workbook, *names = sys.argv[1:]
    try:
        print(json.dumps(export(Path(workbook), names[0] if names else None)))
    except calamine.CalamineError as error:
        print(json.dumps({"error": str(error)}))
