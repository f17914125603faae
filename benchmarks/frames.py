"""Whether reading frames slows bets: `python -m benchmarks.frames`."""

import statistics
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from sqlalchemy import make_url

from tests.browser.console import TABLE, dealer_room
from tests.support.clients import ok
from tests.support.felt import felt, jpeg
from tests.support.servers import RoomProcess

SECONDS = 15
CARDS = [
    (card, 90 + 155 * n, 300, 3 * n) for n, card in enumerate(["7H", "KS", "2C", "TD", "9S", "QH"])
]


def send_frames(dealer, pause, stop, answers):
    frame, headers = jpeg(felt(*CARDS).resize((1280, 720))), {"Content-Type": "image/jpeg"}
    while not stop.is_set():
        start = time.perf_counter()
        answer = dealer.post(f"tables/{TABLE}/frames", content=frame, headers=headers)
        answers[answer.status_code] += 1
        time.sleep(max(0, start + pause - time.perf_counter()))


def time_bets(player, round_id):
    times, end = [], time.perf_counter() + SECONDS
    while (start := time.perf_counter()) < end:
        slip = {"round": round_id, "stakes": {"banker": str(5 + len(times) % 2)}}
        ok(player.put(f"tables/{TABLE}/slip", json=slip))
        times.append(1000 * (time.perf_counter() - start))
        time.sleep(0.005)
    return statistics.quantiles(times, n=100)


def main():
    with tempfile.TemporaryDirectory() as folder:
        url = make_url(f"sqlite:///{folder}/room.db")
        settings = dealer_room(more="[requests]\nper_second = 0")
        with closing(RoomProcess(url, settings, Path(folder))) as room:
            room.start()
            dealer, player = room.staff("dealer"), room.guest()
            round_id = dealer.open_round(TABLE)["id"]
            for consoles in 0, 1, 8, 0:
                stop, answers = threading.Event(), Counter()
                job = {"target": send_frames, "args": (dealer, 0.2, stop, answers)}
                senders = [threading.Thread(**job) for _ in range(consoles)]
                for sender in senders:
                    sender.start()
                    time.sleep(0.2 / consoles)
                cuts = time_bets(player, round_id)
                stop.set()
                for sender in senders:
                    sender.join()
                print(
                    f"{consoles} consoles: a bet takes {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms; "
                    f"{answers[200]} frames read, {answers[503]} dropped"
                )


if __name__ == "__main__":
    main()
