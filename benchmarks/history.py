"""The back office and `audit` on a long history: `python benchmarks/history.py [BETS] [FOLDER]`.

The room is played through the real service, over a year: a dealer's table with 30 of 2,000 guests
in each round, and a regular who plays a solo round for each of those. A FOLDER keeps the rooms for
the next run.
"""

import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from commands import measure
from sqlalchemy import URL, func, select

from puntobanco import play as play_coup
from puntobanco import shuffle
from puntobanco.game.refusals import Refusal
from puntobanco.game.times import DAY, SECOND, format_time
from puntobanco.model.user import Role
from puntobanco.rules.cards import DECK
from puntobanco.service.accounts import logins, players
from puntobanco.service.commands.betting import Deal, PutSlip
from puntobanco.service.commands.dealing import ConfirmResult, EnterCard, OpenBetting, ReportCut
from puntobanco.service.commands.lifecycle import WakeGame
from puntobanco.service.commands.shoes import NewShoe
from puntobanco.service.engine.runner import Received, run_batches
from puntobanco.service.room import Room
from puntobanco.service.sources import Sources, wall_clock
from puntobanco.settings import Settings
from puntobanco.store import schema, snapshots, standings
from puntobanco.store.sql.database import Database

GUESTS, AT_TABLE, DAYS, TRIES = 2000, 30, 365, 7
PASSWORD = "a long history"
SIDE_BETS = ("tie", "player_pair", "banker_pair", "either_pair", "big", "small", "egalite_7")


class History:
    def __init__(self, database):
        self.chance, self.time, self.bets = random.Random(1), wall_clock() - DAYS * DAY, 0
        self.sources = Sources(lambda: self.time, self.chance.randbytes)
        self.room = Room(database, Settings(), self.sources)
        with database.writing() as connection:
            hashed = logins.hash_password(PASSWORD)
            logins.add_staff(connection, self.sources, "Admin", Role.ADMIN, hashed, None)
            added = logins.add_staff(connection, self.sources, "Dealer", Role.DEALER, hashed, None)
            guests = [players.add_guest(connection, self.sources, 10**8) for _ in range(GUESTS)]
            self.dealer, self.guests = added.member.id, [guest.account.user.id for guest in guests]
            logins.register(connection, self.guests[0], "Regular", hashed)

    def fill(self, bets):
        start = self.time
        while self.bets < bets:
            # Many batches to a transaction, since this history need not wait for the disk.
            with self.room.database.writing() as self.connection:
                for _ in range(20):
                    if self.bets < bets:
                        self.time = max(self.time, start + DAYS * DAY * self.bets // bets)
                        self.dealers_round()
                        self.solo_round()

    def batch(self, key, *line):
        line = [each if isinstance(each, Received) else Received(each, self.time) for each in line]
        answers = run_batches(self.connection, self.sources, {key: line}).answers[key]
        assert not any(isinstance(answer, Refusal) for answer in answers), answers
        return answers[-1]

    def slip(self, user, round):
        stakes = dict.fromkeys(self.chance.sample(SIDE_BETS, self.chance.randint(0, 2)), 5_00)
        stakes[self.chance.choice(("player", "banker"))] = self.chance.choice((5_00, 25_00, 100_00))
        self.bets += len(stakes)
        return PutSlip(user_id=user, round_id=round.id, stakes=stakes, confirm=True)

    def dealers_round(self):
        key, by = self.room.game_key("dealer-5"), {"user_id": self.dealer}
        shoe = snapshots.get(self.connection, key).shoe
        if shoe is None or shoe.ended:
            self.cards = shuffle(self.chance.randbytes(32), "")
            self.batch(key, NewShoe(**by, ends=None, burn_card=self.cards[0]))
        round = self.batch(key, OpenBetting(**by)).round
        players = self.chance.sample(self.guests, AT_TABLE)
        line = [Received(self.slip(user, round), self.time) for user in players]
        self.time, by["round_id"] = round.closes_at + SECOND, round.id
        coup = play_coup(self.cards[round.offset : round.offset + 6])
        line += [EnterCard(**by, card=card) for card in coup.cards]
        line += [ReportCut(**by)] * (round.offset > 7.5 * len(DECK))
        self.batch(key, *line, ConfirmResult(**by))

    def solo_round(self):
        user = self.guests[0]
        key = self.room.game_key("solo-5", user)
        if (round := snapshots.get(self.connection, key).round) is None:
            self.batch(key, WakeGame())
            round = snapshots.get(self.connection, key).round
        self.batch(key, self.slip(user, round), Deal(user_id=user, round_id=round.id))


@contextmanager
def room_of(folder, bets):
    file = Path(folder, str(bets), "puntobanco.db")
    file.parent.mkdir(parents=True, exist_ok=True)
    is_new = not file.exists()
    database = Database.open(URL.create("sqlite", database=str(file)))
    try:
        if is_new:
            History(database).fill(bets)
        yield database, file
    finally:
        database.close()


def time_audit(database, file):
    with database.reading() as connection:
        bets = connection.scalar(select(func.sum(schema.takings.c.stakes)))
    verdict, seconds, peak = measure("audit", "--data", file.parent)
    assert verdict.startswith("The books balance"), verdict
    size = file.stat().st_size / 1e6
    print(f"audit of {bets:,} bets ({size:,.0f} MB): {seconds:.1f} CPU seconds, {peak:.0f} MB")


def time_pages(database, url):
    def signed_in(name):
        client = httpx.Client(base_url=url, trust_env=False, timeout=60)
        session = client.post("/api/v1/sessions", json={"name": name, "password": PASSWORD})
        return client, session.json()["account"]["id"]

    def get(client, path):
        time.sleep(0.03)  # Under the limit on requests, and outside the timing.
        return client.get(path).raise_for_status()

    (regular, id), (admin, _) = signed_in("Regular"), signed_in("Admin")
    day = format_time(wall_clock() - 200 * DAY)[:10]
    year = format_time(wall_clock() - DAYS * DAY)[:10]
    found = get(admin, f"/office/rounds?table=dealer-5&to={day}").text
    old = re.search(r"/office/rounds/(\w+)", found)[1]
    for name, client, path in [
        ("history, first page", regular, "/api/v1/rounds"),
        ("history, 200 days back", regular, f"/api/v1/rounds?before={old}"),
        ("rounds by id", admin, f"/office/rounds?id={old}"),
        ("rounds by player", admin, "/office/rounds?player=regular"),
        ("rounds by table and day", admin, f"/office/rounds?table=dealer-5&from={day}&to={day}"),
        ("void rounds (there are none)", admin, "/office/rounds?only=void"),
        ("a round", admin, f"/office/rounds/{old}"),
        ("players by name", admin, "/office/players?name=regul"),
        ("the regular's statement", admin, f"/office/players/{id}"),
        ("a day's report", admin, f"/office/reports?from={day}&to={day}"),
        ("a year's report", admin, f"/office/reports?from={year}"),
        ("the staff log", admin, "/office/log"),
        ("the tables", admin, "/office"),
    ]:
        times = [get(client, path).elapsed.total_seconds() for _ in range(TRIES)]
        show(name, times)
    # Over HTTP a repeat would be answered from memory, so this times the sum itself.
    for days in (1, DAYS + 1):
        now, times = wall_clock(), []
        for _ in range(TRIES):
            started = time.perf_counter()
            with database.reading() as connection:
                standings.placed(connection, standings.Scope(now - days * DAY), now)
            times.append(time.perf_counter() - started)
        show(f"standings over {days} days", times)


def show(name, times):
    print(f"{name:32} best {1000 * min(times):4.0f} ms, first {1000 * times[0]:4.0f} ms")


def main(bets, folder):
    with room_of(folder, bets // 10) as (database, file):
        time_audit(database, file)
    with room_of(folder, bets) as (database, file):
        time_audit(database, file)
        settings = file.with_name("settings.toml")
        settings.write_text("[video]\nenabled = false\n")
        serve = "serve", "--port", "0", "--data", file.parent, "--config", settings
        command = [sys.executable, "-m", "puntobanco", *serve]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                time_pages(database, server.stdout.readline().split()[-1])
            finally:
                server.terminate()
                server.communicate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        given = dict(enumerate(sys.argv))
        main(int(given.get(1, 1_000_000)), given.get(2, temporary))
