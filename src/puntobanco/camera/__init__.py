"""Pictures in, cards out. Its modules need the extra `camera`; this one does not."""

from importlib.util import find_spec

INSTALL = "pip install '.[camera]'"


def is_installed() -> bool:
    return all(map(find_spec, ("cv2", "onnxruntime")))
