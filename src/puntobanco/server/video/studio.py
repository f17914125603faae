"""What a studio has besides the camera: a scanner for the cards, and a TV with a code to join."""

from typing import Annotated
from urllib.parse import urlencode

import segno
from fastapi import APIRouter, Query, Request

from puntobanco.rules.errors import BadInput
from puntobanco.server.site import Anyone, Dealer, TheSite
from puntobanco.wire.values import View

router = APIRouter(tags=["dealing"])


class ScannerView(View):
    codes: dict[str, str]
    """The card for each of a maker's codes."""


class JoinView(View):
    url: str
    qr: str
    """The address as a QR code: an SVG picture in a `data:` URL."""


@router.get("/scanner")
async def get_scanner(site: TheSite, _: Dealer) -> ScannerView:
    return ScannerView(codes=site.settings.scanner)


@router.get("/join")
def get_join(
    site: TheSite,
    _: Anyone,
    request: Request,
    code: Annotated[str | None, Query(max_length=100)] = None,
) -> JoinView:
    """Where other devices find the room. A private room's `code` is added only if it is given."""
    url = (site.join_url or str(request.base_url)).rstrip("/")
    url += f"/?{urlencode({'code': code})}" if code else ""
    try:
        picture = segno.make(url, micro=False)
    except segno.DataOverflowError:
        raise BadInput("the address is too long for a QR code") from None
    return JoinView(url=url, qr=picture.svg_data_uri(light="#fff", omitsize=True))
