"""Coming in at the door, and the room's own look and standings once inside."""

from itertools import product
from typing import get_args

from playwright.sync_api import expect

from puntobanco.model.profile import Accent, Felt
from tests.browser.console import signed_in
from tests.browser.support import PHONE, axe_findings
from tests.server.office.pages import Office, passes
from tests.support.cards import BANKER_WINS
from tests.support.clocks import RunningClock
from tests.support.rooms import table

TABLES = table("solo", "solo") + table("real", "dealer")

# Gives the lowest ratio of contrast between these inks and grounds, as WCAG defines it.
LOWEST_CONTRAST = """([felt, accent, pairs]) => {
  Object.assign(document.documentElement.dataset, { felt, accent });
  const luminance = (name) => {
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.color = `var(--${name})`;
    const [r, g, b] = getComputedStyle(probe).color.match(/[\\d.]+/g).map((value) =>
      value / 255 <= 0.04045 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ratios = pairs.map(([ink, ground]) => luminance(ink) / luminance(ground));
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


def test_a_guest_gives_a_name_and_goes_on_to_the_table(serve, visit):
    room = serve(TABLES)
    room.guest("Ada")
    Office(room).do("/door", name_required="on")
    page = visit(f"{room.url}/table/solo", PHONE)
    name = page.get_by_label("Name").first
    for typed, cause in ("?", "2 to 24 letters"), ("ada", "That name is taken"):
        name.fill(typed)
        name.press("Enter")
        expect(page.locator(".outcome.error")).to_contain_text(cause)
    expect(name).to_have_value("ada")
    assert axe_findings(page) == []
    name.fill("Bob")
    name.press("Enter")
    expect(page.locator(".table-subtitle")).to_contain_text("Bob")


def test_a_personal_code_opens_a_closed_door_once(serve, visit):
    room = serve(TABLES)
    office = Office(room)
    office.do("/door", door_closed="on")
    office.do("/door/list", names="Ada\nBob")
    codes = passes(office)
    scanned = visit(f"{room.url}/?pass={codes['Ada']}", PHONE)
    expect(scanned.get_by_label("Personal code")).to_have_value(codes["Ada"])
    assert passes(office) == codes
    scanned.get_by_role("button", name="Come in").dblclick()
    expect(scanned.locator(".wallet")).to_contain_text("Ada")
    expect(scanned).to_have_url(f"{room.url}/")
    scanned.goto(f"{room.url}/?pass={codes['Bob']}")
    expect(scanned.get_by_text("This browser is playing as Ada")).to_be_visible()

    typed = visit(room.url, PHONE)
    expect(typed.get_by_role("heading", name="The door is closed")).to_be_visible()
    for guest, shown in ("Ada", "This code has been used"), ("Bob", "Take your seat"):
        typed.get_by_label("Personal code").fill(codes[guest])
        typed.get_by_role("button", name="Come in").click()
        expect(typed.get_by_text(shown)).to_be_visible()


def test_the_tv_takes_the_rooms_look_and_the_standings_end_without_a_reload(serve, visit):
    room = serve(TABLES, stack=[BANKER_WINS], clock=RunningClock())
    office, ada = Office(room), room.guest("Ada")
    tv = visit(f"{room.url}/display/real")
    expect(tv.locator(".tv-join")).to_be_visible()
    office.do("/room/profile", name="Harbour", felt="blue", symbol="€")
    office.do("/door", door_closed="on")
    office.do("/room/standings", now="yes")
    ada.play("solo", banker="20")
    office.do("/evening/end")
    phone = signed_in(visit, room, ada, "/?lang=el", size=PHONE)
    phone.locator('a[href="/standings"]').click()
    expect(phone.locator(".podium")).to_contain_text("Ada")
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    expect(tv.locator(".podium")).to_contain_text("Ada1+€19")
    expect(tv.locator(".tv-house")).to_have_text("Harbour")
    expect(tv.locator("html")).to_have_attribute("data-felt", "blue")
    expect(tv.locator(".tv-join")).to_be_hidden()


def test_every_felt_and_accent_keeps_text_readable(serve, visit):
    page = visit(serve(TABLES).url)
    expect(page.locator(".hero")).to_be_visible()
    pairs = [
        *product(["ink", "ink-muted", "gold", "gold-bright"], ["night", "surface-raised", "felt"]),
        *product(["ink", "gold-bright"], ["felt-light"]),
        *product(["ink-on-gold"], ["gold", "gold-shaded"]),
    ]
    looks = product(get_args(Felt), get_args(Accent))
    assert [look for look in looks if page.evaluate(LOWEST_CONTRAST, [*look, pairs]) < 4.5] == []
