"""A client that asks for lean messages learns as much from fewer. Others get what they did."""

import asyncio
import json
from contextlib import contextmanager
from dataclasses import replace

from puntobanco.server.realtime import account_feed
from puntobanco.server.realtime.outbox import Outbox
from puntobanco.service.accounts import players
from puntobanco.store.chat import SHOWN
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok
from tests.support.clocks import StillClock
from tests.support.rooms import table

LIVE = table("live", "auto", betting_seconds=10)


@contextmanager
def lean_socket(client, *tables):
    with client.socket() as socket:
        socket.send(type="lean")
        socket.next("me")
        for id in tables:
            socket.send(type="follow", table=id)
        yield socket


def heard(socket, kind):
    return [message for message in socket.heard if message["type"] == kind]


def texts(message):
    return [line["text"] for line in message["chat"]]


def test_an_answer_stands_for_me_only_on_the_lean_socket_that_sent_the_slip(serve):
    room = serve(LIVE, stack=[BANKER_WINS], clock=StillClock())
    player = room.guest()
    round = player.table("live")["round"]
    with lean_socket(player) as lean, player.socket() as plain:
        plain.next("me")
        answer, me = lean.slip(round, banker="10"), plain.next("me")
        assert answer["account"] == {name: me[name] for name in ("balance", "owed", "revision")}
        assert (me["balance"], me["slips"][0].items() <= answer.items()) == ("4990.00", True)

        assert plain.slip(round, banker="20")["account"] is None
        for socket in plain, lean:
            assert socket.next("me")["balance"] == "4980.00"
        room.run_until(lambda: player.balance == "5019.00")
        lean.next("me", lambda message: message["balance"] == "5019.00")


def test_an_answer_does_not_stand_for_a_change_that_was_never_sent(serve, monkeypatch):
    monkeypatch.setattr(account_feed, "_POLL_SECONDS", 600)
    room = serve(LIVE, clock=StillClock())
    player = room.guest()
    round = player.table("live")["round"]
    with lean_socket(player) as socket:
        # Another server would change the account in this way, with no notice to this one.
        with room.database.writing() as connection:
            players.change_user(connection, player.me["id"], lambda user: replace(user, name="Ada"))
        assert socket.slip(round, banker="10")["account"] is None
        assert socket.next("me", lambda message: message["slips"])["name"] == "Ada"


def test_chat_comes_line_by_line_and_whole_after_a_mute(serve):
    room = serve(LIVE, clock=StillClock())
    talker, dealer = room.guest(), room.staff("dealer")
    ok(dealer.post("tables/live/chat", json={"text": "Welcome"}))
    with lean_socket(room.guest(), "live") as lean, room.guest().socket("live") as plain:
        for socket in lean, plain:
            assert texts(socket.next("chat")) == ["Welcome"]
        ok(talker.post("tables/live/chat", json={"text": "Hello"}))
        assert texts(lean.next("chat_added")) == ["Hello"]
        assert texts(plain.next("chat")) == ["Welcome", "Hello"]
        ok(dealer.put(f"users/{talker.me['id']}/mute", json={"muted": True}))
        for socket in lean, plain:
            assert texts(socket.next("chat")) == ["Welcome"]
    assert (plain.bundles, heard(plain, "chat_added")) == (0, [])


def test_the_added_lines_of_a_lively_chat_make_up_the_whole(serve):
    room, said = serve(LIVE, clock=StillClock()), [f"Line {n}" for n in range(SHOWN + 15)]
    talkers = [room.guest() for _ in range(len(said) // 5)]
    with lean_socket(room.guest(), "live") as socket:
        socket.next("chat")
        for number, text in enumerate(said):
            ok(talkers[number // 5].post("tables/live/chat", json={"text": text}))
        shown = []
        while shown[-1:] != said[-1:]:
            message = socket.next(("chat", "chat_added"))
            shown = (shown if message["type"] == "chat_added" else []) + texts(message)
    assert shown[-SHOWN:] == said[-SHOWN:]


def test_what_waits_goes_out_together_and_an_answer_alone_in_its_turn():
    class Recorder(list):
        async def send(self, event):
            self.append(json.loads(event["text"]))

        async def close(self, code):
            self.append(code)

    def written(lean):
        outbox, socket = Outbox(session=None), Recorder()
        outbox.lean = lean
        for kind, text in ("round", '"old"'), ("table", '"table"'), ("round", '"new"'):
            outbox.offer("live", kind, text)
        for id in "12":
            outbox.promise_answer()
            outbox.answer(id)
        outbox.offer("", "me", '"me"')
        outbox.close(1013)
        asyncio.run(outbox.write(socket))
        return socket

    assert written(lean=False) == ["table", "new", 1, 2, "me", 1013]
    together = {"type": "several", "messages": ["table", "new"]}
    assert written(lean=True) == [together, 1, 2, "me", 1013]
