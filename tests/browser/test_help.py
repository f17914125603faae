"""The help and the limits follow from a table's own terms."""

from playwright.sync_api import expect

from puntobanco.rules.bets import BETS
from puntobanco.rules.variants import VARIANTS
from tests.browser.sheets import arrive, assert_sound, expect_row, unfold
from tests.browser.support import PHONE
from tests.support.rooms import table

BANKER_DRAWS = ["0123456789"] * 3 + ["012345679", "234567", "4567", "67", ""]
TICKS = """(rows) => rows.map((row) => [...row.querySelectorAll("td")]
  .flatMap((cell, value) => (cell.textContent === "draws" ? [value] : [])).join(""))"""


def test_the_help_gives_this_tables_own_rules(serve, visit):
    own = {
        "variant": "no-commission",
        "pays": {"tie": 9},
        "betting_seconds": 90,
        "auto_confirm": False,
        "multiple_bets": False,
        "edge_guard": True,
        "close_side_bets_after": 50,
        "closed_bets": ["big"],
        "burn": False,
        "behind_cut": 26,
        "rounds_after_cut": 1,
    }
    room = serve(table("own", "auto", **own) + table("solo", "solo"))
    page = arrive(visit, room, "/table/own#help")
    sheet = page.get_by_role("dialog", name="How to play")
    pays = unfold(sheet, "Bets and pays")
    expect(pays.locator("tr", has_text="The totals are equal").locator("td")).to_contain_text("9:1")
    expect(pays.locator("tr", has_text="Win with 6").locator("td")).to_contain_text("0.5:1")
    expect(pays.locator("tr", has_text="With three cards").locator("td")).to_contain_text("20:1")
    assert sheet.locator(".third-card tbody tr").evaluate_all(TICKS) == BANKER_DRAWS
    particular = [
        "open for 90 seconds",
        "Press Confirm before time is up",
        "add nothing more",
        "edge guard is on",
        "after round 50",
        "Switched off at present: Big.",
        "No cards are burned",
        "last 26 cards",
        "that round and one more",
    ]
    general = ["Roads predict nothing", "rounded down", "disconnected", "malfunction", "90 days"]
    assert [words for words in particular + general if words not in sheet.text_content()] == []
    assert_sound(page)

    page.goto(f"{room.url}/table/solo#help")
    expect(sheet).to_contain_text("with no timer")
    assert [words for words in particular if words in sheet.text_content()] == []


def test_every_bet_of_every_variant_is_explained_in_arabic_on_a_phone(serve, visit):
    room = serve("".join(table(variant, "solo", variant=variant) for variant in VARIANTS))
    page, explained = visit(size=PHONE, locale="ar-EG"), set()
    for variant in VARIANTS:
        page.goto(f"{room.url}/table/{variant}#help")
        expect(page.locator(".help tr:has(b)").first).to_be_attached()
        explained |= set(page.locator(".help tr:has(small:not(:empty)) b").all_text_contents())
    assert len(explained) == len(BETS)
    assert_sound(page)


def test_all_limits_are_a_tap_away(serve, visit):
    page = arrive(visit, serve(table("high", "solo", "25-1000")), "/table/high", size=PHONE)
    page.get_by_role("button", name="Limits").click()
    sheet = page.get_by_role("dialog", name="Limits")
    expect_row(sheet, "Banker", "$25", "$1,000")
    expect_row(sheet, "Tie", "$25", "$120")
    expect_row(sheet, "Tie, beside Player or Banker", "$5", "$120")
    expect_row(sheet, "Each Egalité Extra", "$5", "$120")
