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
    member, account = sites.member(connection, partner_id, player), partner_account(partner_id)
    user_ids = [member.user_id] if member else []
    # The lock on the partner's account makes requests with one id take turns, on any server.
    books = ledger.Books(connection, {account, *ledger.accounts_of(user_ids)})
    if first := transfers.get(connection, partner_id, id):
        same = first.user_id in user_ids and (first.direction, first.asked) == (direction, asked)
        return first.answer() if same else Refusal(Code.TRANSFER_CONFLICT)
    if member is None:
        return Refusal(Code.NOT_FOUND, field="player")

    user, key, now = member.user_id, f"{account}:{id}", sources.now()
    funds = books.funds(user)
    free = max(funds.available, 0)
    cents = free if asked is None else asked
    moved: int | None = cents
    if direction == "in":
        coins = Transfer(key, Kind.TRANSFER_IN, account, wallet(user), cents, None, user, id)
        books.post([coins], now)
    elif cents <= free:
        coins = Transfer(key, Kind.TRANSFER_OUT, wallet(user), account, cents, None, user, id)
        books.post([settlement.repay(user, funds), coins], now)
    else:
        moved = None
    books.save()

    # A refusal is kept too, or a delayed copy could move coins after the partner had given up.
    left = books.funds(user)
    done = PartnerTransfer(
        partner_id, id, user, direction, asked, moved, left.balance, left.owed, now
    )
    transfers.add(connection, done)
    return done.answer()
