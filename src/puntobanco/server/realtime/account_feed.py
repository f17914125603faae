"""Every socket is sent its own account, as `me`, and is closed when its session ends."""

import asyncio
import math

from sqlalchemy import Connection

from puntobanco.game.refusals import Code
from puntobanco.server.http.problems import Refused
from puntobanco.server.http.sessions import Sessions
from puntobanco.server.realtime.jobs import Job, StaleSet, repeat
from puntobanco.server.realtime.outbox import SESSION_ENDED, Outbox
from puntobanco.service.engine.changes import ChangeNotice
from puntobanco.service.room import Room
from puntobanco.store import ledger, slips, tournaments
from puntobanco.store.accounts import users
from puntobanco.store.accounts.users import Session
from puntobanco.wire.accounts import AccountView
from puntobanco.wire.messages import MeMessage
from puntobanco.wire.rounds import SlipView
from puntobanco.wire.tournaments import EntryView

MAX_SOCKETS_EACH = 32
_POLL_SECONDS = 3.0
_MAX_IN_READ, _MAX_IN_POLL = 500, 1000
# `me` messages are delayed while bets are queued, since a bet's own answer holds its slip.
_YIELD_SECONDS_A_BET, _MAX_YIELD_SECONDS = 0.001, 0.5

_Accounts = tuple[dict[str, Session], dict[str, tuple[int, str]]]
"""The sessions by their hashes, and each user's revision and `me`."""


class AccountFeed:
    def __init__(self, room: Room, sessions: Sessions) -> None:
        self._room, self._sessions = room, sessions
        self._outboxes: dict[str, set[Outbox]] = {}
        self._stale = StaleSet(self._refresh, _MAX_IN_READ)
        room.listeners.append(self._mark_stale)

    @property
    def sockets(self) -> int:
        return sum(map(len, self._outboxes.values()))

    def jobs(self) -> list[Job]:
        return [repeat(self._send), repeat(self._poll, _POLL_SECONDS)]

    def connect(self, session: Session) -> Outbox:
        theirs = self._outboxes.setdefault(session.user.id, set())
        if len(theirs) >= MAX_SOCKETS_EACH:
            raise Refused(Code.RATE_LIMITED, retry_after=5)
        outbox = Outbox(session)
        theirs.add(outbox)
        self._stale.add(session.user.id)
        return outbox

    def disconnect(self, outbox: Outbox) -> None:
        user_id = outbox.session.user.id
        self._outboxes[user_id].remove(outbox)
        if not self._outboxes[user_id]:
            del self._outboxes[user_id]

    def _mark_stale(self, changed: ChangeNotice) -> None:
        for user_id in changed.users:
            if user_id in self._outboxes:
                self._stale.add(user_id)

    async def _send(self) -> None:
        await self._stale.work()
        delay = min(self._room.queue.waiting * _YIELD_SECONDS_A_BET, _MAX_YIELD_SECONDS)
        await asyncio.sleep(delay)

    async def _refresh(self, user_ids: list[str]) -> None:
        outboxes = self._of_users(user_ids)

        def read(connection: Connection) -> tuple[list[Outbox], _Accounts]:
            outdated = self._outdated(connection, outboxes)
            return outdated, _read_accounts(
                connection, {each.session.token_hash for each in outdated}
            )

        outdated, (sessions, messages) = await self._room.database.read_first(read)
        for outbox in outdated:
            session = sessions.get(outbox.session.token_hash)
            if session is None or session.user.suspended or self._sessions.has_expired(session):
                outbox.close(SESSION_ENDED)
                continue
            outbox.session = session
            revision, text = messages[session.user.id]
            if revision > outbox.revision:
                outbox.revision = revision
                outbox.offer("", "me", text)

    async def _poll(self) -> None:
        """Finds what no notice reported: another server's writes, and sessions that ended."""
        user_ids = list(self._outboxes)
        for start in range(0, len(user_ids), _MAX_IN_POLL):
            outboxes = self._of_users(user_ids[start : start + _MAX_IN_POLL])
            for outbox in await self._room.database.read_first(self._outdated, outboxes):
                self._stale.add(outbox.session.user.id)

    def _of_users(self, user_ids: list[str]) -> list[Outbox]:
        return [outbox for id in user_ids for outbox in self._outboxes.get(id, ())]

    def _outdated(self, connection: Connection, outboxes: list[Outbox]) -> list[Outbox]:
        """The sockets whose account has changed since they were told, or whose session ended."""
        revisions = users.revisions(connection, {each.session.token_hash for each in outboxes})
        return [
            outbox
            for outbox in outboxes
            if revisions.get(outbox.session.token_hash, math.inf) > outbox.revision
            or self._sessions.has_expired(outbox.session)
        ]


def _read_accounts(connection: Connection, token_hashes: set[str]) -> _Accounts:
    if not token_hashes:
        return {}, {}
    sessions = users.sessions_by_hash(connection, token_hashes)
    user_of = {session.user.id: session.user for session in sessions.values()}
    books = ledger.Books(connection, ledger.accounts_of(user_of), lock=False)
    played = slips.current(connection, user_of.keys())
    entries = tournaments.entries(connection, tournaments.on_show(connection), user_of.keys())
    messages = {}
    for id, user in user_of.items():
        account = AccountView.of(user, books.funds(id))
        message = MeMessage(
            **vars(account),
            slips=[SlipView.of(*each) for each in played[id]],
            entries=[EntryView.of(each) for each in entries[id]],
        )
        messages[id] = account.revision, message.model_dump_json()
    return sessions, messages
