"""What a studio has besides the camera: a scanner for the cards, and a TV with a code to join."""

import asyncio
from typing import Annotated
from urllib.parse import urlencode

import segno
from fastapi import APIRouter, Query, Request

from puntobanco.rules.errors import BadInput
from puntobanco.server.dependencies import AnyUser, Dealer, State
from puntobanco.service.accounts import invitations
from puntobanco.wire.values import View

router = APIRouter(tags=["dealing"])


class ScannerView(View):
    codes: dict[str, str]
    """The card for each of a maker's codes."""


class JoinView(View):
    url: str
    qr: str
    """The address as a QR code: an SVG picture in a `data:` URL."""
    needs_code: bool
    """The room is private, and the address holds no code that admits a new guest."""


@router.get("/scanner")
async def get_scanner(state: State, _: Dealer) -> ScannerView:
    return ScannerView(codes=state.settings.scanner)


@router.get("/join")
async def get_join(
    state: State,
    user: AnyUser,
    request: Request,
    code: Annotated[str | None, Query(max_length=100)] = None,
    table: Annotated[str | None, Query(max_length=100)] = None,
) -> JoinView:
    """Where other devices find the room, or one of its tables.

    A private room's `code` is added only if it is given, and would admit a guest now.
    """
    if code:
        # The answer says whether a code is right, so guesses are limited as for a password.
        state.passwords.check(user.id)
    path = f"/table/{state.game_key(table, user.id).table_id}" if table else ""
    admits = await state.database.read(invitations.would_admit, state.room.now(), code)
    if code and admits:
        # The lobby takes the code, and then leaves for the table.
        path = "/?" + urlencode({"code": code} | ({"next": path} if path else {}), safe="/")
    url = state.join_url(request) + path
    return JoinView(url=url, qr=await asyncio.to_thread(_qr_code, url), needs_code=not admits)


def _qr_code(url: str) -> str:
    try:
        picture = segno.make(url, micro=False)
    except segno.DataOverflowError:
        raise BadInput("the address is too long for a QR code") from None
    return picture.svg_data_uri(light="#fff", omitsize=True)
