"""Runs the three steps of reading on a picture."""

from pathlib import Path

import cv2
import numpy as np
import onnxruntime

from puntobanco.camera.finding import find
from puntobanco.camera.geometry import Floats, Picture
from puntobanco.camera.grouping import Sighting, group
from puntobanco.camera.naming import name
from puntobanco.pictures import open_picture
from puntobanco.rules.errors import BadInput

MODELS = Path(__file__).parent / "model"

_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
_MAX_PIXELS = 65_000_000
# More detail than this does not help, and it costs memory.
_LARGEST = 2560, 2560


def load_photograph(path: Path | str) -> Picture:
    """Raises `BadInput`, naming the file."""
    try:
        with Path(path).open("rb") as file:
            picture = open_picture(file, _FORMATS, _MAX_PIXELS).convert("RGB")
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    picture.thumbnail(_LARGEST)
    return np.asarray(picture)


class Reader:
    """Finds and names the face-up cards in RGB pictures, on one core."""

    def __init__(self, models: Path = MODELS) -> None:
        cv2.setNumThreads(1)
        self._finder = _Network(models / "finder.onnx")
        self._namer = _Network(models / "namer.onnx")

    def read(self, picture: Picture) -> list[Sighting]:
        candidates = find(picture, lambda level: self._finder(level[None])[0])
        return group(name(picture, candidates, self._namer))


class _Network:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])

    def __call__(self, pictures: Picture) -> Floats:
        answer: Floats = self._session.run(None, {"pictures": pictures})[0]
        return answer
