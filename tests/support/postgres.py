"""A real PostgreSQL of our own, on loopback, in a folder that goes when it stops."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
from sqlalchemy import URL

from puntobanco.store.sql.database import Database
from tests.support.clocks import until
from tests.support.ports import free_port

_INSTALLER = Path(__file__).parents[2] / "scripts" / "install-postgres"


class Postgres:
    """Unless it is `durable`, it survives its own crash, but not the machine's."""

    def __init__(self, *, durable=False):
        self._durable = durable
        self._password = secrets.token_hex(12)
        self._numbers = count(1)
        self._has_template = False
        self._process = None
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        found = subprocess.run(["sh", _INSTALLER, "--where"], capture_output=True, text=True)
        assert found.returncode == 0, "PostgreSQL is missing: run scripts/install-postgres"
        # The PATH may have links to only some of the programs.
        self._programs = Path(found.stdout.strip(), "initdb").resolve().parent
        self._folder = Path(tempfile.mkdtemp(prefix="puntobanco-postgres-"))
        try:
            self._create()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def url(self, name):
        return URL.create("postgresql", "punto", self._password, "127.0.0.1", self.port, name)

    def start(self):
        settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": self.socket_folder}
        settings |= {"port": self.port, "fsync": self._durable, "full_page_writes": self._durable}
        options = [f"--{name}={value}" for name, value in settings.items()]
        self._process = self._run("postgres", *options)
        until(self._answers, 60)

    def stop(self, how=signal.SIGQUIT):
        """SIGQUIT is as good as a crash, and SIGINT is an orderly stop."""
        if self._process:
            self._process.send_signal(how)
            self._process.wait(60)
            self._process = None

    @property
    def pid(self):
        return self._process.pid

    @property
    def socket_folder(self):
        return self._folder

    def dump(self, url):
        """The lines of SQL that make this database again, without comments or psql's commands."""
        address = url.render_as_string(hide_password=False)
        command = [self._programs / "pg_dump", "--inserts", "--no-owner", address]
        lines = subprocess.check_output(command, encoding="utf-8").splitlines()
        return [line for line in lines if line and not line.startswith(("--", "\\"))]

    def restore(self, dump, url):
        """As the hosting page says to."""
        address = url.render_as_string(hide_password=False)
        options = "--no-owner", "--single-transaction", "--dbname", address
        subprocess.run([self._programs / "pg_restore", *options, dump], check=True)

    @contextmanager
    def database(self, options=""):
        """The address of a new database, without even the tables."""
        name = f"room_{next(self._numbers)}"
        self._execute(f"CREATE DATABASE {name} {options}")
        try:
            yield self.url(name)
        finally:
            self._execute(f"DROP DATABASE {name} WITH (FORCE)")

    def room(self):
        """The same with the tables, which are copied, since that is quicker than migrating."""
        if not self._has_template:
            self._execute("CREATE DATABASE empty_room")
            Database.open(self.url("empty_room")).close()
            self._has_template = True
        return self.database("TEMPLATE empty_room")

    def _create(self):
        (self._folder / "password").write_text(self._password)
        if self._user:
            for path in self._folder, self._folder / "password":
                shutil.chown(path, self._user)
        options = "-U punto --pwfile password -A scram-sha-256 -E UTF8 --locale C --no-sync"
        assert self._run("initdb", *options.split()).wait(120) == 0, self._log()
        self.port = free_port()

    def _run(self, program, *options):
        with (self._folder / "log").open("a") as log:
            command = [self._programs / program, "-D", "data", *options]
            return subprocess.Popen(
                command, cwd=self._folder, user=self._user, stdout=log, stderr=log
            )

    def _log(self):
        return (self._folder / "log").read_text(errors="replace")

    def _answers(self):
        assert self._process.poll() is None, self._log()
        try:
            self._execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True

    def _execute(self, statement):
        address = self.url("postgres").render_as_string(hide_password=False)
        with psycopg.connect(address, autocommit=True) as connection:
            connection.execute(statement)
