"""Signing in, and the caller's own account."""

import logging
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response, status
from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.model.user import User
from puntobanco.rules.errors import BadInput
from puntobanco.server.problems import Refused, accepted
from puntobanco.server.sessions import bearer_token
from puntobanco.server.site import Anyone, OpenSite, Player, SignedIn, Site, TheSite, address
from puntobanco.service.accounts import logins, players
from puntobanco.store import ledger, users
from puntobanco.store.room_values import ROOM_CODE, room_value
from puntobanco.store.users import Login, Session
from puntobanco.wire.accounts import AccountView, RoomView, SessionView
from puntobanco.wire.bodies import Credentials, GuestBody, PasswordChange, Preferences

# Operators filter refused passwords by this documented name, so it does not follow the module.
log = logging.getLogger("puntobanco.server.routes.accounts")

router = APIRouter(tags=["accounts"])


@router.get("/room")
async def get_room(site: OpenSite) -> RoomView:
    def read(connection: Connection) -> RoomView:
        return RoomView(
            name=site.settings.room.name,
            symbol=site.settings.room.symbol,
            now=site.room.now(),
            private=room_value(connection, ROOM_CODE) is not None,
            refill=site.settings.guests.refill or None,
            refill_below=players.lowest_bet(connection),
        )

    return await site.database.read(read)


@router.post("/guests")
async def add_guest(
    site: TheSite,
    request: Request,
    response: Response,
    body: Annotated[GuestBody | None, Body()] = None,
) -> SessionView:
    site.guests.check(address(request))
    guest = await site.accounts.add_guest(body.code if body else None)
    return _signed_in(site, request, response, accepted(guest))


@router.post("/sessions")
async def sign_in(
    site: TheSite, request: Request, response: Response, body: Credentials
) -> SessionView:
    login = await check_password(site, request, body.name, body.password)
    return _signed_in(site, request, response, accepted(await site.accounts.sign_in(login)))


@router.delete("/sessions/current", status_code=status.HTTP_204_NO_CONTENT)
async def sign_out(site: TheSite, session: SignedIn, response: Response) -> None:
    await end_session(site, session, response)


@router.get("/me")
async def get_me(
    site: TheSite, session: SignedIn, request: Request, response: Response
) -> AccountView:
    if bearer_token(request.headers) is None:
        # A guest's cookie is the only key to the account, so each visit starts its life anew.
        site.sessions.set_cookie(request, response, request.cookies[site.sessions.cookie])
    return await site.database.read(_account, session.user)


@router.patch("/me")
async def change_me(site: TheSite, user: Anyone, body: Preferences) -> AccountView:
    changes = body.model_dump(exclude_none=True)
    account = await site.accounts.change(user, lambda user: replace(user, **changes))
    return AccountView.of(*accepted(account))


@router.post("/me/registration")
async def register(site: TheSite, user: Player, request: Request, body: Credentials) -> AccountView:
    site.passwords.check(address(request))
    try:
        name = logins.tidy_name(body.name)
    except BadInput as error:
        raise Refused(Code.INVALID_REQUEST, field="name", cause=str(error)) from None
    password_hash = await _hash(body.password, "password")
    return AccountView.of(*accepted(await site.accounts.register(user, name, password_hash)))


@router.put("/me/password")
async def change_password(
    site: TheSite, session: SignedIn, request: Request, body: PasswordChange
) -> AccountView:
    user = session.user
    await check_password(site, request, user.name, body.password)
    await site.accounts.set_password(session, await _hash(body.new_password, "new_password"))
    return await site.database.read(_account, user)


@router.post("/me/refill")
async def refill(site: TheSite, user: Player) -> AccountView:
    return AccountView.of(*accepted(await site.accounts.refill(user)))


async def check_password(site: Site, request: Request, name: str, password: str) -> Login:
    site.passwords.check(address(request))
    login = await site.accounts.check_password(name, password)
    # Never the name that was typed, which is too often a password in the wrong field.
    facts = {"address": address(request)}
    if isinstance(login, Refusal):
        log.info("Password refused", extra={"facts": facts | {"code": login.code}})
        raise Refused(login)
    log.info("Password accepted", extra={"facts": facts | {"user": login.user_id}})
    return login


async def end_session(site: Site, session: Session, response: Response) -> None:
    await site.accounts.sign_out(session)
    response.delete_cookie(site.sessions.cookie)


def _account(connection: Connection, user: User) -> AccountView:
    funds = ledger.funds(connection, user.id)
    # Read again beside the balance, so that the revision is true of both.
    return AccountView.of(users.by_id(connection, [user.id])[user.id], funds)


def _signed_in(
    site: Site, request: Request, response: Response, session: players.SignedIn
) -> SessionView:
    site.sessions.set_cookie(request, response, session.token)
    return SessionView(token=session.token, account=AccountView.of(*session.account))


async def _hash(password: str, field: str) -> str:
    try:
        return await logins.hash_in_thread(password)
    except BadInput as error:
        raise Refused(Code.INVALID_REQUEST, field=field, cause=str(error)) from None
