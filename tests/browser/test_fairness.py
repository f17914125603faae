"""Setting a seed and checking a shoe, as a player does."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.sheets import arrive, assert_sound, press, submit
from tests.browser.support import PHONE
from tests.browser.table import sit
from tests.support.clients import ok
from tests.support.clocks import RunningClock, until
from tests.support.rooms import table

SOLO = table("solo", "solo")


def test_a_player_sets_a_seed_plays_and_checks_the_shoe(serve, visit):
    room = serve(SOLO)
    player = room.guest()
    seat = sit(visit, room, "solo", player, size=PHONE)
    page = seat.page
    until(lambda: player.table("solo")["offers"])
    sheet = seat.open_sheet("Fairness")
    expect(sheet).to_contain_text(player.table("solo")["shoe"]["commitment"])
    sheet.get_by_label("Any words of your own").fill("τύχη <b>")
    press(sheet, "Use this seed")
    expect(sheet).to_contain_text("Your seedτύχη <b>")
    for empty in ("", "  "):
        said = submit(sheet, "Use this seed", **{"Any words of your own": empty})
        expect(said).to_contain_text("Your seed has not been changed.")
    press(sheet, "Close")
    seat.place("banker", 5)
    press(page, "Deal")
    seat.open_sheet("Fairness")
    expect(sheet).to_contain_text("Client seedτύχη <b>")

    press(sheet, "End this shoe")
    press(sheet, "End it")
    press(sheet, "Check")
    verdict = sheet.locator(".verdict")
    expect(verdict).to_contain_text("Verified.")
    expect(verdict).to_contain_text("It matches the 1 round that you saw here.")
    expect(verdict).to_contain_text("Your seed went into the shuffle.")
    assert_sound(page)

    def leave_out_the_round(route):
        route.fulfill(json=route.fetch().json() | {"rounds": []})

    page.route("**/api/v1/shoes/*", leave_out_the_round)
    press(sheet, "Check")
    expect(verdict).to_contain_text("Not verified.")
    expect(verdict).to_contain_text("Round 1 is not what this browser was shown.")


def test_a_seed_that_was_replaced_on_another_device_is_put_to_the_player(serve, visit):
    room = serve(SOLO)
    player = room.guest()
    seat = sit(visit, room, "solo", player, size=PHONE)
    until(lambda: seat.page.evaluate("localStorage.getItem('puntobanco.seeds')"))
    shoe = player.table("solo")["shoe"]
    offer = {"commitment": shoe["commitment"], "client_seed": "from my desk"}
    ok(player.put("tables/solo/seed", json=offer))
    player.play("solo", banker="5")
    ok(player.post("tables/solo/shoe", json={"ends": shoe["id"]}))

    sheet = seat.open_sheet("Fairness")
    verdict = sheet.locator(".verdict")
    press(sheet, "Check")
    expect(verdict).to_contain_text("Verified, if this seed is yours:from my desk")
    assert_sound(seat.page)
    press(verdict, "It is not mine")
    expect(verdict).to_contain_text("Not verified.")
    press(sheet, "Check")
    press(verdict, "It is mine")
    expect(verdict).to_contain_text("Your seed went into the shuffle.")
    with seat.page.expect_response("**/shoes/*"):
        press(sheet, "Check")
    expect(verdict).to_contain_text("Verified.")


def test_a_seed_offered_at_a_shared_table_goes_into_the_next_shoe(serve, visit):
    timing = {"betting_seconds": 100, "card_seconds": 0, "result_seconds": 0}
    tables = table("real", "dealer") + table("live", "auto", behind_cut=405, **timing)
    room = serve(tables, clock=RunningClock())
    player = room.guest()
    page = arrive(visit, room, "/fairness", player)
    expect(page.get_by_text("There are no seeds to check.")).to_be_visible()
    page.get_by_label("Table").select_option("live")
    page.get_by_label("Any words of your own").fill("lucky")
    press(page, "Use this seed")
    expect(page.get_by_text("Your seed will go into the shuffle.")).to_be_visible()

    def two_shoes_ended():
        room.sources.now.skip(101)
        player.table("live")
        return len(ok(player.get("tables/live/shoes"))["shoes"]) > 2

    until(two_shoes_ended)
    page.goto(f"{room.url}/fairness?table=live")
    first, second = page.locator(".past-shoe").nth(-1), page.locator(".past-shoe").nth(-2)
    expect(first.locator(".badge")).to_have_text("No player's seed")
    expect(second.locator(".badge")).to_have_count(0)
    press(second, "Check")
    expect(second).to_contain_text("the one that this browser saw before the shoe ended")
    expect(second).to_contain_text("Your seed went into the shuffle.")
    assert_sound(page)


def test_over_plain_http_the_shoe_is_downloaded_for_the_command(serve, visit):
    room = serve(SOLO)
    page = visit(f"http://club.test:{room.port}/table/solo#fairness")
    page.locator('.table[data-open] [data-bet="banker"]').click()
    press(page, "Deal")
    press(page, "End this shoe")
    press(page, "End it")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    expect(page.get_by_text("only to HTTPS pages and to localhost")).to_be_visible()
    expect(page.get_by_role("button", name="Check", exact=True)).to_have_count(0)
    command = [sys.executable, "-m", "puntobanco", "verify", download.value.path()]
    assert subprocess.check_output(command, encoding="utf-8").startswith("Verified")
