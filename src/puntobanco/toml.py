"""Reading TOML within limits. `tomllib` has none, and its cost for a dotted key is quadratic."""

import re
import tomllib
from typing import Any

from puntobanco.rules.errors import BadInput

MAX_DEPTH = 10
"""For the parts of one key, and for lists and tables inside each other."""
MAX_MARKS = 50_000
MAX_VALUE_CHARACTERS = 1000

# A string that is never closed still matches, so no text is read twice. `tomllib` refuses it.
_TOKEN = re.compile(
    "|".join(
        [
            r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}',
            r"'''(?:[^']++|'(?!''))*+'{0,5}",
            r'"(?:[^"\\\n]++|\\.)*+"?',
            r"'[^'\n]*+'?",
            r"(?P<comment>#[^\n]*+)",
            r"(?P<mark>[.=,\[{])",
            r"(?P<end>[\]}\n])",
            r"""[^\s"'#.=,\[\]{}]++""",
        ]
    ),
    re.DOTALL,
)


def parse_toml(text: str) -> dict[str, Any]:
    _check_limits(text)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise BadInput(f"this is not valid TOML: {error}") from None


def _check_limits(text: str) -> None:
    marks = dots = depth = 0
    for token in _TOKEN.finditer(text):
        if sign := token["mark"] or token["end"]:
            marks += token.lastgroup == "mark"
            dots = dots + 1 if sign == "." else 0
            depth += (sign in "[{") - (sign in "]}")
        if dots >= MAX_DEPTH:
            cause = f"a key has over {MAX_DEPTH} parts"
        elif depth > MAX_DEPTH:
            cause = f"its values are nested too deeply, over {MAX_DEPTH} levels"
        elif marks > MAX_MARKS:
            cause = f"the file has over {MAX_MARKS:,} keys and values"
        elif len(token[0]) > MAX_VALUE_CHARACTERS and not token["comment"]:
            cause = f"a key or a value has over {MAX_VALUE_CHARACTERS:,} characters"
        else:
            continue
        line = text.count("\n", 0, token.start()) + 1
        raise BadInput(f"line {line}: {cause}")
