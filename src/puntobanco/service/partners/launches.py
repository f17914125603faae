"""Signing a partner's member in, with a code that the partner asks for and the page redeems."""

from typing import NamedTuple

from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.times import MINUTE
from puntobanco.model.partner import Member
from puntobanco.model.user import User
from puntobanco.service.accounts import naming, players
from puntobanco.service.accounts.players import NewSession
from puntobanco.service.sources import Sources
from puntobanco.store.accounts.users import USERS
from puntobanco.store.partners import sites
from puntobanco.store.partners.sites import MEMBERS

GOOD_FOR = MINUTE


class Launch(NamedTuple):
    code: str
    user: User
    renamed: bool


def launch(
    connection: Connection, sources: Sources, partner_id: str, player: str, name: str | None
) -> Launch | Refusal:
    # The lock makes a member's first two launches take turns, so that they share one account.
    if sites.active(connection, partner_id, lock=True) is None:
        return Refusal(Code.KEY_NEEDED)
    member = sites.member(connection, partner_id, player) or _add_member(
        connection, sources, Member(sources.new_id(), partner_id, player, name)
    )
    user = named = _user_of(connection, member)
    if user.suspended:
        return Refusal(Code.SUSPENDED)
    if name is not None and (name != member.asked_name or not user.named):
        sites.set_asked_name(connection, user.id, name)
        named = _rename(connection, sources, member, name)
    code = sources.new_token()
    sites.add_launch(connection, code, user.id, sources.now() + GOOD_FOR)
    return Launch(code, named, renamed=named.name != user.name)


def redeem(connection: Connection, sources: Sources, code: str) -> NewSession | Refusal:
    user = USERS.get(connection, sites.take_launch(connection, code, sources.now()))
    if user is None:
        return Refusal(Code.LAUNCH_UNKNOWN)
    if user.suspended:
        return Refusal(Code.SUSPENDED)
    return players.start_session(connection, sources, user)


def _add_member(connection: Connection, sources: Sources, member: Member) -> Member:
    """The partner's id for a member may be private, so it never stands in for a missing name."""
    id = member.user_id
    chosen = naming.claim_nearest(connection, sources, id, member.asked_name or "")
    name = chosen or naming.claim_automatic(connection, sources, id)
    user = User(id, name, sources.now(), named=bool(chosen), partner_id=member.partner_id)
    players.add_user(connection, user)
    MEMBERS.save(connection, [member])
    return member


def _rename(connection: Connection, sources: Sources, member: Member, asked: str) -> User:
    """A name that staff gave stays, as does any name if the new one cannot be used."""
    user = _user_of(connection, member, lock=True)
    if user.name_fixed:
        return user
    name = naming.claim_nearest(connection, sources, user.id, asked, user.name)
    return players.set_name(connection, user, name, named=True).user if name else user


def _user_of(connection: Connection, member: Member, *, lock: bool = False) -> User:
    user = (players.locked_user if lock else USERS.get)(connection, member.user_id)
    assert user, "a member's account is never removed"
    return user
