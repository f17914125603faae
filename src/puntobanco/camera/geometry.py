"""Where an index lies in a picture, and how it is cut out. Training uses the same code.

An index is the rank with the small suit under it, in a card's corner. Its pose is a 2×3 matrix
that maps the index's own coordinates to pixels. There, the origin is the middle of the index, y
runs from -1 at the top of the rank to 1 at the foot of the suit, and x runs to the right.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]
Floats = NDArray[np.float32]

# The finder answers once for each square of this many pixels.
CELL = 8
# The finder is trained on these sizes of index, so a picture is searched at several scales.
SMALLEST, LARGEST = 4.5, 26.0

CROP_WIDTH, CROP_HEIGHT = 48, 64
_CROP_UNIT = 20
_FROM_CROP = np.array(
    [[1, 0, 0.5 - CROP_WIDTH / 2], [0, 1, 0.5 - CROP_HEIGHT / 2], [0, 0, _CROP_UNIT]]
) / np.float32(_CROP_UNIT)


def size_of(pose: Floats) -> float:
    """Half the index's height in pixels, averaged over the directions of a slanted view."""
    return float(abs(pose[0, 0] * pose[1, 1] - pose[0, 1] * pose[1, 0]) ** 0.5)


def adjust(pose: Floats, change: Floats) -> Floats:
    """Move a pose by a 2×3 change in its own coordinates. A change of zero leaves it alone."""
    return pose + pose[:, :2] @ change


def crop(picture: Picture, pose: Floats) -> Picture:
    """The index and its surroundings, upright and as if seen from above."""
    # A large index is sampled finely and then averaged, or thin strokes would be missed.
    fine = max(1, round(size_of(pose) / _CROP_UNIT))
    shift = (1 / fine - 1) / 2
    from_fine = np.array([[1 / fine, 0, shift], [0, 1 / fine, shift], [0, 0, 1]])
    cut = cv2.warpAffine(
        picture,
        pose @ _FROM_CROP @ from_fine,
        (CROP_WIDTH * fine, CROP_HEIGHT * fine),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return np.asarray(cv2.resize(cut, (CROP_WIDTH, CROP_HEIGHT), interpolation=cv2.INTER_AREA))
