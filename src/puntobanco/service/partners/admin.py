"""Adding a partner, and changing its origins or its key. Each change is logged."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.transfers import partner_account
from puntobanco.model.partner import Partner
from puntobanco.model.staff_action import StaffAction
from puntobanco.model.user import User
from puntobanco.service.edits import Edit
from puntobanco.service.sources import Sources
from puntobanco.store import ledger, staff_log
from puntobanco.store.accounts.users import hash_token
from puntobanco.store.partners import sites
from puntobanco.store.partners.sites import PARTNERS


def new_key(sources: Sources) -> str:
    # The prefix tells a key from a session's token, and keeps it from starting with a hyphen.
    return f"partner.{sources.new_token()}"


def add(
    connection: Connection,
    sources: Sources,
    by: User | None,
    name: str,
    origins: tuple[str, ...],
    key: str,
) -> Partner | Refusal:
    partner = Partner(sources.new_id(), name, origins, sources.now(), hash_token(key))
    PARTNERS.save(connection, [partner], overwrite=False)
    if PARTNERS.get(connection, partner.id) is None:
        return Refusal(Code.NAME_TAKEN)
    ledger.open_accounts(connection, partner_account(partner.id))
    entry = StaffAction("add_partner", partner.id, after=" ".join(origins))
    staff_log.write(connection, sources.now(), by, entry)
    return partner


def editable(partner: Partner) -> dict[str, Any]:
    """The fields that `change` edits."""
    return {"origins": list(partner.origins), "key_hash": partner.key_hash}


def change(
    connection: Connection, now: int, by: User | None, id: str, edit: Edit
) -> Partner | Refusal:
    """A `key_hash` of None revokes the key, and signs the members out. Their coins stay."""
    if (before := PARTNERS.get(connection, id, lock=True)) is None:
        return Refusal(Code.NOT_FOUND)
    values = editable(before) | edit.changes(editable(before))
    after = replace(before, origins=tuple(values["origins"]), key_hash=values["key_hash"])
    PARTNERS.save(connection, [after])
    if after.origins != before.origins:
        origins = " ".join(before.origins), " ".join(after.origins)
        staff_log.write(connection, now, by, StaffAction("set_origins", id, *origins))
    if after.key_hash != before.key_hash:
        action = "revoke_partner_key" if after.revoked else "replace_partner_key"
        staff_log.write(connection, now, by, StaffAction(action, id))
    if after.revoked:
        sites.sign_members_out(connection, id)
    return after
