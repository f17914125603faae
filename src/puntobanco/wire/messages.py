"""Socket messages. Most hold the whole state of one small thing, and the latest wins."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from puntobanco.game.round import Round
from puntobanco.game.slip import Slip
from puntobanco.game.transfers import Funds
from puntobanco.store.chat import Line
from puntobanco.store.winners import Winners
from puntobanco.wire.accounts import AccountView
from puntobanco.wire.bodies import SlipBody
from puntobanco.wire.roads import RoadsView
from puntobanco.wire.rounds import RoundView, SlipView, slip_in
from puntobanco.wire.tables import TableState, TotalsView
from puntobanco.wire.tournaments import EntryView, TournamentState
from puntobanco.wire.values import Amount, Body, Id, Time, View


class Follow(Body):
    type: Literal["follow"]
    table: Id
    glance: bool = False
    """For a lobby or a display: not counted as a player, sent no chat, and opens no solo game."""


class Unfollow(Body):
    type: Literal["unfollow"]
    table: Id


class Ping(Body):
    type: Literal["ping"]


class Lean(Body):
    """From now on, the client takes `several`, `chat_added`, and an answer in place of `me`."""

    type: Literal["lean"]


SlipId = int | Id


class SlipHead(Body):
    type: Literal["slip"]
    id: SlipId
    """The client's own choice, which the answer repeats."""


class SlipRequest(SlipBody, SlipHead):
    table: Id


Request = Follow | Unfollow | Ping | Lean
REQUEST: TypeAdapter[Request | SlipRequest] = TypeAdapter(
    Annotated[Request | SlipRequest, Field(discriminator="type")]
)


class FundsView(View):
    balance: Amount
    owed: Amount
    revision: int

    @staticmethod
    def of(funds: Funds) -> "FundsView":
        return FundsView(balance=funds.balance, owed=funds.owed, revision=funds.revision)


class SlipAccepted(SlipView):
    """The answer to a slip. A refusal has `ok` false, and the fields of a problem."""

    type: Literal["answer"] = "answer"
    id: SlipId
    ok: Literal[True] = True
    account: FundsView | None
    """If set, no `me` follows: these fields and this slip are all that changed in it."""

    @staticmethod
    def answering(
        id: SlipId, round: Round, slip: Slip, account: FundsView | None
    ) -> "SlipAccepted":
        return SlipAccepted.model_validate(slip_in(round, slip) | {"id": id, "account": account})


class Pong(View):
    type: Literal["pong"] = "pong"
    now: Time


class TableMessage(View):
    type: Literal["table"] = "table"
    table: TableState


class RoundMessage(View):
    type: Literal["round"] = "round"
    round: RoundView


class CorrectionMessage(View):
    """The round that was corrected last, which may be older than any other on show."""

    type: Literal["correction"] = "correction"
    table: str
    round: RoundView


class RoadsMessage(View):
    type: Literal["roads"] = "roads"
    table: str
    roads: RoadsView


class TotalsMessage(View):
    type: Literal["totals"] = "totals"
    table: str
    totals: TotalsView


class ChatLine(View):
    id: int
    user: str
    name: str
    staff: bool
    text: str
    at: Time

    @staticmethod
    def of(line: Line) -> "ChatLine":
        id, at, text, user = line
        return ChatLine(id=id, user=user.id, name=user.name, staff=user.is_staff, text=text, at=at)


class ChatMessage(View):
    """The latest lines, oldest first, without those of muted players."""

    type: Literal["chat"] = "chat"
    table: str
    chat: list[ChatLine]


class ChatAdded(View):
    """Lines that follow those sent before. Only the latest thirty of them all are on show."""

    type: Literal["chat_added"] = "chat_added"
    table: str
    chat: list[ChatLine]


class WinnerView(View):
    user: str
    name: str
    net: Amount


class WinnersView(View):
    round: str | None
    """The table's latest settled round. Null before the first, and after a void."""
    count: int
    """How many players came out ahead, whether or not they are named."""
    total: Amount
    best: list[WinnerView]
    """The best ten who may be named, best first."""

    @staticmethod
    def of(winners: Winners) -> "WinnersView":
        round, count, total, best = winners
        named = [WinnerView(user=id, name=name, net=net) for id, name, net in best]
        return WinnersView(round=round, count=count, total=total, best=named)


class WinnersMessage(View):
    type: Literal["winners"] = "winners"
    table: str
    winners: WinnersView


class TournamentsMessage(View):
    """The table's open and running tournaments, and the latest to have ended, oldest first."""

    type: Literal["tournaments"] = "tournaments"
    table: str
    tournaments: list[TournamentState]


class MeMessage(AccountView):
    """The account, with its slips on each game's present round and on the one before."""

    type: Literal["me"] = "me"
    slips: list[SlipView]
    entries: list[EntryView]
    """In the tournaments that are on show."""
