import json

import numpy as np
import pytest
from PIL import ExifTags, Image

from tests.support.felt import felt, jpeg

PICTURE = felt(("KS", 300, 300, 10), ("5D", 600, 300, 200))


def test_pictures_are_listed_in_the_order_given(run, tmp_path):
    files = [tmp_path / "β.jpg", tmp_path / "a.png"]
    PICTURE.save(files[0])
    felt().save(files[1])
    status, printed = run("read", *files, "--json")
    cards = [{"card": "KS", "sure": True}, {"card": "5D", "sure": True}]
    listed = [{"file": str(files[0]), "cards": cards}, {"file": str(files[1]), "cards": []}]
    assert (status, json.loads(printed)) == (0, {"pictures": listed})
    assert run("read", *files) == (0, f"{files[0]}: KS, 5D\n{files[1]}: no cards\n")


def test_a_picture_reads_the_same_however_it_was_saved(run, tmp_path):
    mirrored = Image.Exif()
    mirrored[ExifTags.Base.Orientation] = 2
    PICTURE.transpose(Image.Transpose.FLIP_LEFT_RIGHT).save(tmp_path / "a.jpg", exif=mirrored)
    PICTURE.convert("CMYK").save(tmp_path / "b.jpg", progressive=True)
    PICTURE.convert("RGBA").save(tmp_path / "c.webp")
    PICTURE.quantize().save(tmp_path / "misnamed.jpg", "PNG")
    grey = np.asarray(felt(("KS", 300, 300, 10)).convert("L"), np.uint16) * 257
    Image.fromarray(grey).save(tmp_path / "sixteen-bits.png")
    status, printed = run("read", *sorted(tmp_path.iterdir()))
    read = [line.partition(": ")[2] for line in printed.splitlines()]
    assert (status, read) == (0, ["KS, 5D"] * 4 + ["KS"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"", "not a whole JPEG, PNG"),
        (b"KS 5D\n", "not a whole JPEG, PNG"),
        (jpeg(PICTURE)[:5000], "not a whole JPEG, PNG"),
        (b"GIF89a\x28\x23\x28\x23\0\0\0,\0\0\0\0\x28\x23\x28\x23\0\x02", "limit of 65,000,000"),
    ],
    ids=["missing", "empty", "text", "cut off", "huge"],
)
def test_a_file_that_is_no_picture_is_named(run, tmp_path, content, cause):
    file = tmp_path / "cards.jpg"
    if content is not None:
        file.write_bytes(content)
    status, printed = run("read", file)
    assert status == 2
    assert str(file) in printed
    assert cause in printed
