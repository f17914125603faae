"""The back office, as its staff use it."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.support import DESKTOP, PHONE, axe_findings
from tests.server.office.pages import Office
from tests.support.cards import BANKER_WINS
from tests.support.clocks import StillClock
from tests.support.rooms import PASSWORD, table

TABLES = table("live", "auto", betting_seconds=10, card_seconds=0, result_seconds=60)
TABLES += table("solo", "solo") + table("real", "dealer")


def signed_in(visit, room, path="", **options):
    page = visit(f"{room.url}/office{path}", **options)
    page.get_by_label("Name").fill(room.add_staff("admin"))
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("navigation", name="Sections")).to_be_visible()
    return page


def test_tables_are_watched_live_until_the_session_goes_idle(serve, visit):
    clock = StillClock()
    room = serve(TABLES, stack=[BANKER_WINS], clock=clock)
    page = signed_in(visit, room, size=PHONE)
    live = page.get_by_role("article", name="Live Baccarat")
    live.get_by_role("button", name="Pause").dblclick(delay=150)
    expect(live).to_contain_text("Paused")

    live.get_by_role("button", name="Resume").focus()
    room.guest().bet("live", banker="100")
    clock.skip(10)
    expect(live).to_contain_text("Banker 9–5")
    expect(live.get_by_role("img", name="9 of diamonds")).to_be_visible()
    expect(page.locator("#today")).to_contain_text("−$95.00")
    expect(live.get_by_role("button", name="Resume")).to_be_focused()

    page.route("**/office/live", lambda route: route.abort())
    expect(page.get_by_text("The server is not answering")).to_be_visible()
    page.unroute("**/office/live")
    clock.skip(31 * 60)
    expect(page.get_by_role("heading", name="Staff sign-in")).to_be_visible()


def test_a_refused_form_keeps_what_was_typed(serve, visit):
    room = serve(TABLES, stack=[BANKER_WINS])
    guest = room.guest()
    guest.play("solo", banker="100")
    page = signed_in(visit, room, "/players")
    page.get_by_role("link", name=guest.me["name"]).click()
    form = page.locator("form[action$=credits]")
    form.get_by_label("Amount").fill("12.345")
    form.get_by_label("Reason").fill("<b>A prize</b>")
    page.wait_for_load_state()
    form.get_by_role("button").click()
    expect(form.get_by_role("alert")).to_contain_text("'12.345' is unclear")
    form.get_by_label("Amount").fill("12.34")
    form.get_by_role("button").dblclick()
    expect(page.get_by_role("status")).to_have_text("The credits are booked.")
    statement = page.get_by_role("region", name="Statement")
    expect(statement).to_contain_text("<b>A prize</b>")
    assert guest.balance == "5107.34"

    statement.get_by_role("link").first.click()
    page.get_by_label("Reason").fill("Misdeal")
    page.wait_for_load_state()
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Void the round").click()
    assert guest.balance == "5107.34"
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Void the round").click()
    expect(page.get_by_text("Void: Misdeal")).to_be_visible()
    assert guest.balance == "5012.34"


def test_no_form_loses_its_edits_to_a_neighbour_or_to_another_admin(serve, visit):
    room = serve(TABLES)
    page, other = signed_in(visit, room, "/tables/real"), Office(room)
    settings = page.locator("form[action$=settings]")
    highest = settings.get_by_label("Player, Banker: max")
    expect(highest).to_be_hidden()
    settings.get_by_role("combobox", name="Limits").select_option("own")
    highest.fill("$1,000")
    settings.get_by_label("Betting seconds").fill("30")
    theirs = {"name": "Salon", "limits": "5-500", "betting_seconds": "20", "auto_confirm": "on"}
    other.do("/tables/real/settings", **theirs)

    page.get_by_role("button", name="Close all").click()
    expect(page.get_by_label("Player Pair")).not_to_be_checked()
    expect(page.get_by_label("Tie", exact=True)).to_be_checked()
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("button", name="Resume")).to_be_focused()
    expect(highest).to_have_value("$1,000")

    settings.get_by_role("button").click()
    expect(settings.get_by_role("alert")).to_contain_text("“Betting seconds” is now 20.")
    expect(settings.get_by_label("Betting seconds")).to_have_value("30")
    settings.get_by_role("button").click()
    expect(settings.get_by_role("status")).to_contain_text("Saved.")
    expect(page.get_by_role("heading", level=1)).to_have_text("Salon $5–$1,000")
    expect(settings.get_by_role("switch", name="Multiple Bets")).not_to_be_checked()

    page.goto(f"{room.url}/office/room")
    page.get_by_label("Credit symbol").fill("€")
    page.get_by_role("button", name="Make a token").click()
    expect(page.get_by_label("The metrics token")).to_be_visible()
    expect(page.get_by_label("Credit symbol")).to_have_value("€")


def test_an_unknown_address_leads_a_player_back_in_their_language(serve, visit):
    page = visit(f"{serve(TABLES).url}/tabel/live", size=PHONE, locale="el-GR")
    expect(page.get_by_role("heading")).to_have_text("Η σελίδα δεν βρέθηκε")
    expect(page.get_by_role("link")).to_have_attribute("href", "/")
    assert axe_findings(page) == []


def test_the_settings_form_works_without_scripts(serve, visit):
    room = serve(TABLES)
    page = signed_in(visit, room, "/tables/real", java_script_enabled=False)
    page.get_by_role("combobox", name="Limits").select_option("own")
    page.get_by_label("Player, Banker: max").fill("750")
    theirs = {"limits": "1-100", "betting_seconds": "15", "auto_confirm": "on"}
    Office(room).do("/tables/real/settings", **theirs)
    page.get_by_role("button", name="Save settings").click()
    expect(page.get_by_role("alert")).to_contain_text("“Limits” is now 1-100.")
    page.get_by_role("button", name="Save mine").click()
    expect(page.get_by_role("status")).to_contain_text("Saved.")
    changed = room.guest().table("real")
    assert changed["limits"]["banker"] == {"min": "5.00", "max": "750.00"}
    assert changed["terms"]["auto_confirm"] is True


def test_every_page_fits_and_passes_axe(serve, visit):
    room = serve(TABLES)
    guest = room.guest()
    round, player = guest.play("solo", banker="100", tie="5")["id"], guest.me["id"]
    page = signed_in(visit, room)
    paths = ["", "/tables/live", "/rounds", f"/rounds/{round}", "/players", f"/players/{player}"]
    for path in [*paths, "/reports", "/log", "/staff", "/room"]:
        page.goto(f"{room.url}/office{path}")
        for size in DESKTOP, PHONE:
            page.set_viewport_size(size)
            assert page.evaluate("document.documentElement.scrollWidth") == size["width"], path
        assert axe_findings(page) == [], path


def test_a_host_sets_a_room_up_and_errors_stay_at_their_fields(serve, visit):
    room = serve(TABLES)
    page = signed_in(visit, room, size=PHONE)
    page.goto(f"{room.url}/office/setup")
    page.get_by_label("Name", exact=True).fill("Harbour")
    zone = page.get_by_label("Time zone")
    zone.fill("Atlantis")
    page.get_by_role("button", name="Save the name").click()
    expect(zone).to_have_accessible_description(re.compile("'Atlantis' does not name"))
    expect(zone).to_be_focused()
    zone.fill("athens")
    zone.press("Enter")
    expect(page.locator(".brand")).to_contain_text("Harbour")

    page.goto(f"{room.url}/office/tables/solo/rules")
    page.locator("input[name=tie]").fill("9")
    expect(page.get_by_text("House edge 4.84%")).to_be_visible()

    page.goto(f"{room.url}/office/tournaments")
    page.get_by_role("button", name="Create it").dblclick()
    expect(page.get_by_role("heading", name="Main event")).to_be_visible()
    page.route("**/live", lambda route: route.abort())
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    # A refusal that comes before the page's first refresh must outlast it.
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start the tournament").click()
    expect(page.get_by_role("alert")).to_contain_text("two entrants")
    page.unroute("**/live")
    room.guest("Ada").post(f"tournaments/{urlsplit(page.url).path.split('/')[-1]}/entry")
    expect(page.get_by_role("link", name="Ada")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_visible()
    for path in "setup", "room", "lobby", "door", "tournaments", "evening", "partners":
        page.goto(f"{room.url}/office/{path}")
        assert (path, axe_findings(page)) == (path, [])
