"""What the databases do with nothing of ours in the way. Every commit is durable."""

import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager

import psycopg

_PLAYERS = 5000


@contextmanager
def _bare(postgres):
    if postgres:
        with postgres.database() as url:
            address = url.render_as_string(hide_password=False)
            with psycopg.connect(address, autocommit=True) as connection:
                yield _with_tables(connection), "%s"
    else:
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(sqlite3.connect(f"{folder}/bare.db", isolation_level=None)) as connection,
        ):
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            yield _with_tables(connection), "?"


def _with_tables(connection):
    connection.execute("CREATE TABLE wallets (id integer PRIMARY KEY, cents bigint)")
    connection.execute("CREATE TABLE entries (key text PRIMARY KEY, wallet integer, cents bigint)")
    wallets = ", ".join(f"({id}, 1000000)" for id in range(_PLAYERS))
    connection.execute(f"INSERT INTO wallets VALUES {wallets}")
    return connection


def _book(connection, mark, numbers):
    cursor = connection.cursor()
    cursor.execute("BEGIN")
    cursor.executemany(
        f"UPDATE wallets SET cents = cents - 500 WHERE id = {mark}",
        [(n % _PLAYERS,) for n in numbers],
    )
    cursor.executemany(
        f"INSERT INTO entries VALUES ({mark}, {mark}, 500)",
        [(f"{n:016}", n % _PLAYERS) for n in numbers],
    )
    cursor.execute("COMMIT")


def bets_a_second(postgres=None, seconds=3):
    """One commit a bet: a wallet is debited, and an entry is added."""
    with _bare(postgres) as (connection, mark):
        bets, end = 0, time.perf_counter() + seconds
        while time.perf_counter() < end:
            _book(connection, mark, [bets])
            bets += 1
    return bets / seconds


def seconds_to_book(postgres, bets):
    """The same for many bets in one commit."""
    with _bare(postgres) as (connection, mark):
        started = time.perf_counter()
        _book(connection, mark, range(bets))
        return time.perf_counter() - started
