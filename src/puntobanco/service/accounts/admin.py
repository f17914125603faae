"""What staff do to players and to each other. Each change is logged in its transaction."""

from dataclasses import replace

from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.transfers import CAGE, Kind, Transfer, wallet
from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import STAFF, Role, User
from puntobanco.rules.errors import BadInput
from puntobanco.rules.money import MAX_CENTS, format_amount
from puntobanco.service.accounts import logins, players
from puntobanco.service.edits import Edit
from puntobanco.store import ledger, staff_log
from puntobanco.store.accounts import users
from puntobanco.store.accounts.users import USERS
from puntobanco.store.office import people


def adjust(
    connection: Connection, now: int, by: User, user_id: str, cents: int, reason: str, form_id: str
) -> User | Refusal:
    """Grant credits, or take them if `cents` is negative. A form that is sent twice books once."""
    if not cents or cents > MAX_CENTS:
        raise BadInput(f"the amount must be from 0.01 to {format_amount(MAX_CENTS)}")
    books = ledger.Books(connection, {CAGE, *ledger.accounts_of([user_id])})
    if (player := users.player(connection, user_id)) is None:
        return Refusal(Code.NOT_FOUND)
    if player.partner_id:
        return Refusal(Code.PARTNER_ACCOUNT)
    key, account = f"{user_id}:{Kind.ADJUSTMENT}:{form_id}", wallet(user_id)
    if (booked := people.posted(connection, key, user_id)) is not None:
        if booked != cents:
            raise BadInput("this form has already booked another amount; reload the page")
        return player
    before = books.balance(account)
    if before + cents < 0:
        raise BadInput(f"the balance is only {format_amount(before)}")
    books.post([Transfer(key, Kind.ADJUSTMENT, CAGE, account, cents, None, user_id, reason)], now)
    books.save()
    action = "grant_credits" if cents > 0 else "take_credits"
    entry = StaffAction(
        action, user_id, format_amount(before), format_amount(before + cents), reason
    )
    staff_log.write(connection, now, by, entry)
    return player


def suspend(
    connection: Connection, now: int, by: User, user_id: str, suspended: bool, reason: str
) -> User | Refusal:
    """The sessions are kept, because a guest's session is the only way into the account."""
    ledger.lock(connection, ledger.accounts_of([user_id]))
    if (player := users.player(connection, user_id)) is None:
        return Refusal(Code.NOT_FOUND)
    changed = replace(player, suspended=suspended)
    if changed != player:
        players.change_user(connection, user_id, lambda _: changed)
        states = ("active", "suspended") if suspended else ("suspended", "active")
        entry = StaffAction("suspend" if suspended else "reinstate", user_id, *states, reason)
        staff_log.write(connection, now, by, entry)
    return changed


def mute(connection: Connection, now: int, by: User, user_id: str, muted: bool) -> User | Refusal:
    if (player := users.player(connection, user_id)) is None:
        return Refusal(Code.NOT_FOUND)
    entry = StaffAction("mute", user_id, str(player.muted).lower(), str(muted).lower())
    staff_log.write(connection, now, by, entry)
    changed = players.change_user(connection, user_id, lambda user: replace(user, muted=muted))
    return changed if isinstance(changed, Refusal) else changed.user


def rename(connection: Connection, now: int, by: User, user_id: str, typed: str) -> User | Refusal:
    """The player cannot change the name back. A registered player signs in with the new one."""
    players.locked_user(connection, user_id)
    if (player := users.player(connection, user_id)) is None:
        return Refusal(Code.NOT_FOUND)
    if typed == player.name:
        return player
    renamed = players.rename(connection, replace(player, name_fixed=False), typed)
    if isinstance(renamed, Refusal):
        return renamed
    fixed = replace(renamed.user, name_fixed=True)
    staff_log.write(connection, now, by, StaffAction("rename", user_id, player.name, fixed.name))
    players.change_user(connection, user_id, lambda _: fixed)
    return fixed


def reset_password(
    connection: Connection, now: int, by: User, user_id: str, password_hash: str, reason: str
) -> User | Refusal:
    user = USERS.get(connection, user_id)
    if user is None:
        return Refusal(Code.NOT_FOUND)
    logins.set_password(connection, user_id, password_hash)
    staff_log.write(connection, now, by, StaffAction("reset_password", user_id, reason=reason))
    return user


def staff_values(member: User) -> dict[str, Role | bool]:
    """The fields that `change_staff` edits."""
    return {"role": member.role, "disabled": member.suspended}


def change_staff(
    connection: Connection, now: int, by: User, user_id: str, edit: Edit, reason: str
) -> User | Refusal:
    """Any change ends the member's sessions."""
    if edit.typed["role"] not in STAFF:
        raise BadInput("staff cannot become players")
    # If two admins disable each other, the cage's lock orders them and the second is refused.
    ledger.lock(connection, {CAGE, *ledger.accounts_of([user_id])})
    staff = {member.id: member for member in people.staff(connection)}
    if (member := staff.get(user_id)) is None:
        return Refusal(Code.NOT_FOUND)
    changes = edit.changes(staff_values(member))
    role, disabled = changes.get("role", member.role), changes.get("disabled", member.suspended)
    changed = staff[user_id] = replace(member, role=role, suspended=disabled)
    if changed == member:
        return member
    if not any(each.role is Role.ADMIN and not each.suspended for each in staff.values()):
        raise BadInput(f"{member.name} is the last admin; make another one first")
    players.change_user(connection, user_id, lambda _: changed)
    users.end_sessions(connection, user_id)
    entry = StaffAction("change_staff", user_id, _describe(member), _describe(changed), reason)
    staff_log.write(connection, now, by, entry)
    return changed


def _describe(member: User) -> str:
    return f"{member.role}, disabled" if member.suspended else member.role
