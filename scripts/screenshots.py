"""Takes the pictures in docs/images again, from real servers with scripted guests: make screenshots

Name some of the scenes in `SCENES` to take only those.
"""

import base64
import io
import random
import sys
import tempfile
from contextlib import ExitStack, closing
from itertools import pairwise
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright
from sqlalchemy import URL

from puntobanco import play, shuffle
from puntobanco.service.sources import Sources
from tests.browser.camera import FilmedTable
from tests.browser.conftest import launch_chromium
from tests.browser.console import TABLE, dealer_room, signed_in
from tests.browser.support import DESKTOP, TALL_PHONE
from tests.browser.table import close_betting, sit
from tests.support.cards import stacked
from tests.support.clients import ok
from tests.support.clocks import RunningClock
from tests.support.offers import LOOPBACK_VIDEO, wait_for_video
from tests.support.rooms import Pit, table
from tests.support.servers import ServedRoom

IMAGES = Path(__file__).parents[1] / "docs" / "images"
NAMES = "Maria Omar Kenji Priya Γιώργος ليلى Noor Sofia Hugo Eleni Yusuf Grace Petros Anna"
BANKER_DRAWS_TO_8 = "KH QS 4D 3C 2S 5H"
chance = random.Random(7)


def random_rounds(count):
    cards, rounds = list(shuffle(chance.randbytes(32), "", 8)), []
    for _ in range(count):
        coup = play(cards[:6])
        used = len(coup.player.cards) + len(coup.banker.cards)
        rounds.append(" ".join(str(cards.pop(0)) for _ in range(used)))
    return rounds


def first_shoe_with(rounds):
    """A shuffle that stacks only one shoe, so that no two tables show the same roads."""
    seeds = []

    def shuffle_shoe(seed, *rest):
        seeds.append(seed)
        return (stacked(*rounds) if seed == seeds[0] else shuffle)(seed, *rest)

    return shuffle_shoe


def random_stakes():
    stakes = {chance.choice(["player", "banker", "banker"]): str(5 * chance.randint(2, 30))}
    return stakes | ({chance.choice(["tie", "player_pair"]): "5"} if chance.random() < 0.3 else {})


def picture_of(page):
    page.wait_for_timeout(700)
    return Image.open(io.BytesIO(page.screenshot()))


def save(picture, name):
    picture.convert("RGB").save(IMAGES / f"{name}.jpg", quality=88, subsampling=0, optimize=True)


class Stage:
    """A browser and a database for one scene."""

    def __init__(self, browser, stack):
        self.browser, self.stack = browser, stack
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        self.url = URL.create("sqlite", database=f"{folder}/puntobanco.db")

    def serve(self, settings, rounds=(), clock=None):
        self.clock = clock or RunningClock()
        room = ServedRoom(self.url, settings, Sources(self.clock, shuffle=first_shoe_with(rounds)))
        self.room = self.stack.enter_context(closing(room.start()))
        return room

    def visit(self, size=DESKTOP, **options):
        context = self.browser.new_context(viewport=size, locale="en-US", **options)
        return self.stack.enter_context(closing(context)).new_page()

    def crowd(self, table):
        guests = [self.room.guest(name) for name in NAMES.split()]
        for guest in guests:
            self.stack.enter_context(guest.socket(table))
        return guests

    def open_round(self, watcher, table, number):
        """Puts the clock forward until betting opens on that round."""

        def is_open():
            round = watcher.table(table)["round"]
            return round and round["number"] >= number and round["phase"] == "betting"

        self.room.run_until(is_open)


def record(page, action, name):
    """Films a page, and keeps at most 15 frames a second."""
    frames, camera = [], page.context.new_cdp_session(page)

    def keep(frame):
        camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        frames.append((frame["metadata"]["timestamp"], frame["data"]))

    camera.on("Page.screencastFrame", keep)
    camera.send("Page.startScreencast", {"format": "jpeg", "quality": 95})
    action()
    camera.remove_listener("Page.screencastFrame", keep)
    camera.send("Page.stopScreencast")
    latest = sorted({int(time * 15): data for time, data in frames}.items())
    first, *rest = (Image.open(io.BytesIO(base64.b64decode(data))) for _, data in latest)
    lasting = [round((end - start) * 1000 / 15) for (start, _), (end, _) in pairwise(latest)]
    options = {"duration": [*lasting, 1500], "quality": 72, "method": 6, "kmax": 0}
    first.save(IMAGES / f"{name}.webp", save_all=True, append_images=rest, **options)


def live_table(stage):
    settings = "".join(
        [
            table("live", "auto", betting_seconds=25, card_seconds=0.9, result_seconds=8),
            table("dealer", "dealer"),
            *(table(each, "auto", variant=each) for each in ("progressive", "no-commission")),
            table("solo", "solo"),
        ]
    )
    room = stage.serve(settings, [*random_rounds(44), BANKER_DRAWS_TO_8])
    guests, alex = stage.crowd("live"), room.guest("Alex")
    stage.open_round(alex, "live", 1)
    for other in "progressive", "no-commission":
        stage.stack.enter_context(guests[0].socket(other))
    dealer = room.staff("dealer", "Nikos")
    for number, cards in enumerate(random_rounds(43), 2):
        dealer.open_round("dealer")
        stage.open_round(alex, "live", number)
        dealer.deal_cards("dealer", cards)
    for guest in guests:
        guest.bet("live", **random_stakes())
    stage.open_round(alex, "live", 45)
    stage.clock.skip(13)
    seat = sit(stage.visit, room, "live", alex, size={"width": 1200, "height": 700})

    def play_a_round():
        ok(guests[0].post("tables/live/chat", json={"text": "Banker again!"}))
        for turn, (bet, chip) in enumerate([("banker", 100), ("banker", 25), ("tie", 5)]):
            for guest in guests[turn::3]:
                guest.bet("live", **random_stakes())
            seat.place(bet, chip)
            seat.page.wait_for_timeout(700)
        expect(seat.outcome).to_contain_text("You win")
        seat.page.wait_for_timeout(3000)

    seat.page.wait_for_timeout(2000)
    record(seat.page, play_a_round, "play")
    seat.page.close()

    stage.open_round(alex, "live", 46)
    for guest in guests:
        guest.bet("live", **random_stakes())
    phone = sit(stage.visit, room, "live", alex, size=TALL_PHONE, device_scale_factor=2)
    phone.place("player", 100, 25)
    phone.place("player_pair", 5)
    save(picture_of(phone.page), "table-phone")
    dealer.open_round("dealer")
    lobby = signed_in(stage.visit, room, alex, "/", size=DESKTOP | {"height": 990})
    expect(lobby.locator(".road-mark").first).to_be_visible()
    save(picture_of(lobby), "lobby")


def console(stage):
    room = stage.serve(dealer_room(more=LOOPBACK_VIDEO).replace("= 600", "= 30"))
    dealer, guests = room.staff("dealer", "Nikos"), stage.crowd(TABLE)
    wait_for_video(guests[0])
    for cards in random_rounds(29):
        dealer.open_round(TABLE)
        stage.clock.skip(30)
        dealer.deal_cards(TABLE, cards)
    filmed = FilmedTable(stage.visit, room, dealer)
    filmed.film()
    for button in "Go on air", "Read cards":
        filmed.console.button(button).click()
    filmed.drag_area(0.02, 0.48)
    filmed.drag_area(0.52, 0.98)
    expect(filmed.status).to_contain_text("Reading.")
    dealer.open_round(TABLE)
    for guest in guests:
        guest.bet(TABLE, **random_stakes())
    filmed.console.close_betting()
    ok(guests[0].post(f"tables/{TABLE}/chat", json={"text": "Good luck, everyone"}))
    filmed.lay("7H", 250, angle=4)
    filmed.console.expect_step("Card to Banker")
    filmed.lay("KS", 600, angle=183)
    filmed.console.expect_step("Card to Player")
    filmed.lay("2D", 760, angle=-8)
    expect(filmed.question).to_be_visible()
    save(picture_of(filmed.page), "camera")

    filmed.cards.pop()
    filmed.lay("2D", 390, angle=-3)
    filmed.console.expect_step("Card to Banker")
    filmed.lay("6C", 740)
    filmed.console.expect_step("Player wins with 9")
    save(picture_of(filmed.page), "dealer")


def evening(stage):
    settings = '[room]\nname = "Harbour Club"\n' + table(
        "live", "auto", betting_seconds=60, result_seconds=30
    )
    room = stage.serve(settings, [*random_rounds(5), BANKER_DRAWS_TO_8])
    admin, guests = room.staff("admin"), stage.crowd("live")
    plan = {"name": "Harbour Cup", "table": "live", "stack": "1000", "rounds": 8}
    plan |= {"cuts": [{"after": 6, "keep": 8}], "prizes": ["500", "250", "100"]}
    path = f"tournaments/{ok(admin.post('tournaments', json=plan))['id']}"
    stage.open_round(admin, "live", 1)
    for guest in guests:
        ok(guest.post(f"{path}/entry"))
    ok(admin.post(f"{path}/start"))
    for number in range(2, 7):
        stage.open_round(admin, "live", number)
        for guest in guests[1:]:
            guest.bet("live", **random_stakes())
    tv = stage.visit({"width": 1280, "height": 720})
    tv.goto(f"{room.url}/display/live")
    phone = sit(stage.visit, room, "live", guests[0], size={"width": 360, "height": 720})
    phone.place("banker", 100, 100)
    close_betting(room, "live")
    expect(phone.outcome).to_contain_text("You win")
    tv.wait_for_timeout(2000)
    both = Image.new("RGB", (1280 + 16 + 360, 720))
    both.paste(picture_of(tv))
    both.paste(picture_of(phone.page), (1280 + 16, 0))
    save(both, "evening")


def office(stage):
    settings = table("solo", "solo")
    with closing(Pit(stage.url, settings)) as pit:
        player = pit.guest("1000000")
        for _ in range(30):
            pit.clock.skip(24 * 3600)
            for _ in range(chance.randint(150, 250)):
                pit.play("solo", player, **random_stakes())
    room = stage.serve(settings, clock=pit.clock)
    size = DESKTOP | {"height": 1000}
    page = signed_in(stage.visit, room, room.staff("admin", "Helen"), "/office/reports", size=size)
    page.get_by_role("link", name="30 days").click()
    page.get_by_role("link", name="By bet").click()
    page.goto(page.url.partition("#")[0])
    save(picture_of(page), "office")


SCENES = {scene.__name__: scene for scene in (live_table, console, evening, office)}

if __name__ == "__main__":
    with sync_playwright() as playwright, closing(launch_chromium(playwright)) as browser:
        for name in sys.argv[1:] or SCENES:
            chance.seed(7)
            with ExitStack() as stack:
                SCENES[name](Stage(browser, stack))
