"""What a partner's server sends and gets."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from puntobanco.model.partner import Direction, Partner, PartnerTransfer, ResultKind
from puntobanco.rules.errors import BadInput
from puntobanco.store.partners.results import Entry
from puntobanco.wire.values import Amount, AmountOrAll, Body, Id, Time, View, plain_text


def _own_id(text: str) -> str:
    if text in (".", ".."):
        raise BadInput("an id of one or two dots cannot be part of an address")
    return plain_text(text)


def _asked_name(text: str) -> str:
    """No name keeps a member from playing. It is only made fit to store here, and tidied later."""
    return text[:200].replace("\0", " ")


# This is long enough for any email address.
OwnId = Annotated[str, Field(min_length=1, max_length=255), AfterValidator(_own_id)]


class LaunchBody(Body):
    player: OwnId
    """The partner's own id for the person. Other players never see it."""
    name: Annotated[str, AfterValidator(_asked_name)] | None = None
    table: Id | None = None
    """Without one, the link opens the lobby."""
    lang: Literal["en", "el", "ar"] | None = None


class TransferBody(Body):
    id: OwnId
    """The partner's own id for the transfer. It is never used for another."""
    direction: Direction
    amount: AmountOrAll


class LaunchView(View):
    url: str
    code: str
    name: str
    """What other players will see, which may differ from the name that was asked for."""


class PartnerPlayerView(View):
    balance: Amount
    in_play: Amount
    owed: Amount


class TransferView(View):
    id: str
    direction: Direction
    amount: Amount
    balance: Amount
    """The player's, just after the transfer."""

    @staticmethod
    def of(done: PartnerTransfer) -> "TransferView":
        return TransferView(
            id=done.id, direction=done.direction, amount=done.moved or 0, balance=done.balance
        )


class PartnerResult(View):
    player: str
    round: str | None
    """Null for a tournament's buy-in or prize."""
    tournament: str | None
    kind: ResultKind
    net: Amount
    at: Time

    @staticmethod
    def of(entry: Entry) -> "PartnerResult":
        result = entry.result
        return PartnerResult(
            player=entry.player,
            round=result.round_id,
            tournament=result.tournament_id,
            kind=result.kind,
            net=result.net,
            at=entry.at,
        )


class PartnerResults(View):
    results: list[PartnerResult]
    next: str


class PartnerView(View):
    """What a launched page needs to know of the site that it is in."""

    id: str
    name: str
    origins: list[str]

    @staticmethod
    def of(partner: Partner) -> "PartnerView":
        return PartnerView(id=partner.id, name=partner.name, origins=list(partner.origins))
