"""The real service and store, with no HTTP and no threads, on a clock that stands still."""

import random
from dataclasses import replace
from functools import cache

from argon2 import PasswordHasher

from puntobanco import parse_amount, parse_cards
from puntobanco.game.refusals import Refusal
from puntobanco.game.round import Phase
from puntobanco.game.times import SECOND
from puntobanco.model.user import Role, User
from puntobanco.service.accounts import players
from puntobanco.service.commands.betting import Deal, PutSlip
from puntobanco.service.commands.correcting import Correct
from puntobanco.service.commands.dealing import ConfirmResult, EnterCard, OpenBetting, Void
from puntobanco.service.commands.lifecycle import TableChanged, WakeGame
from puntobanco.service.commands.shoes import NewShoe
from puntobanco.service.engine.command import Tick
from puntobanco.service.engine.runner import Received, run_batches
from puntobanco.service.room import Room
from puntobanco.service.sources import Sources
from puntobanco.service.tables import change_table
from puntobanco.settings import parse_settings
from puntobanco.store import games, ledger, rounds, slips, snapshots
from puntobanco.store.accounts.users import USERS
from puntobanco.store.audit import audit
from puntobanco.store.sql.database import Database
from tests.support.cards import stacked
from tests.support.clocks import StillClock

PASSWORD = "correct horse"


@cache
def password_hash():
    """A real argon2 hash, with the least work that it allows."""
    return PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash(PASSWORD)


def table(id, mode, limits="5-500", **keys):
    """One table of a settings file. Values other than text are given as Python's own."""
    lines = [
        f"{key} = {_toml(value)}"
        for key, value in ({"id": id, "mode": mode, "limits": limits} | keys).items()
    ]
    return "\n".join(["[[tables]]", *lines, ""])


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f'"{key}" = {_toml(each)}' for key, each in value.items()) + "}"
    return str(value).lower() if isinstance(value, bool) else repr(value)


def with_test_defaults(settings):
    """Unless a test says otherwise, nothing is throttled and no media server is started."""
    defaults = {
        "[requests]": "per_second = 0",
        "[guests]": "per_minute = 0",
        "[video]": "enabled = false",
    }
    return (
        "".join(f"{name}\n{key}\n" for name, key in defaults.items() if name not in settings)
        + settings
    )


class Pit:
    audited = True
    """Turned off by a test that breaks the books on purpose."""

    def __init__(self, database_url, settings="", stack=(), seed=0):
        self.database = Database.open(database_url)
        self.clock = StillClock()
        self.sources = Sources(self.clock, random.Random(seed).randbytes, stacked(*stack))
        self.restart(settings)

    def restart(self, settings=None):
        self.settings = self.settings if settings is None else settings
        self.room = Room(self.database, parse_settings(self.settings), self.sources)

    def close(self):
        try:
            assert not self.audited or self.audit() == []
        finally:
            self.database.close()

    def read(self, work, *args, **options):
        with self.database.reading() as connection:
            return work(connection, *args, **options)

    def write(self, work, *args, **options):
        with self.database.writing() as connection:
            return work(connection, *args, **options)

    def audit(self):
        return self.read(lambda connection: list(audit(connection, shuffle=self.sources.shuffle)))

    # People, who are known by their ids.

    def guest(self, credits="5000"):
        return self.write(players.add_guest, self.sources, parse_amount(credits)).account.user.id

    def staff(self, role="dealer", name=None):
        user = User(self.sources.new_id(), name or role, self.clock(), Role(role), registered=True)
        return self.write(players.add_user, user).id

    def change_user(self, user, **changes):
        self.write(players.change_user, user, lambda found: replace(found, **changes))

    def funds(self, user):
        return self.read(lambda c: ledger.Books(c, ledger.accounts_of([user]), lock=False)).funds(
            user
        )

    def balance(self, user):
        return self.funds(user).balance

    @property
    def meter(self):
        return self.read(ledger.meter_balance)

    # Games

    def batch(self, key, *line):
        """The answers to commands handled together. One may come with its own time of arrival."""
        line = [
            each if isinstance(each, Received) else Received(each, self.clock()) for each in line
        ]
        return self.write(run_batches, self.sources, {key: line}).answers[key]

    def do(self, table, command):
        return self.batch(self.room.game_key(table, command.user_id), command)[0]

    def snapshot(self, table, user=None):
        return self.read(snapshots.get, self.room.game_key(table, user))

    def visit(self, table, user=None):
        self.batch(self.room.game_key(table, user), WakeGame())
        return self.snapshot(table, user)

    def round(self, id):
        return self.read(rounds.get, id)

    def slip(self, round, user):
        return self.read(slips.get, round, user)

    def wait(self, seconds):
        """Let time pass, with every deadline met when it falls due."""
        end = self.clock() + round(seconds * SECOND)
        while True:
            due, upcoming = self.read(games.due, self.clock(), 1000)
            for key in due:
                self.batch(key, Tick())
            if not due:
                if upcoming is None or upcoming > end:
                    break
                self.clock.time = upcoming
        self.clock.time = end

    def wait_for(self, table, phase):
        """The table's round, once the clock has brought it to this phase."""
        while (snapshot := self.snapshot(table)).round.phase is not Phase(phase):
            self.wait((snapshot.game.step_at - self.clock()) / SECOND)
        return snapshot.round

    def bet(self, table, user, *, round=None, confirm=False, revision=None, **stakes):
        round = round or self.visit(table, user).round
        stakes = {bet: parse_amount(str(stake)) for bet, stake in stakes.items()}
        command = PutSlip(
            user_id=user, round_id=round.id, stakes=stakes, confirm=confirm, revision=revision
        )
        return self.do(table, command)

    def play(self, table, user, **stakes):
        """A whole solo round."""
        round, _ = accepted(self.bet(table, user, **stakes))
        return accepted(self.do(table, Deal(user_id=user, round_id=round.id)))

    def open_round(self, table, dealer):
        shoe = self.snapshot(table).shoe
        if shoe is None or shoe.ended:
            accepted(
                self.do(table, NewShoe(user_id=dealer, ends=None, burn_card=parse_cards("AD")[0]))
            )
        return accepted(self.do(table, OpenBetting(user_id=dealer))).round

    def enter(self, table, dealer, cards, **options):
        """The answer to the last of these cards."""
        round = self.snapshot(table).round
        commands = [
            EnterCard(user_id=dealer, round_id=round.id, card=c, **options)
            for c in parse_cards(cards)
        ]
        return self.batch(self.room.game_key(table), *commands)[-1]

    def deal_cards(self, table, dealer, cards):
        round = self.wait_for(table, "dealing")
        accepted(self.enter(table, dealer, cards))
        return self.do(table, ConfirmResult(user_id=dealer, round_id=round.id))

    def void(self, round, reason="Misdeal"):
        command = Void(user_id=self.staff("supervisor"), round_id=round.id, reason=reason)
        return self.batch(self.read(games.key_of, round.game_id), command)[0]

    def correct(self, round, cards, reason="Misread", **more):
        ids = {"user_id": self.staff("supervisor"), "round_id": round.id}
        command = Correct(**ids, cards=parse_cards(cards), reason=reason, **more)
        return self.batch(self.read(games.key_of, round.game_id), command)[0]

    def change_table(self, table, **changes):
        admin = self.read(USERS.get, self.staff("admin"))
        self.write(change_table, self.clock(), admin, table, changes, None)
        if (key := self.room.game_key(table)).mode != "solo":
            self.batch(key, TableChanged())


def accepted(answer):
    assert not isinstance(answer, Refusal), answer
    return answer


def code(answer):
    assert isinstance(answer, Refusal), answer
    return answer.code
