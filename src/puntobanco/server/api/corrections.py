"""Correcting a paid round, and seeing first what that would do."""

from collections.abc import Sequence

from fastapi import APIRouter
from sqlalchemy import Connection

from puntobanco.game import correction, settlement
from puntobanco.game.refusals import Refusal
from puntobanco.game.round import Round
from puntobanco.game.slip import Slip
from puntobanco.game.transfers import Kind
from puntobanco.rules.cards import Card
from puntobanco.rules.coup import lay_out
from puntobanco.server.api.tables import round_view
from puntobanco.server.dependencies import Dealer, State, Supervisor
from puntobanco.server.http.problems import describe, found
from puntobanco.store import evenings, ledger, rounds, slips
from puntobanco.store.accounts import users
from puntobanco.store.games import GAMES, SHOES
from puntobanco.wire.bodies import CardsBody, CorrectionBody
from puntobanco.wire.corrections import CorrectionPreview, Effects, PlayerChange, Tally
from puntobanco.wire.rounds import HandView, RoundView

router = APIRouter()

MAX_LISTED = 100


@router.post("/rounds/{id}/correction")
async def correct(state: State, supervisor: Supervisor, id: str, body: CorrectionBody) -> RoundView:
    """Replaces the cards of a paid round at a dealer's table, and pays the difference."""
    return round_view(await state.as_staff(supervisor).correct(id, **dict(body)))


@router.post("/rounds/{id}/correction/preview")
async def preview(state: State, _: Dealer, id: str, body: CardsBody) -> CorrectionPreview:
    """Changes nothing. A dealer may ask, to have it ready when the supervisor comes."""

    def read(connection: Connection) -> CorrectionPreview:
        return read_preview(connection, found(rounds.get(connection, id)), body.cards)

    return await state.database.report(read)


def read_preview(connection: Connection, round: Round, cards: Sequence[Card]) -> CorrectionPreview:
    """The hands are laid out even if the cards would be refused, so that a form can show them."""
    game = found(GAMES.get(connection, round.game_id))
    paid, coup = slips.of_rounds(connection, [round.id]), lay_out(cards)
    corrected = correction.correct(game, round, paid, tuple(cards), reason="", now=0)
    refusal = effects = None
    if isinstance(corrected, Refusal):
        refusal = describe(corrected)
    else:
        shoe = found(SHOES.get(connection, round.shoe_id))
        latest = rounds.get(connection, game.round_id or "")
        extra_copy = correction.extra_copy(shoe, round, corrected, latest)
        effects = _effects(connection, corrected, paid, extra_copy)
    return CorrectionPreview(
        revision=round.revision,
        player=HandView.of(coup.player),
        banker=HandView.of(coup.banker),
        next=coup.next_side,
        winner=None if coup.next_side else coup.winner,
        refusal=refusal,
        effects=effects,
    )


def _effects(
    connection: Connection, corrected: Round, paid: list[Slip], extra_copy: Card | None
) -> Effects:
    accounts = {slip.user_id: corrected.account_of(slip.user_id) for slip in paid}
    books = ledger.Books(connection, accounts.values(), lock=False)
    changes, owed = {}, {}
    for slip in paid:
        user = slip.user_id
        again, transfers = settlement.pay_again(corrected, slip, books.balance(accounts[user]))
        changes[user] = again.changes[-1]
        owed[user] = sum(each.amount for each in transfers if each.kind is Kind.DEBT)
    moved = [user for user, change in changes.items() if change]
    listed = sorted(moved, key=lambda user: (-owed[user], -abs(changes[user]), user))[:MAX_LISTED]
    people = users.by_id(connection, set(listed))
    fresh_starts = [evening.closed_at or 0 for evening in evenings.every(connection)]
    return Effects(
        gain=Tally.of(list(changes.values())),
        lose=Tally.of([-change for change in changes.values()]),
        owe=Tally.of(list(owed.values())),
        players=[
            PlayerChange(user=id, name=people[id].name, change=changes[id], owes=owed[id])
            for id in listed
        ],
        extra_copy=str(extra_copy) if extra_copy else None,
        before_fresh_start=max(fresh_starts) > (corrected.finished_at or 0),
    )
