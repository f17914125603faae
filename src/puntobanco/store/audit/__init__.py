"""The audit. It reads one snapshot, a page at a time, and trusts no stored result."""

from collections.abc import Iterator

from sqlalchemy import Connection, func, select

from puntobanco.game.shoe import Shuffle
from puntobanco.rules.shuffle import shuffle as provable_shuffle
from puntobanco.store import schema
from puntobanco.store.audit import books, cards, partners, payouts, tournaments
from puntobanco.store.audit.books import Progress

__all__ = ["UNREADABLE", "Progress", "audit", "size", "unreadable"]

UNREADABLE = ValueError, TypeError, LookupError, AttributeError, ArithmeticError
"""What a stored value of the wrong shape may raise, since SQLite lets any column hold anything."""


def unreadable(error: Exception) -> str:
    return "a stored value cannot be read: " + str(error).partition("\n")[0]


def size(connection: Connection) -> int:
    counted = schema.transfers, schema.rounds, schema.slips, schema.shoes
    return sum(connection.scalar(select(func.count()).select_from(t)) or 0 for t in counted)


def audit(
    connection: Connection, progress: Progress = lambda _: None, shuffle: Shuffle = provable_shuffle
) -> Iterator[str]:
    """Every problem that is found, each as one sentence."""
    try:
        yield from _problems(connection, progress, shuffle)
    except UNREADABLE as error:
        yield unreadable(error)


def _problems(connection: Connection, progress: Progress, shuffle: Shuffle) -> Iterator[str]:
    yield from books.replay(connection, progress)
    yield from books.stranded(connection)
    yield from cards.check_shuffles(connection, progress, shuffle)
    dealing = cards.Dealing()
    for page in payouts.pages(connection):
        misdealt = dealing.check(connection, page)
        yield from (f"round {id}: {problem}" for id, problem in misdealt.items())
        # What a round should have paid cannot be told from cards that are wrong.
        yield from payouts.check(connection, [r for r in page if r.id not in misdealt], progress)
    yield from books.takings(connection)
    yield from tournaments.check(connection)
    yield from partners.check(connection)
