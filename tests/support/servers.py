"""Real servers on loopback: in a thread, with a clock and shoe to choose, or as a process."""

import asyncio
import re
import signal
import subprocess
import sys
import threading
from itertools import count

from puntobanco.model.user import Role
from puntobanco.server.run import Server, listen
from puntobanco.service.accounts import logins
from puntobanco.service.partners import admin
from puntobanco.service.room import Room
from puntobanco.service.sources import Sources
from puntobanco.settings import parse_settings
from puntobanco.store import games
from puntobanco.store.audit import audit
from puntobanco.store.sql.database import Database
from tests.support.clients import Client, PartnerClient, ok
from tests.support.clocks import until
from tests.support.rooms import PASSWORD, password_hash, with_test_defaults


class _Served:
    """What a test can do with a running room, however it runs."""

    def __init__(self, database_url, settings, sources):
        self.database_url, self.sources = database_url, sources
        self.settings = with_test_defaults(settings)
        self.database = Database.open(database_url)
        self.port = 0
        self._clients, self._numbers = [], count(1)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def client(self, token=None):
        self._clients.append(Client(self.url, token))
        return self._clients[-1]

    def guest(self, name=None):
        body = {"name": name} if name else None
        return self.client(ok(self.client().post("guests", json=body))["token"])

    def add_staff(self, role, name=None):
        """The name of a new member of staff, whose password is `PASSWORD`."""
        name = name or f"{role.title()} {next(self._numbers)}"
        with self.database.writing() as connection:
            logins.add_staff(connection, self.sources, name, Role(role), password_hash(), None)
        return name

    def staff(self, role, name=None):
        body = {"name": self.add_staff(role, name), "password": PASSWORD}
        return self.client(ok(self.client().post("sessions", json=body))["token"])

    def partner(self, *origins, name=None):
        """A client with the key of a new partner."""
        key, name = admin.new_key(self.sources), name or f"Site {next(self._numbers)}"
        origins = origins or ("https://club.example",)
        with self.database.writing() as connection:
            added = admin.add(connection, self.sources, None, name, origins, key)
        self._clients.append(PartnerClient(self, added.id, key))
        return self._clients[-1]

    def audit(self):
        with self.database.reading() as connection:
            return list(audit(connection, shuffle=self.sources.shuffle))

    def close(self):
        for client in self._clients:
            client.close()
        self.stop()
        try:
            assert self.audit() == []
        finally:
            self.database.close()


class ServedRoom(_Served):
    """`stop()` and `start()` restart it on the same port and data."""

    _thread = None

    def start(self):
        listener, ready = listen("127.0.0.1", self.port), threading.Event()
        self.port = listener.getsockname()[1]
        self.room = Room(self.database, parse_settings(self.settings), self.sources)

        def on_ready():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self._server = Server(self.room, on_ready)
        self.app = self._server.app
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        assert ready.wait(60), "the server did not start"
        return self

    def run_until(self, condition):
        """Puts the room's clock forward until the condition holds, and gives its value.

        The clock waits for each step. One that ran ahead would look like a machine that had slept,
        and betting would open again.
        """
        clock = self.sources.now

        def skip_unless_due():
            with self.database.reading() as connection:
                due, _ = games.due(connection, clock(), 1)
            if not due:
                clock.skip(1)
                # The server would otherwise take half a second to see the new time.
                self._loop.call_soon_threadsafe(self.room._clock.expect, 0)

        return until(lambda: condition() or skip_unless_due())

    def stop(self):
        if self._thread:
            self._server.should_exit = True
            self._thread.join(60)
            self._thread = None


class RoomProcess(_Served):
    """`puntobanco serve` itself. `kill()` is a kill -9."""

    process = None

    def __init__(self, database_url, settings, folder):
        super().__init__(database_url, settings, Sources())
        self._file = folder / f"settings-{id(self)}.toml"

    def start(self, *options):
        self._file.write_text(self.settings, encoding="utf-8")
        address = self.database_url.render_as_string(hide_password=False)
        command = [sys.executable, "-m", "puntobanco", "serve", "--port", str(self.port)]
        command += ["--database", address, "--config", str(self._file), *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        self.printed = ""
        while "Ctrl-C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, f"the server did not start:\n{self.printed}"
            self.printed += line
        self.port = int(re.search(r"open at \S+:(\d+)", self.printed)[1])
        return self

    def kill(self):
        self.process.kill()
        self._reap()

    def stop(self, how=signal.SIGTERM):
        if self.process:
            self.process.send_signal(how)
            self._reap()

    def _reap(self):
        self.process.communicate(timeout=60)
        self.process = None
