"""The examples in the docs run and print what the page says, and links hold."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LINK = r'(?:\]\(|<img src=")(?!https?:)([^)"]+)'
WITH_EXAMPLES = [page for page in PAGES if ">>> " in page.read_text("utf-8")]


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_examples(page):
    # A closing fence would be read as more output. A blank line keeps the line numbers true.
    text = re.sub(r"(?m)^ *```.*$", "", page.read_text("utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 0) == (0, True)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)$", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    reached, broken = set(), []
    for page in [*PAGES, ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md"]:
        for link in re.findall(LINK, page.read_text("utf-8")):
            path, _, anchor = link.partition("#")
            target = (page.parent / path).resolve() if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, link))
            elif page.name == "README.md":
                reached.add(target)
    assert broken == []
    assert set(ROOT.glob("docs/*.md")) <= reached


def test_the_guides_to_the_code_name_files_and_definitions_that_exist():
    package, wrong = ROOT / "src" / "puntobanco", []
    for page in ROOT / "docs" / "architecture.md", ROOT / "CONTRIBUTING.md":
        named = re.findall(r"(?:`([#\w.]+)` in )?`(\w+/[\w./-]*)`", page.read_text("utf-8"))
        assert named
        for name, path in named:
            file = next((top / path for top in (package, ROOT) if (top / path).exists()), None)
            defined = rf"(?m)(def |class |function |self\.|^ *){name.rpartition('.')[2]}\b"
            if file is None or (name and not re.search(defined, file.read_text("utf-8"))):
                wrong.append((page.name, name, path))
    assert wrong == []
