"""The odds at a table, and the jackpot."""

from functools import lru_cache

from fastapi import APIRouter
from sqlalchemy import Connection

from puntobanco.rules.cards import DECK, Card
from puntobanco.rules.variants import PayTable
from puntobanco.server.dependencies import AnyUser, State
from puntobanco.store import ledger, meter, snapshots
from puntobanco.wire.tables import BetOdds, JackpotView, JackpotWin, OddsView

router = APIRouter(tags=["odds"])

_WINS_SHOWN = 20


@router.get("/tables/{table}/odds")
async def get_odds(state: State, user: AnyUser, table: str) -> OddsView:
    """From the cards of the finished rounds. After a shoe's last round, from a full shoe."""
    key = state.game_key(table, user.id)

    def read(connection: Connection) -> OddsView:
        snapshot = snapshots.get(connection, key)
        shoe = snapshot.shoe
        # A correction can leave a shoe unfit to deal from while its last round is still in play.
        seen = shoe.seen if shoe and not (shoe.ended or shoe.is_unfit) else ()
        pot = snapshot.meter if snapshot.terms.meter_bet else None
        return _odds(snapshot.terms.pays, snapshot.decks, seen, pot)

    return await state.database.read_history(read)


@router.get("/jackpot")
async def get_jackpot(state: State, user: AnyUser) -> JackpotView:
    def read(connection: Connection) -> JackpotView:
        wins = [JackpotWin(**win._asdict()) for win in meter.latest_wins(connection, _WINS_SHOWN)]
        return JackpotView(meter=ledger.meter_balance(connection), wins=wins)

    return await state.database.read_history(read)


@lru_cache(256)
def _odds(pays: PayTable, decks: int, seen: tuple[Card, ...], pot: int | None) -> OddsView:
    # NumPy is slow to import, so it waits until someone asks.
    from puntobanco.analysis import odds

    bets = {
        bet: BetOdds(win=each.win, push=each.push, rtp=each.rtp, lines=dict(each.lines))
        for bet, each in odds(pays, decks=decks, without=seen, meter=pot).items()
    }
    return OddsView(unseen=decks * len(DECK) - len(seen), bets=bets)
