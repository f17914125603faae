"""The sheet that lists the room's tables beside a table."""

import json

from playwright.sync_api import expect

from tests.browser.sheets import assert_sound, press
from tests.browser.table import SLOW, close_betting, sit
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok
from tests.support.clocks import RunningClock
from tests.support.rooms import table


def test_the_drawer_watches_other_tables_while_it_is_open(serve, visit):
    settings = [
        table("solo", "solo"),
        table("here", "auto", **SLOW | {"betting_seconds": 900}),
        table("other", "auto", "25-1000", **SLOW),
    ]
    room = serve("".join(settings), stack=[BANKER_WINS], clock=RunningClock())
    player, sent = room.guest(), []
    player.bet("other", banker="40")
    ok(player.slip(player.wait_for("solo", "betting"), tie="5"))

    def record(page):
        page.on("websocket", lambda ws: ws.on("framesent", lambda t: sent.append(json.loads(t))))

    seat = sit(visit, room, "here#tables", player, prepare=record).wait_until_open()
    drawer = seat.page.get_by_role("dialog", name="Tables")
    here, other, solo = (drawer.locator(f'[data-table="{id}"]') for id in ("here", "other", "solo"))
    expect(here).to_contain_text("You are here")
    expect(other).to_contain_text("Your chips: $40")
    expect(solo).to_contain_text("Your chips: $5")
    expect(other.get_by_role("timer")).to_be_visible()
    multi = drawer.get_by_role("link", name="Several tables at once")
    expect(multi).to_have_attribute("href", "/multi/here")
    expect(other.get_by_role("link")).to_have_attribute("href", "/table/other")
    assert_sound(seat.page)

    close_betting(room, "other")
    expect(other).to_contain_text("Banker wins, 9 to 5")
    expect(other.get_by_role("img", name="Big road, latest: Banker")).to_be_visible()
    expect(other).not_to_contain_text("Your chips")

    press(drawer, "Close")
    seat.place("player", 5)
    requests = [(each["type"], each["table"], each.get("glance")) for each in sent if len(each) > 1]
    assert requests == [
        ("follow", "here", False),
        ("follow", "other", True),
        ("unfollow", "other", None),
        ("slip", "here", None),
    ]
