"""Workbooks, written here with no more parts than a reader needs."""

import zipfile

import pytest

from puntobanco import BadInput
from puntobanco.analysis.records.formats import workbook
from puntobanco.analysis.records.reader import open_rounds
from puntobanco.analysis.records.reading import Options, Reading
from tests.analysis.reading import by_shoe

ROUNDS = [
    ["Friday"],
    [],
    ["Shoe", "Player\ntotal", "Banker\ntotal"],
    [1, 9, 3],
    ["", 0, 8],
    [2, 7, 7],
]


def xlsx_cell(at, value):
    if not isinstance(value, str):
        return f'<c r="{at}"><v>{value}</v></c>'
    if value.startswith("#"):
        return f'<c r="{at}" t="e"><v>{value}</v></c>'
    return f'<c r="{at}" t="inlineStr"><is><t>{value}</t></is></c>' if value else ""


def xlsx(sheets, more=""):
    def listed(item):
        return "".join(item.format(n=n, name=name) for n, name in enumerate(sheets, start=1))

    sheet = '<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>'
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = f'<Relationship Id="r{{n}}" Type="{kinds}/worksheet" Target="worksheets/{{n}}.xml"/>'
    book = f'<Relationship Id="r" Type="{kinds}/officeDocument" Target="xl/workbook.xml"/>'
    parts = {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f"<workbook><sheets>{listed(sheet)}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f"<Relationships>{listed(link)}</Relationships>",
    }
    for n, rows in enumerate(sheets.values(), start=1):
        cells = (
            "".join(xlsx_cell(f"{chr(65 + x)}{y}", value) for x, value in enumerate(row))
            for y, row in enumerate(rows, start=1)
        )
        data = "".join(f"<row>{row}</row>" for row in cells) + more
        parts[f"xl/worksheets/{n}.xml"] = f"<worksheet><sheetData>{data}</sheetData></worksheet>"
    return parts


def ods_cell(value):
    if not isinstance(value, str):
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
    text = "".join(f"<text:p>{line}</text:p>" for line in value.splitlines())
    return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'


def ods(sheets):
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(ods_cell, r))}</table:table-row>" for r in rows)
        + "</table:table>"
        for name, rows in sheets.items()
    )
    return {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f"<office:spreadsheet>{tables}</office:spreadsheet>",
    }


@pytest.fixture
def read(tmp_path):
    def read(parts, **options):
        with zipfile.ZipFile(tmp_path / "book", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in parts.items():
                archive.writestr(name, text)
        with open_rounds(tmp_path / "book", reading := Reading(Options(**options))) as items:
            return reading.sheet, by_shoe(list(items))

    return read


@pytest.mark.parametrize("book", [xlsx, ods])
def test_a_sheet_reads_as_its_text_would(read, book):
    assert read(book({"Data": [*ROUNDS, [2, 7.5, 1]]})) == ("Data", "PB T !7")
    assert read(book({"Data": [[1, "庄", "闲", "和"], [2, "闲", "闲"]]})) == ("Data", "BPT PP")


@pytest.mark.parametrize("book", [xlsx, ods])
def test_the_one_sheet_with_rounds_is_read_and_several_need_a_choice(read, book):
    sheets = {"About": [["Banker", 35], ["Player", 30]], "Empty": [], "Mon": ROUNDS}
    assert read(book(sheets)) == ("Mon", "PB T")
    sheets["Tue"] = [["winner"], ["B"]]
    with pytest.raises(BadInput, match=r"'Mon', 'Tue' may each have rounds.*--sheet"):
        read(book(sheets))
    assert read(book(sheets), sheet="tue") == ("Tue", "B")
    with pytest.raises(BadInput, match="no sheet 'Wed'; choose from 'About', 'Empty'"):
        read(book(sheets), sheet="Wed")


@pytest.mark.parametrize(
    "rows", [[["Hand", "Decision"], [1, "B"], [2, "P"]], [[1, n, "B"] for n in range(1, 5)]]
)
def test_a_sheet_that_needs_a_flag_or_a_header_is_not_passed_over(read, rows):
    summary = [["Result", "Count"], ["Banker", 1], ["Player", 2], ["Tie", 0]]
    with pytest.raises(BadInput, match=r"'Summary', 'Data' may each have rounds.*--sheet"):
        read(xlsx({"Summary": summary, "Data": rows}))


def test_an_error_in_a_cell_is_a_bad_line(read):
    assert read(xlsx({"a": [["winner"], ["P"], ["#N/A"], ["B"]]})) == ("a", "PB !3")


@pytest.mark.parametrize("far", ["XFD1048576", "CA1000000", "XFD700"])
def test_a_far_away_cell_is_refused(read, far):
    with pytest.raises(BadInput, match="a cell far from the others"):
        read(xlsx({"a": ROUNDS}, more=f"<row>{xlsx_cell(far, 1)}</row>"))


@pytest.mark.parametrize("columns", [90, 16_000])
def test_a_cell_that_is_repeated_without_end_is_refused(read, columns):
    parts = ods({"a": [["P"]]})
    for tag, repeat in (
        ("row", 'rows-repeated="1000000"'),
        ("cell", f'columns-repeated="{columns}"'),
    ):
        start = f"<table:table-{tag}"
        parts["content.xml"] = parts["content.xml"].replace(start, f"{start} table:number-{repeat}")
    with pytest.raises(BadInput, match="too large"):
        read(parts)


def test_what_is_no_usable_workbook(read, monkeypatch):
    with pytest.raises(BadInput, match=r"cannot be read as an \.xlsx"):
        read({"rounds.csv": "BPPT"})
    with pytest.raises(BadInput, match="empty"):
        read(xlsx({"a": []}))
    monkeypatch.setattr(workbook, "MAX_UNPACKED", 1_000_000)
    with pytest.raises(BadInput, match="unpacks to over 1 MB"):
        read(xlsx({"a": ROUNDS}, more=" " * 1_000_000))
