"""WHIP (RFC 9725) for staff and WHEP for everyone signed in. The media itself bypasses us."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Query, Request, Response, status

from puntobanco.game.modes import KINDS
from puntobanco.game.refusals import Code
from puntobanco.model.user import Role, User
from puntobanco.server.dependencies import Dealer, RequireRole, State, address
from puntobanco.server.http.problems import Refused, found
from puntobanco.server.video.faults import StreamFault
from puntobanco.server.video.relay import SDP, Status, Stream, TheRelay
from puntobanco.service.accounts import stream_keys
from puntobanco.wire.values import View

router = APIRouter(tags=["video"])


class VideoView(View):
    status: Status
    """`missing` means that MediaMTX is not installed, and `off` that the room wants no video."""
    kbps: int
    fault: StreamFault | None = None
    """Given only to staff who name a table whose latest stream has one."""


class KeyView(View):
    key: str


async def _dealer_table(state: State, table: str) -> str:
    mode = found(state.room.modes.get(table))
    if not KINDS[mode].real_cards:
        raise Refused(Code.WRONG_MODE, mode=mode)
    return table


async def _watcher(state: State, request: Request) -> User:
    # A page reconnects by itself, which must not keep a staff session from expiring.
    return (await state.session(request, renew=False)).user


async def _publisher(state: State, request: Request, table: str) -> User:
    token = state.sessions.token(request) or ""
    if not token.startswith(stream_keys.PREFIX):
        return await RequireRole(Role.DEALER)(request)
    state.anonymous.check(address(request))
    maker = await state.database.read(stream_keys.maker_of, table, token)
    if maker is None:
        raise Refused(Code.UNAUTHENTICATED)
    return maker


async def _offer(request: Request) -> str:
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    offer = (await request.body()).decode(errors="replace")
    if kind != SDP or not offer.startswith("v=0"):
        cause = f"send an SDP offer, with the header Content-Type: {SDP}"
        raise Refused(Code.INVALID_REQUEST, field="body", cause=cause)
    return offer


DealerTable = Annotated[str, Depends(_dealer_table)]
Watcher = Annotated[User, Depends(_watcher)]
Publisher = Annotated[User, Depends(_publisher)]
Offer = Annotated[str, Depends(_offer)]
TableQuery = Annotated[str | None, Query(max_length=100)]
StreamId = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,100}$")]

_SDP_BODY = {"content": {SDP: {"schema": {"type": "string"}}}}
_TAKES_OFFER: dict[str, Any] = {
    "status_code": status.HTTP_201_CREATED,
    "response_class": Response,
    "responses": {status.HTTP_201_CREATED: {"description": "The answer", **_SDP_BODY}},
    "openapi_extra": {"requestBody": {"required": True, **_SDP_BODY}},
}


@router.get("/video", response_model_exclude_none=True)
async def get_video(
    state: State, relay: TheRelay, user: Watcher, table: TableQuery = None
) -> VideoView:
    fault = relay.fault(table) if table and user.is_staff else None
    return VideoView(status=relay.status, kbps=state.settings.video.kbps, fault=fault)


@router.post("/tables/{table}/stream-key")
async def make_stream_key(state: State, dealer: Dealer, at: DealerTable) -> KeyView:
    """A bearer token that can only publish to this table. It replaces the last one."""
    return KeyView(key=await state.as_staff(dealer).replace_stream_key(at))


@router.post("/tables/{table}/whip", **_TAKES_OFFER)
async def publish(
    request: Request,
    relay: TheRelay,
    _: Publisher,
    at: DealerTable,
    offer: Offer,
    source: Annotated[str | None, Query(max_length=100)] = None,
    resume: bool = False,
) -> Response:
    """With `resume`, it is refused as `stale` if another `source` has published since."""
    return _created(request, *await relay.publish(at, offer, source, resume))


@router.post("/tables/{table}/whep", **_TAKES_OFFER)
async def watch(
    request: Request, relay: TheRelay, user: Watcher, at: DealerTable, offer: Offer
) -> Response:
    return _created(request, *await relay.watch(at, offer, user.id))


# OBS takes any status but 200 here for a failure.
@router.delete("/tables/{table}/whip/{id}", response_class=Response)
async def stop_publishing(relay: TheRelay, user: Publisher, at: DealerTable, id: StreamId) -> None:
    await relay.end(Stream(at, "whip", id), user.id)


@router.delete("/tables/{table}/whep/{id}", response_class=Response)
async def stop_watching(relay: TheRelay, user: Watcher, at: DealerTable, id: StreamId) -> None:
    await relay.end(Stream(at, "whep", id), user.id)


async def _describe(_: DealerTable) -> Response:
    """Clients may look before they offer. No other origin is allowed, so no CORS header is sent."""
    return Response(status_code=status.HTTP_204_NO_CONTENT, headers={"Accept-Post": SDP})


for _path in "whip", "whep", "whip/{id}", "whep/{id}":
    router.add_api_route(
        f"/tables/{{table}}/{_path}",
        _describe,
        methods=["GET", "OPTIONS"],
        dependencies=[Depends(_publisher if "whip" in _path else _watcher)],
        include_in_schema=False,
    )


def _created(request: Request, stream: Stream, answer: str) -> Response:
    headers = {"Location": f"{request.url.path}/{stream.id}"}
    return Response(answer, status.HTTP_201_CREATED, headers, SDP)
