"""Reads frames for a server, in a process of its own: `python -m puntobanco.camera.worker`.

Each frame comes on standard input, as its length on a line and then its bytes. Each answer is a
line of JSON. The process ends with its input, so it never outlives the server.
"""

import io
import json
import os
import signal
import sys

import numpy as np

from puntobanco.camera.reader import Reader
from puntobanco.pictures import open_picture
from puntobanco.rules.errors import BadInput

MAX_PIXELS = 1920 * 1080
_NICENESS = 5


def answer(reader: Reader, frame: bytes) -> dict[str, object]:
    try:
        picture = open_picture(io.BytesIO(frame), ["JPEG"], MAX_PIXELS).convert("RGB")
    except BadInput as error:
        return {"cause": str(error)}
    cards = [
        {
            "card": str(seen.card),
            "guesses": [str(guess) for guess in seen.guesses],
            "sure": seen.sure,
            "x": round(seen.x),
            "y": round(seen.y),
            "radius": round(seen.radius),
        }
        for seen in reader.read(np.asarray(picture))
    ]
    return {"cards": cards}


def main() -> None:
    # Ctrl-C reaches every process of a terminal, and it is for the server to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    reader, frames = Reader(), sys.stdin.buffer
    for length in frames:
        print(json.dumps(answer(reader, frames.read(int(length)))), flush=True)


if __name__ == "__main__":
    main()
