"""Nothing on the table is cut off or covered, in any phase, language or size, with large sums."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, SIZES, misfits
from tests.browser.table import SLOW, close_betting, sit
from tests.support.cards import METER_WIN, SIX_CARDS
from tests.support.clients import ok
from tests.support.clocks import RunningClock, until
from tests.support.rooms import table

LOCALES = "en-GB", "el-GR", "ar-EG"
RICH = '[guests]\nper_minute = 0\nstarting_balance = "2500000"\n'
HIGH = {"min": "25", "max": "50000", "tie_max": "5000", "side_min": "1", "side_max": "1000"}
NAMES = "Κωνσταντίνος Παπαδόπουλο", "عبد الرحمن الهاشمي", "Mei", "Siobhán O'Connor-Smith"
TIE_WITH_PAIRS = "2C 2S 2C 2H 2D 2D"


class Screens:
    """One player's table, open in every language."""

    def __init__(self, visit, room, table, player):
        self.seats = [sit(visit, room, table, player, locale=locale) for locale in LOCALES]
        self.found = []

    def click(self, selector):
        for seat in self.seats:
            seat.page.locator(selector).click()

    def check(self, phase, ready, prepare=lambda: None):
        """Measures at every size, once the selector `ready` is on the page."""
        for locale, seat in zip(LOCALES, self.seats, strict=True):
            prepare()
            expect(seat.page.locator(ready).first).to_be_attached()
            for size in SIZES:
                seat.page.set_viewport_size(size)
                self.found += [
                    f"{phase}, {locale}, {size['width']}: {fault}" for fault in misfits(seat.page)
                ]


def on_every_spot(player, table):
    limits = player.table(table)["limits"]
    return {bet: limits[bet]["max"] for bet in limits}


def test_a_shared_table_in_every_phase(serve, visit):
    times = SLOW | {"card_seconds": 100, "betting_seconds": 600}
    # The cut card comes out in the second round.
    keys = {"variant": "push-seven", "auto_confirm": False, "behind_cut": 405}
    settings = RICH + table("live", "auto", HIGH, **times, **keys)
    room = serve(settings, stack=[SIX_CARDS, SIX_CARDS], clock=RunningClock())
    clock, player = room.sources.now, room.guest()
    crowd = [room.guest(name) for name in NAMES]
    for index, guest in enumerate(crowd):
        guest.bet("live", banker=str(50_000 - 9000 * index), player="12345", dragon_7="1000")
    screens = Screens(visit, room, "live", player)
    screens.check("arriving", ".name-form:not([hidden])")

    ok(player.patch("me", json={"name": "Μαργαρίτα Χατζηγεωργίου"}))
    player.bet("live", **on_every_spot(player, "live") | {"player": "1234.50"})

    def chat():
        for guest in crowd:
            ok(guest.post("tables/live/chat", json={"text": "Banker again, surely! " * 8}))

    screens.check("betting", ".chatter p", chat)
    screens.click(".tray-button")
    screens.check("tray", ".tray:not([hidden])")
    screens.click(".tray-button")
    screens.click(".scoreboard > button")
    screens.check("half sheet", ".sheet .road")
    screens.click(".sheet > header button")
    screens.click(".table-limits")
    screens.check("full sheet", ".sheet table")
    screens.click(".sheet > header button")

    close_betting(room, "live")
    deal_until(room, player, lambda round: len(round["player"]["cards"]) == 3)
    screens.check("dealing", '[data-place="player-2"][data-card]')
    deal_until(room, player, lambda round: round["winner"])
    screens.check("result", ".winners-line li")

    clock.skip(100)
    screens.check("next round", "[data-roads-on-felt]")
    close_betting(room, "live")
    deal_until(room, player, lambda round: round["winner"])
    clock.skip(100)
    screens.check("shuffling", "[data-shuffling]")

    clock.skip(100)
    supervisor, round = room.staff("supervisor"), player.bet("live", banker="50000")
    reason = {"reason": "The shoe was knocked over while the dealer changed"}
    ok(supervisor.post(f"rounds/{round['id']}/void", json=reason))
    screens.check("void", '.call[data-tone="void"]')
    ok(supervisor.put("tables/live/pause", json={"paused": True}))
    clock.skip(100)
    screens.check("paused", ".call:not([data-tone])")
    assert screens.found == []


def deal_until(room, player, is_far_enough):
    round = player.wait_for("live", "dealing")
    while not is_far_enough(round):
        room.sources.now.skip(100)
        version = round["version"]
        round = until(lambda v=version: (r := player.table("live")["round"])["version"] > v and r)


@pytest.mark.parametrize(
    ("variant", "cards"),
    [("progressive", METER_WIN), ("bonus", TIE_WITH_PAIRS)],
)
def test_a_solo_table_with_chips_on_every_spot(serve, visit, variant, cards):
    room = serve(RICH + table("solo", "solo", HIGH, variant=variant), stack=[cards])
    player = room.guest()
    stakes = on_every_spot(player, "solo")
    ok(player.slip(player.wait_for("solo", "betting"), **stakes))
    screens = Screens(visit, room, "solo", player)
    screens.check("betting", '[data-bet="banker"][data-stake]')
    ok(player.act(player.wait_for("solo", "betting"), "deal"))
    screens.check("result", ".call[data-tone]")
    assert screens.found == []


def test_the_measure_finds_what_is_cut_off_or_covered(serve, visit):
    page = sit(visit, serve(table("solo", "solo")), "solo", size=PHONE).wait_until_open().page
    page.locator('[data-bet="tie"] .spot-pays').evaluate("(e) => (e.style.marginTop = '-1em')")
    page.locator(".balance").evaluate("(e) => (e.style.translate = '-2em')")
    assert {'"Tie" meets "8:1"', '"$5,000.00" leaves <table>'} <= set(misfits(page))
