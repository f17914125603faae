"""The other people at a table: their names, their wins and their chat."""

from playwright.sync_api import expect

from tests.browser.sheets import arrive, submit, unfold
from tests.browser.support import PHONE, axe_findings
from tests.browser.table import close_betting, open_room, sit
from tests.support.cards import BANKER_WINS
from tests.support.clients import ok


def test_a_guest_takes_a_name_or_skips_it(serve, visit):
    room = open_room(serve)
    room.guest("Maria")
    player = room.guest()
    seat = sit(visit, room, "live", player, size=PHONE)
    page = seat.page
    field, name = page.get_by_label("Your name at the table"), page.locator(".own-name bdi")
    expect(field).to_be_visible()
    assert axe_findings(page) == []
    seat.button("Skip").click()
    page.reload()
    expect(name).to_have_text(player.me["name"])
    expect(field).to_be_hidden()

    seat.place("banker", 5)
    name.click()
    for typed, refusal in [
        ("MARIA", "That name is taken."),
        ("The Dealer", "That name could pass for staff or for another guest."),
        ("<b>Ann</b>", "A name has 2 to 24 letters, digits, spaces, dots or hyphens."),
    ]:
        field.fill(typed)
        field.press("Enter")
        expect(seat.notice).to_have_text(refusal)
        expect(field).to_have_value(typed)
    field.fill(" ليلى ")
    seat.button("OK").dblclick()
    expect(name).to_have_text("ليلى")
    expect(field).to_be_hidden()
    expect(seat.notice).to_be_empty()

    account = arrive(visit, room, "/account", player)
    saved = submit(unfold(account, "Change your name"), "Save the name", Name="Layla")
    expect(saved).to_have_text("Others now see you as Layla.")
    expect(name).to_have_text("Layla")


def test_winners_wait_for_the_cards_and_a_player_can_stay_out(serve, visit):
    room = open_room(serve, stack=[BANKER_WINS])
    ann, bob, cy = (room.guest(name) for name in ("Ann", "Bob", "Cy"))
    seat, tv = sit(visit, room, "live", ann), visit(f"{room.url}/display/live")
    seat.place("banker", 25)
    bob.bet("live", banker="100")
    cy.bet("live", player="125")
    expect(tv.locator(".split li b")).to_have_text(["50%", "0%", "50%"])
    # The list is noted as it first appears, with the cards that are out by then.
    seat.page.evaluate("""new MutationObserver(() => {
      window.cardsOut ??= document.querySelectorAll('[data-card="up"]').length;
    }).observe(document.querySelector(".winners-line ol"), {childList: true})""")
    close_betting(room, "live")

    lines = [page.locator(".winners-line li") for page in (seat.page, tv)]
    for line in lines:
        expect(line).to_have_text(["Bob+$95", "Ann+$23.75", "2 players won $118.75"])
    assert seat.page.evaluate("cardsOut") == 4
    expect(seat.page.locator(".winners-line [data-own]")).to_have_text("Ann+$23.75")
    assert axe_findings(seat.page) == []

    seat.open_sheet("Settings").get_by_role("switch", name="Show my wins").uncheck()
    for line in lines:
        expect(line).to_have_text(["Bob+$95", "2 players won $118.75"])


def test_chat_floats_over_the_felt_for_a_while(serve, visit):
    room = open_room(serve)
    ann, bob = room.guest("Ann"), room.guest("Bob")
    seat = sit(visit, room, "live").wait_until_open()
    floating = seat.page.locator(".chatter p")
    for speaker, text in (ann, "<i>Banker!</i>"), (bob, "Player"):
        ok(speaker.post("tables/live/chat", json={"text": text}))
    expect(floating).to_have_text(["Ann<i>Banker!</i>", "BobPlayer"])

    floating.first.click()
    seat.page.get_by_role("button", name="Hide Bob").click()
    expect(floating).to_have_text(["Ann<i>Banker!</i>"])
    room.sources.now.skip(11)
    seat.page.evaluate("dispatchEvent(new Event('online'))")
    expect(floating).to_have_count(0)
