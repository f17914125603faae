"""Whole rounds over HTTP, shaped as the API promises."""

import csv
import hashlib
import io
import re

import pytest

from puntobanco import deal_shoe, shuffle
from tests.support.cards import BANKER_WINS, PLAYER_WINS, SIX_CARDS, TIE_ON_7
from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock, until
from tests.support.rooms import table

SOLO = table("solo", "solo")


def test_the_default_room(serve):
    room = serve()
    tables = {each["id"]: each for each in ok(room.client().get("tables"))["tables"]}
    assert list(tables) == [
        *("solo-1", "solo-5", "solo-25", "live-1", "live-5", "live-25"),
        *("dealer-5", "progressive-5", "no-commission-5"),
    ]
    assert tables["live-25"]["limits"]["player"] == {"min": "25.00", "max": "1000.00"}
    assert tables["live-5"]["limits"]["tie"] == {
        "min": "5.00",
        "max": "60.00",
        "min_beside_hand": "1.00",
    }
    assert tables["progressive-5"]["limits"]["jackpot"] == {"min": "1.00", "max": "1.00"}
    assert tables["progressive-5"]["meter"] == "50000.00"
    assert [tables[id]["status"] for id in ("solo-1", "live-1", "dealer-5")] == [
        "open",
        "open",
        "no_dealer",
    ]
    guest = room.guest()
    assert guest.balance == "5000.00"
    assert [guest.table(id)["terms"]["edge_guard"] for id in ("live-5", "live-25")] == [False, True]
    assert len(guest.table("solo-1")["open_bets"]) == 19
    assert ok(guest.get(f"{room.url}/healthz")) == {"status": "ok"}


def test_a_solo_round(serve):
    guest = serve(SOLO, stack=["2C 2S 3D 2H KH"]).guest()
    opened = guest.table("solo")["round"]
    placed = ok(guest.slip(opened, player="10", tie="1.5", revision=0))
    assert placed["bets"]["player"] == {
        "stake": "10.00",
        "confirmed": "0.00",
        "returned": None,
        "lacks": "0.00",
    }
    assert (placed["winner"], placed["player"]["cards"], guest.balance) == (None, [], "4988.50")

    settled = ok(guest.act(opened, "deal", revision=1))
    assert settled["player"] == {"cards": ["2C", "3D", "KH"], "total": 5}
    assert settled["banker"] == {"cards": ["2S", "2H"], "total": 4}
    assert (settled["phase"], settled["winner"], settled["closes_at"]) == (
        "settled",
        "player",
        None,
    )
    assert {bet: each["returned"] for bet, each in settled["bets"].items()} == {
        "player": "20.00",
        "tie": "0.00",
    }
    assert settled["draws"][1] == {
        "side": "banker",
        "total": 4,
        "draws": False,
        "reason": "third_card",
        "against": 0,
    }
    assert guest.balance == settled["balance"] == "5008.50"
    assert ok(guest.act(opened, "deal", revision=1)) == settled == guest.round(opened["id"])

    after = guest.table("solo")
    assert (after["round"]["number"], after["round"]["phase"]) == (2, "betting")
    assert after["last_round"] == settled
    assert after["last_bet"] == {"player": "10.00", "tie": "1.50"}
    assert after["roads"]["big"] == [{"column": 0, "row": 0, "winner": "player", "ties": 0}]


def test_a_live_round_is_paid_while_its_players_are_away(serve):
    clock = StillClock()
    live = table("live", "auto", betting_seconds=1, card_seconds=0, result_seconds=60)
    room = serve(live, stack=[SIX_CARDS], clock=clock)
    winner, loser = room.guest(), room.guest()
    round = winner.bet("live", banker="10")
    assert re.fullmatch(r"2027-01-01T00:00:01\.0+Z", round["closes_at"])
    ok(loser.slip(round, player="25"))
    clock.skip(1)
    assert refusal(winner.slip(round, banker="20"))["code"] == "betting_closed"
    until(lambda: winner.balance == "5009.50")
    assert loser.balance == "4975.00"
    assert list(loser.round(round["id"])["bets"]) == ["player"]


def test_a_finished_shoe_proves_its_order(serve):
    guest = serve(table("solo", "solo", behind_cut=380)).guest()
    shoe = guest.table("solo")["shoe"]
    ok(
        guest.put(
            "tables/solo/seed", json={"commitment": shoe["commitment"], "client_seed": "τύχη"}
        )
    )
    assert guest.table("solo")["offers"] == {shoe["commitment"]: "τύχη"}
    while guest.table("solo")["shoe"]["id"] == shoe["id"]:
        assert ok(guest.get(f"shoes/{shoe['id']}"))["server_seed"] is None
        guest.play("solo", banker="5")

    saved = ok(guest.get(f"shoes/{shoe['id']}"))
    seed = bytes.fromhex(saved["server_seed"])
    assert hashlib.sha256(seed).hexdigest() == shoe["commitment"]
    cards = shuffle(seed, "τύχη")
    for round, coup in zip(saved["rounds"], deal_shoe(cards), strict=False):
        assert round["player"]["cards"] == str(coup.player).split()
        assert round["banker"]["cards"] == str(coup.banker).split()
        assert cards[round["offset"]] == coup.cards[0]
    assert [r["cut_card"] for r in saved["rounds"]] == [False] * (len(saved["rounds"]) - 1) + [True]

    following = guest.table("solo")["shoe"]
    assert (following["commitment"], following["client_seed"]) == (shoe["next_commitment"], None)
    listed = ok(guest.get("tables/solo/shoes"))["shoes"]
    assert [each["id"] for each in listed] == [following["id"], shoe["id"]]
    assert (
        ok(guest.get("tables/solo/shoes", params={"before": following["id"]}))["shoes"]
        == listed[1:]
    )


def test_history_is_paged_and_downloads_with_text_as_text(serve):
    room = serve(SOLO, stack=[PLAYER_WINS, BANKER_WINS, TIE_ON_7])
    guest = room.guest()
    ids = [guest.play("solo", player="10")["id"] for _ in range(3)]
    ok(room.staff("supervisor").post(f"rounds/{ids[2]}/void", json={"reason": "=1+1;=2"}))
    ok(guest.slip(guest.table("solo")["round"], banker="5"))

    first = ok(guest.get("rounds", params={"limit": 2}))["rounds"]
    rest = ok(guest.get("rounds", params={"before": first[-1]["id"]}))["rounds"]
    assert [each["id"] for each in first + rest] == ids[::-1]
    assert [each["balance"] for each in first + rest] == ["5000.00", "5000.00", "5010.00"]

    rows = list(csv.DictReader(io.StringIO(guest.get("rounds.csv").content.decode("utf-8-sig"))))
    assert [(row["winner"], row["returned"]) for row in rows] == [
        ("void", "10.00"),
        ("banker", "0.00"),
        ("player", "20.00"),
    ]
    assert (rows[0]["void_reason"], rows[2]["player"], rows[2]["bets"]) == (
        "'=1+1;'=2",
        "9C KH",
        "player=10.00",
    )


def test_a_solo_game_is_seen_only_by_its_player_and_staff(serve):
    room = serve(SOLO)
    owner, other, dealer = room.guest(), room.guest(), room.staff("dealer")
    round = owner.play("solo", player="10")
    for path in f"rounds/{round['id']}", f"shoes/{round['shoe']}":
        assert refusal(other.get(path))["code"] == "not_found"
        assert "10.00" not in dealer.get(path).raise_for_status().text
    assert other.table("solo")["shoe"]["id"] != round["shoe"]
    assert refusal(other.slip(owner.table("solo")["round"], player="10"))["code"] == "not_found"


def test_odds_follow_the_cards_that_were_shown(serve):
    guest = serve(SOLO, stack=[PLAYER_WINS]).guest()
    full = ok(guest.get("tables/solo/odds"))
    assert (full["unseen"], 1 - full["bets"]["banker"]["rtp"]) == (
        416,
        pytest.approx(0.010579, abs=5e-7),
    )
    guest.play("solo", player="10")
    later = ok(guest.get("tables/solo/odds"))
    assert later["unseen"] == 416 - 1 - 4
    assert later["bets"]["banker"]["rtp"] != full["bets"]["banker"]["rtp"]


def test_openapi_describes_every_route_of_the_api(serve):
    room = serve(SOLO)
    paths = ok(room.client().get("openapi.json"))["paths"]
    for path in "guests", "sessions", "me", "tables/{table}/slip", "rounds/{id}/void", "shoes/{id}":
        assert f"/api/v1/{path}" in paths
    assert room.client().get(f"{room.url}/docs").status_code == 404
