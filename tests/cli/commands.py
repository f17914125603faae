"""What the tests of the analysis commands share."""

import sys

PROGRAM = [sys.executable, "-m", "puntobanco"]


def squeezed(text):
    return " ".join(text.split())
