"""Picture files as people save them."""

from collections.abc import Sequence
from typing import BinaryIO

from PIL import Image, ImageOps

from puntobanco.rules.errors import BadInput

_NAMES = {"WEBP": "WebP"}


def open_picture(file: BinaryIO, formats: Sequence[str], max_pixels: int) -> Image.Image:
    """The whole picture, upright and with eight bits to a colour. Raises `BadInput`."""
    too_large = BadInput(f"the picture is over the limit of {max_pixels:,} pixels")
    try:
        with Image.open(file, formats=tuple(formats)) as opened:
            if opened.width * opened.height > max_pixels:
                raise too_large
            upright = ImageOps.exif_transpose(opened)
    except BadInput:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        *others, last = (_NAMES.get(name, name) for name in formats)
        kinds = f"{', '.join(others)} or {last}" if others else last
        raise BadInput(f"this is not a whole {kinds} picture") from None
    # Pillow would clip sixteen bits of grey to eight, and leave a white picture.
    return upright.point(lambda grey: grey / 256) if upright.mode.startswith("I") else upright
