"""The rule between layers that the import contracts in `pyproject.toml` cannot express."""

import ast
from pathlib import Path

import puntobanco

PACKAGE = Path(puntobanco.__file__).parent


def database_writes(folder):
    """Each place that takes one of the methods with which `Database` opens a write."""
    return [
        f"{file.relative_to(PACKAGE)}:{node.lineno}"
        for file in (PACKAGE / folder).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Attribute)
        and node.attr in ("write", "write_first", "writing")
        and ast.unparse(node.value).endswith("database")
    ]


def test_the_server_writes_only_through_the_service():
    assert database_writes("service"), "the search no longer recognises a write"
    assert database_writes("server") == []
