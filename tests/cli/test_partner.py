"""`puntobanco partner`, beside a room that is running."""

import json
from pathlib import Path

from tests.support.clients import ok


def test_a_key_is_shown_once_stored_hashed_replaced_and_revoked(run, serve, tmp_path):
    def partner(*words):
        return run("partner", *words, "--data", tmp_path)

    def status(key):
        return room.client(key).get("partner/results").status_code

    added = json.loads(partner("add", "Club", "--origin", "http://localhost:9000/", "--json")[1])
    room, key = serve(), added.pop("key")
    assert (added, status(key)) == ({"name": "Club"}, 200)
    ok(room.client(key).post("partner/launches", json={"player": "ann"}))
    assert not any(key.encode() in file.read_bytes() for file in Path(tmp_path).glob("*.db*"))

    for words, cause in {
        ("add", "club", "--origin", "https://a.example"): "already a partner called 'club'",
        ("add", "Other"): "--origin",
        ("add", " ", "--origin", "https://a.example"): "1 to 60 characters",
        ("add", "Other", "--origin", "https://a.example; script-src *"): "is not an origin",
        ("add", "Other", "--origin", "https://me@a.example"): "is not an origin",
        ("revoke", "Other"): "no partner called 'Other'; the room has 'Club'",
    }.items():
        code, printed = partner(*words)
        assert (code, cause in printed, printed.count("\n")) == (2, True, 1), printed

    new = partner("replace-key", "club")[1].split()[-1]
    assert (status(key), status(new)) == (401, 200)
    assert partner("revoke", "Club")[0] == 0
    assert status(new) == 401
