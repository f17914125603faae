"""The list of a round's winners, on the socket."""

import pytest

from puntobanco.store import winners
from tests.server.office.pages import Office
from tests.support.cards import PLAYER_WINS
from tests.support.clients import ok
from tests.support.clocks import StillClock
from tests.support.rooms import table

REAL = table("real", "dealer", betting_seconds=10) + table("solo", "solo")
NOBODY = {"round": None, "count": 0, "total": "0.00", "best": []}


def heard(socket):
    return socket.next("winners")["winners"]


def names(socket):
    return [each["name"] for each in heard(socket)["best"]]


def play(dealer, clock, *bets):
    """Player wins a round with these players' stakes on it."""
    dealer.open_round("real")
    for player, stakes in bets:
        player.bet("real", **stakes)
    clock.skip(10)
    return dealer.deal_cards("real", PLAYER_WINS)


@pytest.mark.databases
def test_the_best_ten_follow_the_settlement_and_stay_until_the_next(serve, monkeypatch):
    clock, reads, read = StillClock(), [], winners.of_round
    monkeypatch.setattr(winners, "of_round", lambda *args: reads.append(args) or read(*args))
    room = serve(REAL, clock=clock)
    dealer, hedger, loser = room.staff("supervisor"), room.guest(), room.guest()
    stakes = {room.guest(): stake for stake in (5, 6, 7, 8, 9, 10, 11, 12, 50, 50, 50, 90)}
    bets = [(player, {"player": str(stake)}) for player, stake in stakes.items()]
    bets += [(hedger, {"player": "10", "tie": "10"}), (loser, {"banker": "500"})]
    ranked = sorted(
        (-stake, player.me["id"], player.me["name"]) for player, stake in stakes.items()
    )
    with loser.socket() as socket:
        socket.send(type="follow", table="solo")
        socket.send(type="follow", table="real", glance=True)
        assert heard(socket) == NOBODY
        round = play(dealer, clock, *bets)
        listed = heard(socket)
        assert listed == {
            "round": round["id"],
            "count": 12,
            "total": "308.00",
            "best": [{"user": id, "name": n, "net": f"{-net}.00"} for net, id, n in ranked[:10]],
        }
        rounds = [message["round"] for message in socket.heard if message["type"] == "round"]
        assert (rounds[-1]["id"], rounds[-1]["phase"]) == (round["id"], "settled")

        dealer.open_round("real")
        later = loser.bet("real", banker="5")
        ok(loser.post("tables/real/chat", json={"text": "Again"}))
        with hedger.socket("real") as newcomer:
            assert heard(newcomer) == listed
        ok(dealer.post(f"rounds/{later['id']}/void", json={"reason": "Misdeal"}))
        assert (heard(socket), len(reads)) == (NOBODY, 1)

        round = play(dealer, clock)
        assert heard(socket) == NOBODY | {"round": round["id"]}
        dealer.open_round("real")
        ok(dealer.post(f"rounds/{round['id']}/void", json={"reason": "Misdeal"}))
        assert heard(socket) == NOBODY
    assert {message["table"] for message in socket.heard if message["type"] == "winners"} == {
        "real"
    }


@pytest.mark.databases
def test_a_change_to_a_winner_reaches_the_list_at_once(serve, database_url):
    clock = StillClock()
    room = serve(REAL, clock=clock)
    other = room if database_url.get_backend_name() == "sqlite" else serve(REAL, clock=clock)
    office = Office(room)
    ada, bo, cy, di = players = [room.guest(name) for name in ("Ada", "Bo", "Cy", "Di")]
    bets = [(player, {"player": str(40 - 10 * n)}) for n, player in enumerate(players)]
    play(office.api, clock, *bets)
    with other.guest().socket("real") as socket:
        assert names(socket) == ["Ada", "Bo", "Cy", "Di"]
        ok(ada.patch("me", json={"name": "Eve"}))
        assert names(socket) == ["Eve", "Bo", "Cy", "Di"]
        assert not ok(ada.patch("me", json={"show_wins": False}))["show_wins"]
        assert names(socket) == ["Bo", "Cy", "Di"]
        ok(office.api.put(f"users/{bo.me['id']}/mute", json={"muted": True}))
        assert names(socket) == ["Cy", "Di"]
        office.do(f"/players/{cy.me['id']}/suspension", suspended="on", reason="Rude")
        assert names(socket) == ["Di"]
        ok(di.post("me/absence", json={"absence": "time_out", "hours": 1}))
        left = heard(socket)
        assert (left["count"], left["total"], left["best"]) == (4, "100.00", [])
        ok(ada.patch("me", json={"show_wins": True}))
        assert names(socket) == ["Eve"]
