"""Moving a member's coins between a partner's account and their wallet, exactly once."""

from sqlalchemy import Connection

from puntobanco.game import settlement
from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.transfers import Kind, Transfer, partner_account, wallet
from puntobanco.model.partner import Direction, PartnerTransfer
from puntobanco.service.sources import Sources
from puntobanco.store import ledger
from puntobanco.store.partners import sites, transfers


def transfer(
    connection: Connection,
    sources: Sources,
    partner_id: str,
    id: str,
    player: str,
    direction: Direction,
    asked: int | None,
) -> PartnerTransfer | Refusal:
    """`asked` is None for all that can be taken out. Chips on the felt are not in the wallet."""
    if (member := sites.member(connection, partner_id, player)) is None:
        return Refusal(Code.NOT_FOUND)
    user_id, account = member.user_id, partner_account(partner_id)
    # The lock on the partner's account makes requests with one id take turns, on any server.
    books = ledger.Books(connection, {account, *ledger.accounts_of([user_id])})
    if first := transfers.get(connection, partner_id, id):
        same = (first.user_id, first.direction, first.asked) == (user_id, direction, asked)
        return first.answer() if same else Refusal(Code.TRANSFER_CONFLICT)

    now, before = sources.now(), books.funds(user_id)
    cents = max(before.available, 0) if asked is None else asked
    booking = Transfer(
        f"{account}:{id}", Kind.TRANSFER_IN, account, wallet(user_id), cents, None, user_id, id
    )
    covered = direction == "in" or cents <= max(before.available, 0)
    if direction == "in":
        books.post([booking], now)
    elif covered:
        out = booking._replace(kind=Kind.TRANSFER_OUT, amount=-cents)
        books.post([settlement.repay(user_id, before), out], now)
    books.save()

    # A refusal is kept too, or a delayed copy could move coins after the partner had given up.
    moved, after = cents if covered else None, books.funds(user_id)
    done = PartnerTransfer(
        partner_id, id, user_id, direction, asked, moved, after.balance, after.owed, now
    )
    transfers.add(connection, done)
    return done.answer()
