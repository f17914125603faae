"""The client's files come from memory, and a crowd's pages give way to bets."""

import asyncio
import os

import pytest

from puntobanco.server.http import static, visits
from puntobanco.server.http.visits import Visits
from puntobanco.store.sql.workers import Overloaded
from tests.support.clients import refusal


def test_a_file_is_sent_packed_plain_in_part_or_not_again(serve):
    room = serve()
    client, url = room.client(), f"{room.url}/static/lib/net/socket.js"
    packed, plain = client.get(url), client.get(url, headers={"Accept-Encoding": "identity"})
    assert (packed.headers["content-encoding"], packed.text) == ("gzip", plain.text)
    assert int(packed.headers["content-length"]) < int(plain.headers["content-length"])
    assert plain.headers["content-type"] == "text/javascript; charset=utf-8"
    assert plain.headers["x-content-type-options"] == "nosniff"

    part = client.get(url, headers={"Range": "bytes=0-1"})
    assert (part.status_code, part.content) == (206, plain.content[:2])

    head = client.head(url)
    assert (head.content, head.headers["etag"]) == (b"", plain.headers["etag"])
    for etag, status in (plain.headers["etag"], 304), ('W/"older"', 200):
        assert client.get(url, headers={"If-None-Match": etag}).status_code == status
    for name in "lib", "lib/", "lib/net/socket.js/", "%2e%2e/__init__.py":
        assert refusal(client.get(f"{room.url}/static/{name}"))["code"] == "not_found"


def test_files_that_are_added_edited_or_removed_are_noticed(tmp_path, monkeypatch):
    monkeypatch.setattr(static, "_CHECK_SECONDS", 0)
    files, path = static.Files(tmp_path), tmp_path / "a.css"
    assert files.get("a.css") is None
    path.write_bytes(b"old")
    old = files.get("a.css")
    path.write_bytes(b"new")
    os.utime(path, ns=(0, old.modified + 10**9))
    new = files.get("a.css")
    assert (old.body, new.body, old.etag == new.etag) == (b"old", b"new", False)
    path.unlink()
    assert files.get("a.css") is None


def test_pages_start_in_order_and_past_a_bound_are_refused(monkeypatch):
    monkeypatch.setattr(visits, "MAX_WAITING", 3)
    gate, started = Visits(bets_waiting=lambda: 1), []

    async def visit(number):
        await gate.turn_for_page()
        started.append(number)

    async def crowd():
        waiting = asyncio.gather(*map(visit, range(3)))
        await asyncio.sleep(0)
        with pytest.raises(Overloaded):
            await visit("refused")
        await waiting
        await visit(3)

    asyncio.run(crowd())
    assert started == [0, 1, 2, 3]
