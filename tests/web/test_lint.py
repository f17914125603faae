"""The linters refuse what Safari 15.4 or Chromium 100 lacks, and pass what both have."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]

NEW_JS = [
    "/(?<!a)b/;",
    'new RegExp("(?<=a)b");',
    "class A { static {} }",
    "URL.canParse(a);",
    "f({ signal: AbortSignal.timeout(1) });",
    "Object.groupBy(a, f);",
    "Promise.withResolvers();",
    "a.toSorted();",
    "a.inert = true;",
    "a.requestSubmit();",
    "navigator.wakeLock;",
    "new CompressionStream(a);",
    "new FormData(a, b);",
]
OLD_JS = ["await a.findLast(f)?.at(-1);", "Object.hasOwn(structuredClone(a), a.role);"]

NEW_CSS = [
    "a { color: color-mix(in srgb, red, blue) }",
    "a { --width: min(3cqw, 1rem) }",
    "a { height: 100dvh }",
    "a { rotate: 1deg }",
    "a { overflow: clip }",
    "a { user-select: none }",
    "a { mask: none }",
    "a { b { color: red } }",
    "a:has(b) { color: red }",
    "a:nth-child(2 of b) { color: red }",
    "@container (min-width: 1rem) { a { color: red } }",
    "@media (width >= 1rem) { a { color: red } }",
]
OLD_CSS = ["a:is(:focus-visible) { inset: 0; aspect-ratio: 1; transform: rotate(1deg) }"]


def lint(tool, lines, *options):
    command = [ROOT / "node_modules" / ".bin" / tool, "--config", f"scripts/lint/{tool}.js"]
    source = "\n".join(lines)
    done = subprocess.run(
        [*command, "--stdin", *options], input=source, cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode != 0
    return json.loads(done.stdout or done.stderr)[0]


def test_new_javascript_is_refused():
    lines = NEW_JS + OLD_JS
    messages = lint("eslint", lines, "--format", "json")["messages"]
    assert {lines[message["line"] - 1] for message in messages} == set(NEW_JS)


def test_new_css_is_refused():
    lines = NEW_CSS + OLD_CSS
    warnings = lint("stylelint", lines, "--formatter", "json")["warnings"]
    assert {lines[warning["line"] - 1] for warning in warnings} == set(NEW_CSS)
