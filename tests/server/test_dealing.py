"""A dealer's round over HTTP, as a card reader would drive it."""

from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock
from tests.support.rooms import table


def test_a_round_is_bet_dealt_corrected_paid_and_voided(serve):
    clock = StillClock()
    room = serve(table("real", "dealer", betting_seconds=10), clock=clock)
    guest, dealer, supervisor = room.guest(), room.staff("dealer", "Ana"), room.staff("supervisor")
    empty = guest.table("real")
    assert (empty["status"], empty["round"], empty["shoe"]) == ("no_dealer", None, None)

    started = ok(dealer.post("tables/real/shoe", json={"ends": None, "burn_card": "7h"}))
    assert (started["dealer"], started["shoe"]["burn_card"], started["shoe"]["discarded"]) == (
        "Ana",
        "7H",
        7,
    )
    round = ok(dealer.post("tables/real/open"))
    guest.bet("real", banker="10")
    assert refusal(dealer.slip(round, banker="10"))["code"] == "staff_cannot_bet"
    clock.skip(10)

    assert refusal(dealer.act(round, "cards", card="1X"))["code"] == "invalid_card"
    for revision, card in enumerate(["10c", "9♠", "2D", "AH"]):
        entered = ok(dealer.act(round, "cards", card=card, revision=revision))
    assert (entered["next"], entered["can_take_back"]) == ("player", "AH")
    ok(dealer.act(round, "take-back", revision=4))
    assert refusal(dealer.act(round, "cards", card="AH", revision=3))["code"] == "stale"
    ok(dealer.act(round, "cards", card="KH", revision=5))
    seen = guest.round(round["id"])
    assert (seen["phase"], seen["winner"], seen["taken_back"]) == ("dealing", None, ["AH"])

    assert ok(dealer.act(round, "cut", revision=6))["cut_card"]
    assert ok(dealer.act(round, "result", revision=7))["winner"] == "banker"
    assert (guest.balance, guest.table("real")["shuffling"]) == ("5009.50", True)

    void = f"rounds/{round['id']}/void"
    assert refusal(dealer.post(void, json={"reason": "Misdeal"}))["code"] == "forbidden"
    assert refusal(supervisor.post(void, json={"reason": " "}))["code"] == "invalid_request"
    ok(supervisor.post(void, json={"reason": "Misdeal"}))
    (voided,) = ok(guest.get("rounds"))["rounds"]
    assert (voided["phase"], voided["winner"], voided["void_reason"]) == ("void", None, "Misdeal")
    assert (voided["bets"]["banker"]["returned"], voided["reversed"]) == ("10.00", "9.50")
    assert (guest.balance, guest.table("real")["roads"]["bead"]) == ("5000.00", [])


def test_the_odds_and_the_shoes_record_follow_cards_exposed_outside_a_round(serve):
    clock = StillClock()
    room = serve(table("real", "dealer", betting_seconds=10), clock=clock)
    dealer = room.staff("dealer")
    shoe = ok(dealer.post("tables/real/shoe", json={"burn_card": "7h"}))["shoe"]

    def unseen():
        return ok(dealer.get("tables/real/odds"))["unseen"]

    listed = {"shoe": shoe["id"], "cards": ["5h"], "revision": shoe["revision"]}
    shoe = ok(dealer.put("tables/real/shoe/exposed", json=listed))["shoe"]
    assert (shoe["exposed"], shoe["cards_left"], unseen()) == (["5H"], 407, 414)
    round = ok(dealer.post("tables/real/open"))
    assert unseen() == 414
    clock.skip(10)
    assert dealer.deal_cards("real", "2C 9D 3H KS")["can_take_back"] is None
    assert ok(dealer.act(round, "cards", card="QS", exposed=True))["can_take_back"] == "QS"
    assert unseen() == 409
    ok(dealer.act(round, "take-back"))
    saved = ok(dealer.get(f"shoes/{shoe['id']}"))
    assert [(r["offset"], r["exposed"], r["taken_back"]) for r in saved["rounds"]] == [
        (8, ["5H"], ["QS"])
    ]
    assert (saved["exposed"], saved["cards_left"], unseen()) == ([], 403, 410)
