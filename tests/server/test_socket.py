"""The socket carries state: at once, when it changes, and never anything secret."""

import json
import re
import time
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from puntobanco.game.shoe import MAX_OFFERS
from puntobanco.model.user import User
from puntobanco.server.realtime import pacing
from puntobanco.server.realtime.game_reader import read_roads
from puntobanco.service.tables import change_table
from puntobanco.store.games import GAMES, SHOES
from tests.support.cards import PLAYER_WINS, SIX_CARDS
from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock, until
from tests.support.rooms import table

LIVE = table("live", "auto", betting_seconds=10, card_seconds=1)
SOLO = table("solo", "solo")


def cards_of(round):
    return round["player"]["cards"] + round["banker"]["cards"]


def test_a_round_unfolds_without_a_hidden_card_a_seed_or_anothers_slip(serve):
    clock = StillClock()
    room = serve(LIVE, stack=[SIX_CARDS], clock=clock)
    watcher, bettor = room.guest(), room.guest()
    with room.database.reading() as connection:
        game = GAMES.get(connection, "live:auto")
        secrets = [game.next_seed.hex(), SHOES.get(connection, game.shoe_id).server_seed.hex()]
    secrets += [bettor.me["id"], "13.37"]

    with watcher.socket("live") as socket:
        round = socket.next("round")["round"]
        bettor.bet("live", banker="10", big="13.37")
        totals = socket.next("totals", lambda m: m["totals"]["bets"]["banker"]["players"])
        assert totals["totals"]["bets"]["banker"] == {"players": 1, "amount": "10.00"}
        for shown in range(7):
            clock.skip(1 if shown else 10)
            socket.next(
                "round",
                lambda m, n=shown: (
                    m["round"]["phase"] == "dealing" and len(cards_of(m["round"])) == n
                ),
            )
            paths = (
                "tables",
                "tables/live",
                "tables/live/shoes",
                f"rounds/{round['id']}",
                f"shoes/{round['shoe']}",
            )
            said = json.dumps([socket.heard, *(ok(watcher.get(path)) for path in paths)])
            assert set(re.findall(r'"([2-9TJQKA][CDHS])"', said)) == {
                "AD",
                *SIX_CARDS.split()[:shown],
            }
            assert not any(secret in said for secret in secrets)
            assert '"winner": "banker"' not in said
        clock.skip(1)
        settled = socket.next("round")["round"]
        assert (settled["winner"], settled["bets"]) == ("banker", {})
        assert socket.next("roads")["roads"]["bead"][0]["player_pair"]


def test_a_second_tab_sees_the_same_chips_and_the_same_result(serve):
    guest = serve(SOLO, stack=[PLAYER_WINS]).guest()
    with guest.socket("solo") as tab:
        round = tab.next("round")["round"]
        ok(guest.slip(round, player="10"))
        me = tab.next("me", lambda m: m["slips"])
        assert (me["balance"], me["slips"][0]["bets"]["player"]["stake"]) == ("4990.00", "10.00")
        ok(guest.act(round, "deal"))
        ended, opened = tab.next("round")["round"], tab.next("round")["round"]
        assert (ended["id"], ended["winner"], opened["number"]) == (round["id"], "player", 2)
    with guest.socket() as later:
        me = later.next("me")
        assert (me["balance"], me["slips"][0]["bets"]["player"]["returned"]) == ("5010.00", "20.00")


def test_players_are_counted_once_each_and_a_glance_not_at_all(serve):
    room = serve(LIVE + SOLO)
    one, two = room.guest(), room.guest()

    def players():
        return ok(one.get("tables"))["tables"][0]["players"]

    with room.guest().socket() as lobby:
        for table_id in "live", "solo":
            lobby.send(type="follow", table=table_id, glance=True)
        assert lobby.next("table", lambda m: m["table"]["id"] == "solo")["table"]["shoe"] is None
        with one.socket("live"), one.socket("live"), two.socket("live") as leaving:
            lobby.next("totals", lambda m: m["totals"]["players"] == 2)
            leaving.send(type="unfollow", table="live")
            until(lambda: players() == 1)
        until(lambda: players() == 0)
        assert "chat" not in {message["type"] for message in lobby.heard}


def test_a_visit_wakes_a_resting_table_and_a_list_does_not(serve):
    clock = StillClock()
    guest = serve(
        table("live", "auto", betting_seconds=400, card_seconds=0, result_seconds=0), clock=clock
    ).guest()
    clock.skip(400)
    until(lambda: ok(guest.get("tables"))["tables"][0]["status"] == "resting")
    woken = guest.table("live")
    assert (woken["status"], woken["round"]["phase"], woken["round"]["number"]) == (
        "open",
        "betting",
        2,
    )


def test_a_waiting_solo_player_is_sent_the_tables_new_terms(serve):
    room = serve(SOLO)
    guest, staff = room.guest(), User("id", "name", 0)
    with guest.socket("solo") as socket:
        socket.next("round")
        with room.database.writing() as connection:
            change_table(connection, 0, staff, "solo", {"closed_bets": ["big"]}, None)
        socket.next("table", lambda m: m["table"]["terms"]["closed"] == {"big": "operator"})


def test_totals_go_out_at_most_once_a_second(serve):
    guest = serve(LIVE, clock=StillClock()).guest()
    round, started = guest.table("live")["round"], time.monotonic()
    with guest.socket("live") as socket:
        for stake in range(1, 21):
            ok(guest.slip(round, player=str(stake)))
        socket.next("totals", lambda m: m["totals"]["bets"]["player"]["amount"] == "20.00")
    sent = sum(message["type"] == "totals" for message in socket.heard)
    assert sent <= 1 + time.monotonic() - started


def test_totals_reach_a_crowd_a_few_at_a_time_and_each_listener_once(serve, monkeypatch):
    monkeypatch.setattr(pacing, "SEND_AT_ONCE", 2)
    room = serve(LIVE, clock=StillClock())
    guests = [room.guest() for _ in range(5)]
    with ExitStack() as stack:
        sockets = [stack.enter_context(guest.socket("live")) for guest in guests]
        for stake in "10.00", "20.00":
            ok(guests[0].slip(guests[0].table("live")["round"], player=stake))
            for socket in sockets:
                socket.next("totals", lambda m, s=stake: s in str(m["totals"]["bets"]["player"]))
    for socket in sockets:
        told = [str(message) for message in socket.heard if message["type"] == "totals"]
        assert len(told) == len(set(told))


def test_totals_say_when_the_next_shoe_has_all_its_seeds(serve):
    room = serve(LIVE, clock=StillClock())
    watcher = room.guest()
    seed = {"commitment": watcher.table("live")["shoe"]["next_commitment"], "client_seed": "x"}
    with watcher.socket("live") as socket:
        for _ in range(MAX_OFFERS):
            assert watcher.table("live")["totals"]["seeds_full"] is None
            ok(room.guest().put("tables/live/seed", json=seed))
        socket.next("totals", lambda m: m["totals"]["seeds_full"] == seed["commitment"])


def test_roads_that_grow_round_by_round_are_those_of_the_whole_shoe(serve):
    room = serve(SOLO)
    guest, supervisor, played = room.guest(), room.staff("supervisor"), []

    def expect_roads(through, rounds):
        with room.database.reading() as connection:
            whole = read_roads(connection, SHOES.get(connection, played[0]["shoe"]))
        assert (whole.through, len(whole.bead)) == (through, rounds)
        socket.next("roads", lambda m: m["roads"] == whole.model_dump(mode="json"))

    with guest.socket("solo") as socket:
        for number in range(1, 13):
            played.append(guest.play("solo", banker="5"))
            expect_roads(number, rounds=number - (number > 6))
            if number == 6:
                ok(supervisor.post(f"rounds/{played[2]['id']}/void", json={"reason": "Test"}))
                expect_roads(number, rounds=5)


def test_chat_is_plain_limited_and_can_be_muted(serve):
    room = serve(LIVE + SOLO)
    talker, dealer = room.guest(), room.staff("dealer")

    def say(client, text, table="live"):
        return client.post(f"tables/{table}/chat", json={"text": text})

    with room.guest().socket("live") as socket:
        ok(say(talker, " <b>γεια</b> "))
        ok(say(dealer, "Welcome"))
        lines = socket.next("chat", lambda m: len(m["chat"]) == 2)["chat"]
        assert [(line["text"], line["staff"]) for line in lines] == [
            ("<b>γεια</b>", False),
            ("Welcome", True),
        ]
        for text in " ", "x" * 201, "two\nlines", "\u202eflipped":
            assert refusal(say(talker, text))["code"] == "invalid_request"
        talker.table("solo")
        assert refusal(say(talker, "hello", "solo"))["code"] == "wrong_mode"
        ok(dealer.put(f"users/{talker.me['id']}/mute", json={"muted": True}))
        assert [line["text"] for line in socket.next("chat")["chat"]] == ["Welcome"]
        assert refusal(say(talker, "still here"))["code"] == "muted"
    assert 429 in (say(dealer, "again").status_code for _ in range(50))


def test_requests_that_arrive_together_each_get_their_reply_in_order(serve):
    with serve(SOLO).guest().socket() as socket:
        socket.next("me")
        for _ in range(150):
            socket.send(type="ping")
            socket.send(type="ping")
            socket.send(type="follow", table="none")
        replies = [socket.next(("pong", "error"))["type"] for _ in range(450)]
    assert replies == ["pong", "pong", "error"] * 150


def test_a_socket_closes_when_its_session_ends(serve):
    guest = serve(SOLO).guest()
    with guest.socket() as socket:
        socket.next("me")
        ok(guest.delete("sessions/current"))
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.next("me")
