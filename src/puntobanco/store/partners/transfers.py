"""What each of a partner's transfers was answered, so that a repeat gets the same answer."""

from sqlalchemy import Connection, bindparam

from puntobanco.model.partner import PartnerTransfer
from puntobanco.store.schema import partner_transfers
from puntobanco.store.sql.records import Records

TRANSFERS = Records(partner_transfers, PartnerTransfer)

_ONE = TRANSFERS.query.where(
    partner_transfers.c.partner_id == bindparam("partner"),
    partner_transfers.c.id == bindparam("id"),
)


def get(connection: Connection, partner_id: str, id: str) -> PartnerTransfer | None:
    return TRANSFERS.first(connection, _ONE, partner=partner_id, id=id)


def add(connection: Connection, transfer: PartnerTransfer) -> None:
    connection.execute(partner_transfers.insert(), transfer._asdict())
