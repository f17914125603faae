"""Logs: one JSON object a line, so that nobody's text can pass for a line of ours."""

import json
import logging
import re
from datetime import UTC, datetime
from typing import Literal

Level = Literal["debug", "info", "warning", "error"]

# We log no secret on purpose. These catch one that is quoted in some library's error.
_SECRETS = re.compile(
    "|".join(
        [
            r"(?<=://)[^\s/@]+:[^\s@]+(?=@)",  # a password in an address
            r"(?<=password=)[^\s&]+",
            r"\$argon2[\w$=,+/]+",
            r"(?<![\w-])(?=[\w-]{0,42}[A-Z])[\w-]{43}(?![\w-])",  # a token
            r"\b[0-9a-f]{64}\b",  # a seed, or a token's hash
            r"(?:\b[A2-9TJQK][CDHS] ){7,}[A2-9TJQK][CDHS]\b",  # the order of a shoe
            r"(?<=Failing row contains ).*",
        ]
    )
)


class JsonLines(logging.Formatter):
    """A record may bring `extra={"fields": {...}}`, which become further fields."""

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {
            "time": time.replace("+00:00", "Z"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        # ASCII only, which also escapes the line breaks and terminal controls of Unicode.
        return json.dumps({key: _hidden(value) for key, value in line.items()})


def configure(level: Level) -> None:
    """Libraries stay at warnings: below that, some would log headers and statements."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    ours = logging.getLevelNamesMapping()[level.upper()]
    logging.basicConfig(level=max(ours, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("puntobanco").setLevel(ours)
    logging.captureWarnings(True)


def _hidden(value: object) -> object:
    if value is None or isinstance(value, int | float):
        return value
    return _SECRETS.sub("[hidden]", str(value))
