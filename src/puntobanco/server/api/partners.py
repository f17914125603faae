"""The routes for a partner's server, which sends its key as a bearer token."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request
from sqlalchemy import Connection

from puntobanco.game.refusals import Code
from puntobanco.rules.money import MAX_CENTS, format_amount
from puntobanco.server.dependencies import KeyHolder, PublicState, State
from puntobanco.server.http.problems import Refused, accepted, found
from puntobanco.store import ledger, slips
from puntobanco.store.partners import results, sites, transfers
from puntobanco.wire.partners import (
    LaunchBody,
    LaunchView,
    PartnerPlayerView,
    PartnerResult,
    PartnerResults,
    PartnerView,
    TransferBody,
    TransferView,
)

router = APIRouter(tags=["partners"])


@router.post("/partner/launches")
async def launch(
    state: State, partner: KeyHolder, request: Request, body: LaunchBody
) -> LaunchView:
    """A link that signs a member in. It is good once, for a minute."""
    page = f"/table/{state.game_key(body.table, None).table_id}" if body.table else "/"
    made = accepted(await state.partners.launch(partner, body.player, body.name))
    query = urlencode({"partner": partner.id} | ({"lang": body.lang} if body.lang else {}))
    # A browser never sends the fragment, so the code reaches no log.
    url = f"{state.join_url(request)}{page}?{query}#launch={made.code}"
    return LaunchView(url=url, code=made.code, name=made.user.name)


@router.post("/partner/players/{player:path}/transfers")
async def transfer(
    state: State, partner: KeyHolder, player: str, body: TransferBody
) -> TransferView:
    """Move coins in or out. The same id again gets the first answer, and moves nothing."""
    if body.amount == 0:
        raise Refused(Code.INVALID_AMOUNT, field="amount", cause="it must be above zero")
    if body.direction == "in" and (body.amount is None or body.amount > MAX_CENTS):
        cause = f"a transfer in needs a figure of up to {format_amount(MAX_CENTS)}"
        raise Refused(Code.INVALID_AMOUNT, field="amount", cause=cause)
    done = await state.partners.transfer(partner, body.id, player, body.direction, body.amount)
    return TransferView.of(accepted(done))


@router.get("/partner/players/{player:path}")
async def get_player(state: State, partner: KeyHolder, player: str) -> PartnerPlayerView:
    def read(connection: Connection) -> PartnerPlayerView:
        user_id = found(sites.member(connection, partner.id, player)).user_id
        funds, in_play = ledger.funds(connection, user_id), slips.in_play(connection, user_id)
        return PartnerPlayerView(balance=funds.balance, in_play=in_play, owed=funds.owed)

    return await state.database.read(read)


@router.get("/partner/transfers/{id:path}")
async def get_transfer(state: State, partner: KeyHolder, id: str) -> TransferView:
    """A transfer that was refused is not found."""
    done = found(await state.database.read(transfers.get, partner.id, id))
    if done.moved is None:
        raise Refused(Code.NOT_FOUND)
    return TransferView.of(done)


@router.get("/partner/results")
async def get_results(
    state: State, partner: KeyHolder, after: Annotated[str, Query(max_length=100)] = ""
) -> PartnerResults:
    """A page of results, oldest first. Ask again with `next` until a page is empty."""
    page = accepted(await state.partners.results(partner, after or results.START))
    return PartnerResults(results=list(map(PartnerResult.of, page.entries)), next=page.next)


@router.get("/partners/{id}")
async def get_partner(state: PublicState, id: str) -> PartnerView:
    """This needs no key. A launched page reads it to know where its messages may go."""
    return PartnerView.of(found(await state.database.read(sites.active, id)))
