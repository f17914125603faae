"""The guest list, and the one-time codes that sign a guest in."""

import re
from dataclasses import replace

from sqlalchemy import Connection

from puntobanco.game.references import new_code, read_code
from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.times import DAY, MINUTE
from puntobanco.model.names import name_key
from puntobanco.model.staff_action import ROOM, StaffAction
from puntobanco.model.user import User
from puntobanco.rules.errors import BadField, BadInput, quote
from puntobanco.service.accounts import naming, players
from puntobanco.service.accounts.players import NewSession
from puntobanco.service.sources import Sources
from puntobanco.store import ledger, staff_log
from puntobanco.store.accounts import names, passes, users
from puntobanco.store.accounts.passes import PASSES, Kind, Pass
from puntobanco.store.room_values import profile

MAX_LISTED = 500
GOOD_FOR: dict[Kind, int] = {"list": 30 * DAY, "recovery": 15 * MINUTE}

_CODE_LENGTH = 10
_BULLET = re.compile(r"^\s*(?:[-*•–·]|\d{1,4}[.)])\s+")


def add_to_list(connection: Connection, sources: Sources, staff: User, pasted: str) -> None:
    """Make an account and a pass for each line. If one line is refused, `BadField` names it.

    A guest who is on the list already keeps the account, and gets a new pass if theirs is used.
    """
    lines = [(n, _name_in(line)) for n, line in enumerate(pasted.splitlines(), 1)]
    typed = {n: name for n, name in lines if name}
    if not 0 < len(typed) <= MAX_LISTED:
        raise BadField("names", f"give 1 to {MAX_LISTED} names, each on a line of its own")
    # A list that is sent twice waits here for its first copy.
    ledger.lock_room(connection)
    line_of: dict[str, int] = {}
    for number, name in typed.items():
        try:
            if (first := line_of.setdefault(name_key(name), number)) != number:
                raise BadInput(f"it is on line {first} too; add an initial to tell the two apart")
            _list_guest(connection, sources, name)
        except BadInput as error:
            raise BadField("names", f"line {number}, {quote(name)}: {error}") from None
    entry = StaffAction("list_guests", ROOM, after=f"{len(typed)} on the list")
    staff_log.write(connection, sources.now(), staff, entry)


def clear_list(connection: Connection, now: int, staff: User) -> None:
    """The passes stop working. The accounts stay."""
    if removed := passes.remove(connection, "list"):
        entry = StaffAction("clear_guest_list", ROOM, before=f"{removed} on the list")
        staff_log.write(connection, now, staff, entry)


def issue_recovery(
    connection: Connection, sources: Sources, staff: User, user_id: str
) -> Pass | Refusal:
    """For a guest who has lost the only session. A player with a password has no need of one."""
    players.locked_user(connection, user_id)
    if (player := users.player(connection, user_id)) is None:
        return Refusal(Code.NOT_FOUND)
    if player.partner_id:
        return Refusal(Code.PARTNER_ACCOUNT)
    if player.registered:
        raise BadInput("this player signs in with a password, which an admin can reset")
    staff_log.write(connection, sources.now(), staff, StaffAction("recovery_code", user_id))
    return _issue(connection, sources, user_id, "recovery")


def redeem(
    connection: Connection, sources: Sources, typed: str, token: str | None
) -> NewSession | Refusal:
    """Sign the pass's guest in, and end their other sessions. `token` is the caller's, if any."""
    now, code = sources.now(), read_code(typed)
    found = PASSES.get(connection, code)
    guest = found and players.locked_user(connection, found.user_id)
    # Only now, under the guest's lock, is it certain whether the pass has been used.
    held = PASSES.get(connection, code)
    if not (held and guest) or held.expires_at <= now or guest.registered:
        return Refusal(Code.PASS_UNKNOWN)
    if guest.suspended:
        return Refusal(Code.SUSPENDED)
    own = token and users.sessions_by_hash(connection, [users.hash_token(token)]).values()
    if token and own and all(session.user.id == guest.id for session in own):
        PASSES.save(connection, [replace(held, used_at=held.used_at or now)])
        return NewSession(token, players.UserAndFunds(guest, ledger.funds(connection, guest.id)))
    if held.used_at is not None:
        return Refusal(Code.PASS_USED)
    PASSES.save(connection, [replace(held, used_at=now)])
    users.end_sessions(connection, guest.id)
    return players.start_session(connection, sources, guest)


def _name_in(line: str) -> str:
    """A list may be pasted from a message, with bullets, or from two columns of a spreadsheet."""
    return " ".join(_BULLET.sub("", line.replace("\ufeff", "")).split())


def _list_guest(connection: Connection, sources: Sources, typed: str) -> None:
    for holder in names.holders(connection, name_key(typed)):
        guest = users.player(connection, holder)
        if guest and guest.name_fixed and not (guest.registered or guest.partner_id):
            held = passes.of_user(connection, holder, "list")
            if held and held.used_at is None:
                PASSES.save(
                    connection, [replace(held, expires_at=sources.now() + GOOD_FOR["list"])]
                )
            else:
                _issue(connection, sources, holder, "list")
            return
    id = sources.new_id()
    name = naming.claim_chosen(connection, id, typed)
    if isinstance(name, Refusal):
        raise BadInput(name.figures.get("cause", "someone in the room already has this name"))
    guest = User(id, name, sources.now(), named=True, name_fixed=True)
    players.add_player(connection, guest, profile(connection).starting_balance)
    _issue(connection, sources, id, "list")


def _issue(connection: Connection, sources: Sources, user_id: str, kind: Kind) -> Pass:
    code = new_code(sources.random_bytes(_CODE_LENGTH))
    issued = Pass(code, user_id, kind, sources.now() + GOOD_FOR[kind])
    passes.remove(connection, kind, user_id)
    PASSES.save(connection, [issued])
    return issued
