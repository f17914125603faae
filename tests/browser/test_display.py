"""The TV page."""

import pytest
from playwright.sync_api import expect

from puntobanco.store.room_values import STANDINGS_SINCE, set_room_value
from tests.browser.console import TABLE, dealer_room
from tests.browser.support import PHONE, axe_findings
from tests.browser.table import close_betting
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok
from tests.support.clocks import RunningClock


def test_the_tv_follows_a_round_and_shows_standings_once_they_are_on(visit, serve):
    settings = dealer_room('variant = "progressive"', '[room]\npublic_url = "http://club.test"')
    room = serve(settings, clock=RunningClock())
    dealer, player = room.staff("dealer"), room.guest()
    tv = visit(f"{room.url}/display")
    tv.get_by_role("link", name="Progressive Baccarat").click()
    call = tv.locator(".tv-call h2")
    expect(call).to_have_text("No dealer")
    expect(
        tv.get_by_role("img", name=f"QR code for http://club.test/table/{TABLE}")
    ).to_be_visible()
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


def test_the_tv_tells_results_and_voids_after_the_next_round_has_opened(visit, serve):
    room = serve(dealer_room(), clock=RunningClock())
    staff, rounds = room.staff("supervisor"), []
    staff.open_round(TABLE)
    tv = visit()
    tv.clock.install()
    tv.goto(f"{room.url}/display/{TABLE}")
    call, notice = tv.locator(".tv-call"), tv.locator(".tv-void")
    for number in 2, 3:
        expect(call.locator("h2")).to_have_text("Place your bets")
        close_betting(room, TABLE)
        rounds.append(staff.wait_for(TABLE, "dealing"))
        for card in BANKER_WINS.split():
            ok(staff.act(rounds[-1], "cards", card=card))
        ok(staff.act(rounds[-1], "result", open_next=True))
        expect(tv.locator(".tv-placard")).to_contain_text(f"Round {number}")
        expect(call).to_contain_text("Banker wins, 9 to 5Place your bets")
        expect(tv.locator('[data-card="up"]')).to_have_count(4)
        tv.clock.run_for(5000)

    for round in rounds:
        ok(staff.post(f"rounds/{round['id']}/void", json={"reason": "A marked card"}))
        expect(notice).to_have_text(f"Round {round['number']} is void: A marked card")


def test_the_tvs_code_admits_a_new_phone_to_its_table_in_a_private_room(visit, serve):
    room = serve(dealer_room(more='[guests]\nroom_code = "harbour"'))
    tv = visit(f"{room.url}/display/{TABLE}?code=harbor")

    def give_code(code):
        tv.get_by_label("Room code or invitation").fill(code)
        tv.get_by_role("button", name="Use this code").click()

    def link():
        return tv.locator(".tv-join img").get_attribute("alt").removeprefix("QR code for ")

    expect(tv.get_by_role("alert")).to_have_text("That code is wrong, or has run out.")
    give_code("harbour")
    phone = visit(link(), size=PHONE)
    expect(phone).to_have_url(f"{room.url}/table/{TABLE}")
    expect(phone.locator(".balance")).to_contain_text("$5,000.00")

    tv.goto(f"{room.url}/display/{TABLE}?code=harbor")
    assert link() == f"{room.url}/table/{TABLE}"
    tv.get_by_text("Host: this code is not valid").click()
    assert axe_findings(tv) == []
    with tv.expect_event("load"):
        give_code("harbour")
    assert "code=harbour" in link()


@pytest.mark.parametrize(("language", "call"), [("el", "Ποντάρετε"), ("ar", "ضعوا رهاناتكم")])
def test_an_automatic_table_in_a_private_room(visit, serve, language, call):
    table = '[[tables]]\nid = "live"\nmode = "auto"\nlimits = "5-500"\nbetting_seconds = 600'
    room = serve(f'[guests]\nroom_code = "harbour"\n{table}')
    tv = visit(f"{room.url}/display/live?code=harbour", locale=language)
    expect(tv.locator(".tv-call h2")).to_have_text(call)
    assert f"{room.url}/?code=harbour" in tv.locator(".tv-join img").get_attribute("alt")
    assert axe_findings(tv) == []


PAUSES_OF_A_POLL = """async (answers) => {
  const { poll } = await import("/static/lib/net/poll.js");
  const { Refusal } = await import("/static/lib/net/api.js");
  const timers = [];
  window.setTimeout = (run, pause) => timers.push({ run, pause });
  poll(async () => answers.shift() || Promise.reject(new Refusal({ code: "busy" }, 500)), 1000);
  while (answers.length) await timers.at(-1).run();
  return timers.slice(1).map(({ pause }) => pause);
}"""


def test_polls_drift_apart_and_slow_down_while_they_are_refused(visit, serve):
    page = visit(f"{serve(dealer_room()).url}/display")
    expect(page.get_by_role("link", name="Live Dealer Baccarat")).to_be_visible()
    first, *refused, last = page.evaluate(PAUSES_OF_A_POLL, [True, *[False] * 8, True])
    assert 1000 < min(first, last) < max(first, last) < 1200
    assert 2000 < refused[0] < refused[3] < refused[7] < 32_000
