"""Pictures to send as stills."""

import io
import random

from PIL import Image


def noise(width=64, height=48, format="JPEG", seed=0):
    """Noise hardly compresses, so the file grows with the pixels."""
    pixels = random.Random(seed).randbytes(width * height)
    file = io.BytesIO()
    Image.frombytes("L", (width, height), pixels).save(file, format)
    return file.getvalue()


def send_still(client, round, picture):
    headers = {"Content-Type": "image/jpeg"}
    return client.put(f"rounds/{round['id']}/still", content=picture, headers=headers)
