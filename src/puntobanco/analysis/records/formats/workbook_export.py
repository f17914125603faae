"""A program that saves a workbook's sheets as text: `workbook_export.py FOLDER [SHEET]`.

It reads the workbook from standard input, writes `0.tsv`, `1.tsv` and so on into the folder, and
prints JSON. It runs apart because calamine ends its process when it cannot get memory, and one
far-away cell makes it ask for gigabytes. It imports nothing of ours, so that it starts quickly.
"""

import csv
import io
import json
import sys
from pathlib import Path

MAX_MEMORY = 1 << 30


def export(workbook: bytes, folder: Path, wanted: str | None) -> dict[str, object]:
    # Imported here so that `replay` can name this module without loading the library.
    import python_calamine as calamine

    def text(value: object) -> str:
        if isinstance(value, calamine.CellError):
            return value.value
        # Every number comes as a float. A line for each row keeps the rows' numbers.
        return (
            str(value).removesuffix(".0") if type(value) is float else " ".join(str(value).split())
        )

    saved: list[str] = []
    try:
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(workbook))
        sheets = [s for s in book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
        if wanted is None:
            chosen = [s.name for s in sheets if s.visible == calamine.SheetVisibleEnum.Visible]
        else:
            chosen = [s.name for s in sheets if s.name.strip().casefold() == wanted.casefold()]
        for name in chosen:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            if sheet.start is None and wanted is None:
                continue
            with (folder / f"{len(saved)}.tsv").open("w", encoding="utf-8", newline="") as file:
                csv.writer(file, "excel-tab").writerows(
                    map(text, row) if row.count("") < len(row) else ()
                    for row in sheet.iter_rows(preserve_errors=True)
                )
            saved.append(name)
    except calamine.CalamineError as error:
        return {"error": str(error)}
    return {"sheets": [sheet.name for sheet in sheets], "saved": saved}


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_DATA)
        if most == resource.RLIM_INFINITY or most > MAX_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, most))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    folder, *names = sys.argv[1:]
    print(json.dumps(export(sys.stdin.buffer.read(), Path(folder), names[0] if names else None)))
