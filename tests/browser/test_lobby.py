"""The lobby, and the way into a room."""

from dataclasses import replace

from playwright.sync_api import expect

from puntobanco.service.accounts import players
from tests.browser.sheets import arrive, assert_sound, press, unfold
from tests.browser.support import PHONE
from tests.browser.table import close_betting
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok
from tests.support.clocks import RunningClock
from tests.support.rooms import PASSWORD, table

SLOW = {"betting_seconds": 100, "card_seconds": 0.01, "result_seconds": 100}
PRIVATE = '[guests]\nroom_code = "Velvet"\nper_minute = 0\n' + table("solo", "solo")


def test_a_visitor_is_a_guest_and_sees_the_tables_live(serve, visit):
    tables = [
        table("solo", "solo", "1-100", name="<b>Salon</b>"),
        table("live", "auto", variant="progressive", **SLOW),
        table("real", "dealer"),
    ]
    room = serve("".join(tables), stack=[BANKER_WINS], clock=RunningClock())
    page = arrive(visit, room, "/")
    live = page.locator('[data-table="live"]')
    expect(page.locator(".balance")).to_have_text("$5,000.00")
    expect(page.locator('[data-table="real"]')).to_contain_text("No dealer")
    expect(live).to_contain_text("Place your bets")
    expect(live.get_by_role("timer")).to_be_visible()
    expect(live).to_contain_text("0 players")
    expect(page.locator(".meter")).to_have_text("$50,000.00")

    player = room.guest()
    with player.socket("live"):
        expect(live).to_contain_text("1 player")
        player.bet("live", jackpot="1")
        close_betting(room, "live")
        expect(live).to_contain_text("Banker wins, 9 to 5")
    expect(live.get_by_role("img", name="Big road, latest: Banker")).to_be_visible()
    expect(live.get_by_role("timer")).to_be_hidden()
    expect(page.locator(".meter")).to_have_text("$50,000.05")
    assert_sound(page)

    page.get_by_role("link", name="<b>Salon</b> $1–$100").click()
    expect(page).to_have_url(f"{room.url}/table/solo")


def test_a_dealer_at_work_comes_first_but_never_under_the_pointer(serve, visit):
    tables = [table("auto", "auto", **SLOW), table("idle", "dealer")]
    tables.append(table("real", "dealer", betting_seconds=0.01, result_seconds=0.01))
    room = serve("".join(tables))
    page = arrive(visit, room, "/")
    real, headings = page.locator('[data-table="real"]'), page.locator(".table-groups h2")
    order = "[...document.querySelectorAll('.tile')].map((tile) => tile.dataset.table)"
    expect(headings).to_have_text(["Automatic tables", "Real dealer"])
    expect(page.locator(".wallet")).to_have_attribute("href", "/account")

    page.locator('[data-table="auto"]').hover()
    dealer = room.staff("dealer", "Nikos")
    ok(dealer.put("tables/real/dealer", json={}))
    for cards in "2C 9C 3C KC", "2D 9D 3D KD", "2H 9H 3H KH", "2S 9S 3S KS":
        dealer.open_round("real")
        dealer.deal_cards("real", cards)
    expect(real).to_contain_text("Dealer: Nikos")
    expect(real.locator(".tile-pattern")).to_have_text("Banker won 4 in a row")
    expect(page.get_by_text("They predict nothing.")).to_be_visible()
    assert page.evaluate(order) == ["auto", "idle", "real"]

    page.mouse.move(0, 0)
    expect(headings).to_have_text(["Real dealer", "Automatic tables"])
    assert page.evaluate(order) == ["real", "idle", "auto"]


def test_a_phone_switches_language(serve, visit):
    page = arrive(visit, serve(), "/", size=PHONE, locale="el-GR")
    expect(page.locator(".balance")).to_have_text("5.000,00 $")
    expect(page.locator(".tile")).to_have_count(9)
    press(page, "العربية")
    expect(page.get_by_role("heading", name="الطاولات الآلية")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert_sound(page)


def test_a_private_room_asks_for_its_code_and_then_goes_on_to_the_table(serve, visit):
    room = serve(PRIVATE)
    page = arrive(visit, room, "/table/solo", size=PHONE)
    page.get_by_label("Room code").fill("satin")
    press(page, "Come in")
    expect(page.get_by_text("That is not this room's code.")).to_be_visible()
    assert_sound(page)
    page.get_by_label("Room code").fill(" velvet")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{room.url}/table/solo")


def test_an_invitation_admits_at_once_and_never_leads_off_the_site(serve, visit):
    room = serve(PRIVATE)
    page = arrive(visit, room, "/?code=satin")
    expect(page.get_by_text("This invitation is not valid.")).to_be_visible()
    # The same test server under another name is another origin.
    for elsewhere in (f"//localhost:{room.port}/history", f"/%5Clocalhost:{room.port}/", "http://"):
        page.goto(f"{room.url}/?code=Velvet&next={elsewhere}")
        expect(page.locator(".tile")).to_have_count(1)
        assert page.url.startswith(f"{room.url}/?next=")
        assert "Velvet" not in page.url


def test_a_member_signs_in_at_the_door_and_is_told_of_a_suspension(serve, visit):
    room = serve(PRIVATE)
    ann = room.client(ok(room.client().post("guests", json={"code": "Velvet"}))["token"])
    id = ok(ann.post("me/registration", json={"name": "Ann", "password": PASSWORD}))["id"]
    page = arrive(visit, room, "/history")
    member = unfold(page, "I have an account")
    member.get_by_label("Name").fill("Ann")
    member.get_by_label("Password").fill(PASSWORD)
    press(member, "Sign in")
    expect(page).to_have_url(f"{room.url}/history")
    expect(page.locator(".wallet")).to_contain_text("Ann")

    with room.database.writing() as connection:
        players.change_user(connection, id, lambda user: replace(user, suspended=True))
    page.goto(f"{room.url}/table/solo")
    expect(page.get_by_role("heading", name="This account is suspended.")).to_be_visible()
