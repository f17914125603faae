"""Signing in, and the caller's own account."""

import logging
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response, status
from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.model.user import User
from puntobanco.rules.errors import BadInput
from puntobanco.server.dependencies import (
    AppState,
    CurrentSession,
    Person,
    Player,
    State,
    address,
)
from puntobanco.server.http.problems import Refused, accepted
from puntobanco.server.http.sessions import bearer_token
from puntobanco.service.accounts import logins, players
from puntobanco.store import ledger
from puntobanco.store.accounts import users
from puntobanco.store.accounts.users import Login, Session
from puntobanco.wire.accounts import AccountView, SessionView
from puntobanco.wire.bodies import (
    Credentials,
    GuestBody,
    PassBody,
    PasswordChange,
    Preferences,
    Registration,
    ScreenBody,
)

# Operators filter refused passwords by this documented name, so it does not follow the module.
log = logging.getLogger("puntobanco.server.routes.accounts")

router = APIRouter(tags=["accounts"])


@router.post("/guests")
async def add_guest(
    state: State,
    request: Request,
    response: Response,
    body: Annotated[GuestBody | None, Body()] = None,
) -> SessionView:
    state.guests.check(address(request))
    body = body or GuestBody()
    guest = await state.accounts.add_guest(body.code, body.name)
    return _signed_in(state, request, response, accepted(guest))


@router.post("/screens")
async def add_screen(
    state: State,
    request: Request,
    response: Response,
    body: Annotated[ScreenBody | None, Body()] = None,
) -> SessionView:
    """A session for a TV. It can only watch, and is no player."""
    state.guests.check(address(request))
    screen = await state.accounts.add_screen(body.code if body else None)
    return _signed_in(state, request, response, accepted(screen))


@router.post("/sessions/pass")
async def redeem_pass(
    state: State, request: Request, response: Response, body: PassBody
) -> SessionView:
    """Sign in with a code from the guest list, or with one that staff made for a lost phone."""
    state.guests.check(address(request))
    session = await state.accounts.redeem_pass(body.code, state.sessions.token(request))
    return _signed_in(state, request, response, accepted(session))


@router.post("/sessions")
async def sign_in(
    state: State, request: Request, response: Response, body: Credentials
) -> SessionView:
    if body.launch is not None:
        state.anonymous.check(address(request))
        # This sets no cookie, so that whoever else is signed in in this browser stays so.
        token, account = accepted(await state.partners.redeem(body.launch))
        return SessionView(token=token, account=AccountView.of(*account))
    if body.name is None or body.password is None:
        missing = "name" if body.name is None else "password"
        raise Refused(Code.INVALID_REQUEST, field=missing, cause="Field required")
    login = await check_password(state, request, body.name, body.password)
    return _signed_in(state, request, response, accepted(await state.accounts.sign_in(login)))


@router.delete("/sessions/current", status_code=status.HTTP_204_NO_CONTENT)
async def sign_out(state: State, session: CurrentSession, response: Response) -> None:
    await end_session(state, session, response)


@router.get("/me")
async def get_me(
    state: State, session: CurrentSession, request: Request, response: Response
) -> AccountView:
    if bearer_token(request.headers) is None:
        # A guest's cookie is the only way into the account, so each visit renews it.
        state.sessions.set_cookie(request, response, request.cookies[state.sessions.cookie])
    return await state.database.read(_account, session.user)


@router.patch("/me")
async def change_me(state: State, user: Person, body: Preferences) -> AccountView:
    if body.name is not None or body.show_wins is not None:
        state.name_changes.check(user.id)
    preferences = body.model_dump(exclude={"name"}, exclude_none=True)
    account = await state.accounts.change_own(user, body.name, preferences)
    return AccountView.of(*accepted(account))


@router.post("/me/registration")
async def register(state: State, user: Player, request: Request, body: Registration) -> AccountView:
    state.passwords.check(address(request))
    password_hash = await _hash(body.password, "password")
    return AccountView.of(*accepted(await state.accounts.register(user, body.name, password_hash)))


@router.put("/me/password")
async def change_password(
    state: State, session: CurrentSession, request: Request, body: PasswordChange
) -> AccountView:
    user = session.user
    await check_password(state, request, user.name, body.password)
    await state.accounts.set_password(session, await _hash(body.new_password, "new_password"))
    return await state.database.read(_account, user)


@router.post("/me/refill")
async def refill(state: State, user: Player) -> AccountView:
    return AccountView.of(*accepted(await state.accounts.refill(user)))


async def check_password(state: AppState, request: Request, name: str, password: str) -> Login:
    state.passwords.check(address(request))
    login = await state.accounts.check_password(name, password)
    # The typed name is never logged, since it is often a password in the wrong field.
    fields = {"address": address(request)}
    if isinstance(login, Refusal):
        log.info("Password refused", extra={"fields": fields | {"code": login.code}})
        raise Refused(login)
    log.info("Password accepted", extra={"fields": fields | {"user": login.user_id}})
    return login


async def end_session(state: AppState, session: Session, response: Response) -> None:
    await state.accounts.sign_out(session)
    # A member's session has no cookie, so the browser's cookie is someone else's.
    if not session.user.partner_id:
        response.delete_cookie(state.sessions.cookie)


def _account(connection: Connection, user: User) -> AccountView:
    funds = ledger.funds(connection, user.id)
    # The user is read again with the balance, so that the revision is true of both.
    return AccountView.of(users.by_id(connection, [user.id])[user.id], funds)


def _signed_in(
    state: AppState, request: Request, response: Response, session: players.NewSession
) -> SessionView:
    state.sessions.set_cookie(request, response, session.token)
    return SessionView(token=session.token, account=AccountView.of(*session.account))


async def _hash(password: str, field: str) -> str:
    try:
        return await logins.hash_in_thread(password)
    except BadInput as error:
        raise Refused(Code.INVALID_REQUEST, field=field, cause=str(error)) from None
