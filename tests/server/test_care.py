"""Loss limits and time away, enforced across tables."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.cards import BANKER_WINS, PLAYER_WINS
from tests.support.clients import ok, refusal
from tests.support.clocks import StillClock, until
from tests.support.rooms import table

HOUR = 3600
TABLES = (
    table("a", "solo")
    + table("b", "solo")
    + table("live", "auto", card_seconds=0, result_seconds=60)
)


@pytest.fixture
def clock():
    return StillClock()


@pytest.fixture
def guest(serve, clock):
    return serve(TABLES, stack=[BANKER_WINS, PLAYER_WINS, BANKER_WINS], clock=clock).guest()


def limit(guest, **limits):
    return ok(guest.patch("me/care", json={"limits": limits}))["limits"]


def place(guest, table, **stakes):
    return guest.slip(guest.table(table)["round"], **stakes)


def test_a_loss_limit_counts_net_losses_and_open_stakes_at_every_table(guest):
    limit(guest, day="100")
    guest.play("a", player="50")
    guest.play("a", player="20")
    ok(place(guest, "live", player="40"))
    refused = refusal(place(guest, "b", player="30.01"))
    assert (refused["code"], refused["period"], refused["available"]) == (
        "loss_limit",
        "day",
        "30.00",
    )
    ok(place(guest, "b", player="30"))
    assert ok(guest.get("me/care"))["limits"]["day"]["used"] == "100.00"
    assert ok(guest.get("me/results")) == {
        "rounds": 2,
        "staked": "70.00",
        "returned": "40.00",
        "tournaments": "0.00",
        "net": "-30.00",
        "revision": guest.me["revision"],
    }

    limit(guest, day="10")
    ok(place(guest, "b", player="5"))


def test_chips_placed_before_a_tighter_limit_are_not_played(guest, clock):
    solo = ok(place(guest, "a", player="500"))
    live = ok(place(guest, "live", player="30"))
    limit(guest, day="20")
    assert refusal(guest.slip(solo, banker="500"))["code"] == "loss_limit"
    assert refusal(guest.act(solo, "deal"))["code"] == "loss_limit"
    ok(guest.slip(solo, player="20"))
    clock.skip(15)
    assert until(lambda: guest.round(live["id"])["handed_back"])["player"]["amount"] == "30.00"
    ok(guest.act(solo, "deal"))


def test_racing_tabs_cannot_pass_a_loss_limit(guest):
    limit(guest, week="100")
    rounds = [guest.table(table)["round"] for table in ("a", "b", "live")]
    with ThreadPoolExecutor(3) as threads:
        answers = list(threads.map(lambda round: guest.slip(round, player="60"), rounds))
    assert (sorted(answer.status_code for answer in answers), guest.balance) == (
        [200, 403, 403],
        "4940.00",
    )


@pytest.mark.parametrize(("period", "days"), [("day", 1), ("week", 7), ("month", 30)])
def test_a_loss_stops_counting_when_its_period_has_passed(guest, clock, period, days):
    limit(guest, **{period: "50"})
    guest.play("a", player="50")
    clock.skip(days * 24 * HOUR)
    assert refusal(place(guest, "a", player="5"))["period"] == period
    clock.skip(1)
    ok(place(guest, "a", player="50"))


@pytest.mark.parametrize("looser", ["200", None])
def test_a_looser_limit_waits_24_hours(guest, clock, looser):
    limit(guest, day="50")
    waiting = limit(guest, day=looser)["day"]
    assert (waiting["amount"], waiting["changes_at"][:10]) == ("50.00", "2027-01-02")
    clock.skip(24 * HOUR - 1)
    assert limit(guest, day=looser)["day"] == waiting
    assert refusal(place(guest, "a", player="60"))["code"] == "loss_limit"
    clock.skip(1)
    ok(place(guest, "a", player="60"))


def test_a_tighter_limit_applies_at_once_and_cancels_a_looser_one(guest, clock):
    for amount in "50", "200", "20":
        limit(guest, day=amount)
    clock.skip(48 * HOUR)
    assert refusal(place(guest, "a", player="21"))["limit"] == "20.00"


@pytest.mark.parametrize("absence", ["time_out", "self_exclusion"])
def test_time_away_returns_unconfirmed_chips_and_cannot_be_cut_short(guest, clock, absence):
    ok(place(guest, "a", player="100"))
    guest.bet("live", banker="10")
    ok(place(guest, "live", banker="30", tie="5"))
    away = ok(guest.post("me/absence", json={"absence": absence, "hours": 48}))
    assert guest.balance == "4990.00"
    assert ok(guest.post("me/absence", json={"absence": "time_out", "hours": 1})) == away

    clock.skip(15)
    until(lambda: guest.balance == "5009.50")
    clock.skip(48 * HOUR - 16)
    refused = refusal(place(guest, "b", player="5"))
    assert (refused["code"], refused["until"]) == ("timed_out", away["away_until"])
    clock.skip(1)
    ok(place(guest, "b", player="5"))


def test_a_reminder_is_kept_until_it_is_removed(guest):
    ok(guest.patch("me/care", json={"reminder_minutes": 30}))
    limit(guest, day="50")
    assert guest.me["reminder_minutes"] == 30
    assert ok(guest.patch("me/care", json={"reminder_minutes": None}))["reminder_minutes"] is None
