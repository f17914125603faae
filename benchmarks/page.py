"""What a first visit to a table downloads, and how smoothly it plays on a slow phone."""

import random
from statistics import quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from sqlalchemy import URL

from puntobanco.service.sources import Sources
from tests.browser.conftest import launch_chromium
from tests.browser.support import TALL_PHONE
from tests.browser.table import close_betting
from tests.support.clocks import RunningClock
from tests.support.rooms import table
from tests.support.servers import ServedRoom

SLOWDOWN = 4
EARLIER_ROUNDS, MEASURED_ROUNDS, CROWD = 45, 3, 12
SETTINGS = table("live", "auto", betting_seconds=8)

RECORD_FRAMES = """() => {
  window.frameGaps = [];
  let last = performance.now();
  requestAnimationFrame(function note(now) {
    frameGaps.push(now - last);
    last = now;
    requestAnimationFrame(note);
  });
}"""


def fill_roads(room, watcher):
    close_betting(room, "live")
    while len(watcher.table("live")["roads"]["bead"]) < EARLIER_ROUNDS:
        room.sources.now.skip(2)


def play_round(page, crowd):
    page.wait_for_selector(".table[data-open]")
    for bet in "banker", "banker", "player", "tie", "big":
        page.click(f'[data-bet="{bet}"]')
    for guest in crowd:
        guest.bet("live", **{random.choice(["player", "banker"]): "25"})
    for guest in random.sample(crowd, 3):
        guest.post("tables/live/chat", json={"text": "Good luck, everyone"})
    page.wait_for_selector(".call[data-tone]")


def measure(room, browser):
    crowd = [room.guest() for _ in range(CROWD)]
    page = browser.new_page(viewport=TALL_PHONE, locale="en-US")
    page.goto(f"{room.url}/table/live", wait_until="networkidle")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    print(f"A first visit: {sum(sizes):,} bytes in {sum(map(bool, sizes))} requests")

    fill_roads(room, crowd[0])
    page.reload()
    page.wait_for_selector(".call[data-tone]")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(RECORD_FRAMES)
    for _ in range(MEASURED_ROUNDS):
        play_round(page, crowd)
    page.wait_for_selector(".table[data-open]")
    gaps = page.evaluate("frameGaps")
    cuts = quantiles(gaps, n=100)
    print(f"Frames a second: {1000 * len(gaps) / sum(gaps):.0f}")
    print(f"Gap between frames, ms: 95th percentile {cuts[94]:.0f}, 99th {cuts[98]:.0f}")
    print(f"Longest gap, ms: {max(gaps):.0f}")


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        url = URL.create("sqlite", database=f"{folder}/room.db")
        room = ServedRoom(url, SETTINGS, Sources(RunningClock())).start()
        try:
            measure(room, launch_chromium(playwright))
        finally:
            room.close()


if __name__ == "__main__":
    main()
