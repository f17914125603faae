import os
import subprocess
import sys

import pytest

from puntobanco import BadInput, text
from puntobanco.text import decoded, open_bytes, open_text

UNICODE = ["utf-8", "utf-8-sig", *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be"))]
TEXTS = [
    "BPPT\n",
    "player,banker\nK♠ 9♦,4♣ 3♥\n",
    "player,banker\n" + "K♠9♠,4♠3♠\n" * 100,
    "Αποτέλεσμα\nΠαίκτης\n",
    "Παίκτης|Νικητής|Μπάνκα\n",
    "النتيجة\nاللاعب\n",
    "局,結果\n1,莊\n2,閒\n",
    '# coding: latin-1\nname = "Café"\n',
    *("x" * length + "🂡\n" for length in (29, 30, 31, 61, 62, 63)),
]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_files_as_programs_save_them(tmp_path, encoding, ending):
    for written in TEXTS:
        (tmp_path / "file").write_text(written, encoding, newline=ending)
        with open_text(tmp_path / "file") as file:
            assert file.read() == written


@pytest.mark.parametrize("place", [0, 15, 36])
def test_a_stray_byte_spoils_only_itself(tmp_path, place):
    path, greek = tmp_path / "file", "Νικητής\nΠαίκτης\nΜπάνκα\n".encode()
    path.write_bytes(greek[:place] + b"\xe9" + greek[place:])
    with open_bytes(path) as file, decoded(file, path, lenient=True) as lenient:
        before, after = lenient.read().split("\ufffd")
    assert (before, after) == (greek[:place].decode(), greek[place:].decode())
    with pytest.raises(BadInput, match="save it as UTF-8"), open_text(path) as strict:
        strict.read()


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n" + bytes(40), "Μπάνκα".encode("cp1253")])
def test_what_is_not_unicode_is_refused(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(BadInput, match="save it as UTF-8"), open_text(tmp_path / "file") as file:
        file.read()


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    (tmp_path / "file").write_text("BPPT\n")
    os.truncate(tmp_path / "file", text.MAX_BYTES + 1)
    with pytest.raises(BadInput, match="limit of 500 MB"), open_text(tmp_path / "file"):
        pass


def test_a_stream_without_end_is_refused(monkeypatch):
    monkeypatch.setattr(text, "MAX_BYTES", 2_000_000)
    with pytest.raises(BadInput, match="limit of 2 MB"), open_text("/dev/zero"):
        pass


def test_the_library_is_loaded_only_to_read_a_file():
    code = "import sys, puntobanco.settings; sys.exit('chardet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
