"""Slips that come on a socket. They join the same queue as `PUT slip`, and each is answered."""

import asyncio
import time
from functools import partial
from http import HTTPStatus

from fastapi import status
from pydantic_core import to_json

from puntobanco.game.refusals import Code, Refusal
from puntobanco.server.dependencies import AppState, check_may_bet
from puntobanco.server.http.problems import Refused, accepted, describe
from puntobanco.server.metrics import Metrics
from puntobanco.server.realtime.outbox import Outbox
from puntobanco.service.commands.betting import SocketSlip
from puntobanco.service.engine.command import Answer, Receipt
from puntobanco.service.engine.quotas import Quota
from puntobanco.wire.messages import FundsView, SlipAccepted, SlipId, SlipRequest

# A refusal costs a third as much as a bet. If it came at once, so would the client's next try, and
# an overloaded server would do little but refuse.
_BUSY_SECONDS = 0.5


class SocketSlips:
    def __init__(self, state: AppState, outbox: Outbox, metrics: Metrics) -> None:
        self._state, self._outbox, self._metrics = state, outbox, metrics

    def take(self, id: SlipId, request: SlipRequest | Refusal) -> None:
        """The answer follows later, so that the socket's next message need not wait for it."""
        if self._outbox.is_closing:
            # Each further answer would delay the close. The close tells the client to retry.
            return
        started = time.perf_counter()
        self._outbox.promise_answer()
        try:
            self._check_sender()
            answer = self._submit(accepted(request))
        except Refused as error:
            self._refuse(id, error.refusal, started)
            return
        if answer:
            answer.add_done_callback(partial(self._committed, id, started))
        else:
            loop = asyncio.get_running_loop()
            loop.call_later(_BUSY_SECONDS, self._refuse, id, Refusal(Code.BUSY), started)

    def _check_sender(self) -> None:
        state, session = self._state, self._outbox.session
        if refusal := state.requests.spend(session.user.id):
            # Only the slips beyond the limit on requests count towards the limit on messages.
            if state.messages.spend(session.user.id):
                self._outbox.close(status.WS_1013_TRY_AGAIN_LATER)
            raise Refused(refusal)
        check_may_bet(session.user)

    def _submit(self, slip: SlipRequest) -> asyncio.Future[Answer] | None:
        token_hash, _, user = self._outbox.session
        command = SocketSlip(
            user_id=user.id,
            token_hash=token_hash,
            seen_since=self._state.sessions.must_be_seen_since(user),
            round_id=slip.round,
            revision=slip.revision,
            stakes=slip.stakes,
            confirm=slip.confirm,
        )
        key = self._state.game_key(slip.table, user.id)
        return self._state.room.queue.put(key, command, Quota.BETS)

    def _committed(self, id: SlipId, started: float, done: asyncio.Future[Answer]) -> None:
        answer = done.result()
        if isinstance(answer, Refusal):
            self._refuse(id, answer, started)
            return
        assert isinstance(answer, Receipt), "a socket's slip is answered with a receipt"
        self._state.sessions.note_use(self._outbox.session)
        funds = None
        if self._outbox.lean and self._replaces_me_message(answer):
            funds, self._outbox.revision = FundsView.of(answer.funds), answer.funds.revision
        message = SlipAccepted.answering(id, *answer.played, funds)
        self._answer(message.model_dump_json(), HTTPStatus.OK, started)

    def _replaces_me_message(self, receipt: Receipt) -> bool:
        """Whether this slip and its stake are all that has changed since the client's last `me`."""
        outbox, (played, before, funds) = self._outbox, receipt
        is_next = outbox.revision == before < funds.revision and not outbox.has_unsent("", "me")
        return is_next and played.round.tournament_id is None

    def _refuse(self, id: SlipId, refusal: Refusal, started: float) -> None:
        message = describe(refusal) | {"type": "answer", "id": id, "ok": False}
        self._answer(to_json(message).decode(), refusal.code.status, started)

    def _answer(self, text: str, status: int, started: float) -> None:
        self._outbox.answer(text)
        self._metrics.requests("WS", "slip", int(status)).observe(time.perf_counter() - started)
