"""The TV page."""

import pytest
from playwright.sync_api import expect

from puntobanco.service.room_values import STANDINGS_SINCE
from puntobanco.store.tables import set_room_value
from tests.browser.console import TABLE, dealer_room
from tests.browser.support import axe_findings
from tests.browser.table import close_betting
from tests.support.cards import BANKER_WINS
from tests.support.clocks import RunningClock


def test_the_tv_follows_a_round_and_shows_standings_once_they_are_on(visit, serve):
    settings = dealer_room('variant = "progressive"', '[room]\npublic_url = "http://club.test"')
    room = serve(settings, clock=RunningClock())
    dealer, player = room.staff("dealer"), room.guest()
    tv = visit(f"{room.url}/display")
    tv.get_by_role("link", name="Progressive Baccarat").click()
    call = tv.locator(".tv-call h2")
    expect(call).to_have_text("No dealer")
    expect(tv.get_by_role("img", name="QR code for http://club.test")).to_be_visible()
    expect(tv.locator(".tv-limits dd")).to_have_text(["$5–$500", "$5–$60", "$1–$60"])

    dealer.open_round(TABLE)
    expect(tv.get_by_role("timer")).to_be_visible()
    player.bet(TABLE, banker="100", jackpot="1")
    close_betting(room, TABLE)
    dealer.deal_cards(TABLE, BANKER_WINS)
    expect(call).to_have_text("Banker wins, 9 to 5")
    expect(tv.locator('[data-card="up"]')).to_have_count(4)
    expect(tv.locator(".road-bead .road-mark")).to_have_count(1)
    expect(tv.locator(".tv-meter")).to_contain_text("$50,000.05")
    expect(tv.locator(".tv-standings")).to_be_hidden()
    assert dealer.table(TABLE)["totals"]["players"] == 0

    with room.database.writing() as connection:
        set_room_value(connection, STANDINGS_SINCE, 1)
    tv.reload()
    expect(tv.locator(".tv-standings li")).to_have_text([f"1{player.me['name']}+$96"])
    assert axe_findings(tv) == []


@pytest.mark.parametrize(("language", "call"), [("el", "Ποντάρετε"), ("ar", "ضعوا رهاناتكم")])
def test_an_automatic_table_in_a_private_room(visit, serve, language, call):
    table = '[[tables]]\nid = "live"\nmode = "auto"\nlimits = "5-500"\nbetting_seconds = 600'
    room = serve(f'[guests]\nroom_code = "harbour"\n{table}')
    tv = visit(f"{room.url}/display/live?code=harbour", locale=language)
    expect(tv.locator(".tv-call h2")).to_have_text(call)
    assert f"{room.url}/?code=harbour" in tv.locator(".tv-join img").get_attribute("alt")
    assert axe_findings(tv) == []
