"""Names the cards in pictures. Its other modules need the extra `camera`."""

from importlib.util import find_spec

INSTALL = "pip install '.[camera]'"


def is_installed() -> bool:
    return all(map(find_spec, ("cv2", "onnxruntime")))
