"""A stylesheet that nothing loads gives no error in a browser, so it is looked for here."""

from pathlib import Path

import puntobanco

PACKAGE = Path(puntobanco.__file__).parent
WEB = PACKAGE / "web"


def test_every_stylesheet_is_loaded_by_something():
    sources = {
        path: path.read_text(encoding="utf-8")
        for pattern in ("*.html", "*.css", "*.js")
        for path in PACKAGE.rglob(pattern)
    }

    def is_loaded(sheet):
        return any(
            f"{sheet.parent.name}/{sheet.name}" in text
            or (path.parent == sheet.parent and sheet.name in text)
            # The office's template adds the suffix.
            or (path.suffix == ".html" and f'"{sheet.parent.name}/{sheet.stem}"' in text)
            for path, text in sources.items()
        )

    sheets = list(WEB.rglob("*.css"))
    assert sheets
    assert [sheet.name for sheet in sheets if not is_loaded(sheet)] == []
