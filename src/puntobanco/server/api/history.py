"""Past rounds and shoes. A solo game's are seen only by its player and by staff."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from puntobanco.game.references import round_reference
from puntobanco.game.refusals import Code
from puntobanco.game.round import Phase, Round
from puntobanco.game.settlement import closing_balance
from puntobanco.game.shoe import Shoe
from puntobanco.game.times import format_time
from puntobanco.model.user import User
from puntobanco.rules.money import format_amount
from puntobanco.server.dependencies import AnyUser, State
from puntobanco.server.http import spreadsheets
from puntobanco.server.http.problems import Refused, found
from puntobanco.store import games, rounds, slips
from puntobanco.store.games import SHOES
from puntobanco.store.slips import RoundAndSlip
from puntobanco.wire.rounds import RoundList, RoundView
from puntobanco.wire.shoes import ShoeList, ShoeSummary, ShoeView

router = APIRouter(tags=["history"])

MAX_PAGE = 200
Limit = Annotated[int, Query(ge=1, le=MAX_PAGE)]

_COLUMNS = (
    *("time", "table", "shoe", "number", "round", "player", "banker", "winner"),
    *("bets", "staked", "returned", "balance", "void_reason", "reference", "tournament"),
    *("corrected_from", "correction_reason", "correction_change"),
)


@router.get("/rounds")
async def list_rounds(
    state: State,
    user: AnyUser,
    limit: Limit = 50,
    before: str | None = None,
    table: str | None = None,
) -> RoundList:
    def read(connection: Connection) -> RoundList:
        after = _round(connection, before, user) if before else None
        played = slips.history(connection, user.id, limit, after, table)
        return RoundList(rounds=[RoundView.of(*each) for each in played])

    return await state.database.read_history(read)


@router.get("/rounds.csv", response_class=StreamingResponse)
async def download_rounds(state: State, user: AnyUser) -> StreamingResponse:
    def read(connection: Connection, before: Round | None) -> list[tuple[Round, spreadsheets.Row]]:
        page = slips.history(connection, user.id, MAX_PAGE, before)
        return [(played.round, _row(played)) for played in page]

    return await spreadsheets.download_in_pages(
        "history.csv", _COLUMNS, lambda before: state.database.read_history(read, before)
    )


@router.get("/rounds/{id}")
async def get_round(state: State, user: AnyUser, id: str) -> RoundView:
    def read(connection: Connection) -> RoundView:
        round = _round(connection, id, user)
        return RoundView.of(round, slips.get(connection, round, user.id))

    # Programs follow a round in play by this route, so it must not wait behind histories.
    return await state.database.read(read)


@router.get("/tables/{table}/shoes")
async def list_shoes(
    state: State, user: AnyUser, table: str, limit: Limit = 50, before: str | None = None
) -> ShoeList:
    game = state.game_key(table, user.id).game_id

    def read(connection: Connection) -> ShoeList:
        after = _shoe(connection, before, user) if before else None
        shoes = games.shoes_of(connection, game, limit, after)
        return ShoeList(shoes=[ShoeSummary.of(shoe) for shoe in shoes])

    return await state.database.read_history(read)


@router.get("/shoes/{id}")
async def get_shoe(state: State, user: AnyUser, id: str) -> ShoeView:
    def read(connection: Connection) -> ShoeView:
        shoe = _shoe(connection, id, user)
        finished = rounds.finished_in(connection, shoe.id)
        own = {
            s.round_id: s for s in slips.of_users(connection, [r.id for r in finished], [user.id])
        }
        return ShoeView.whole(shoe, [RoundView.of(r, own.get(r.id)) for r in finished], user.id)

    return await state.database.read_history(read)


def _round(connection: Connection, id: str, user: User) -> Round:
    round = found(rounds.get(connection, id))
    _check_access(connection, round.game_id, user)
    return round


def _shoe(connection: Connection, id: str, user: User) -> Shoe:
    shoe = found(SHOES.get(connection, id))
    _check_access(connection, shoe.game_id, user)
    return shoe


def _check_access(connection: Connection, game_id: str, user: User) -> None:
    if games.key_of(connection, game_id).owner_id not in (None, user.id) and not user.is_staff:
        raise Refused(Code.NOT_FOUND)


def _row(played: RoundAndSlip) -> spreadsheets.Row:
    round, slip = played
    coup = round.coup
    return (
        *(
            format_time(round.finished_at or 0),
            round.table_id,
            round.shoe_id,
            round.number,
            round.id,
        ),
        *(coup.player, coup.banker, coup.winner if round.phase is Phase.SETTLED else round.phase),
        " ".join(f"{bet}={format_amount(spot.stake)}" for bet, spot in slip.spots.items()),
        *(
            format_amount(cents or 0)
            for cents in (slip.staked, slip.returned, closing_balance(slip))
        ),
        round.void_reason,
        round_reference(round.id),
        round.tournament_id,
        "; ".join(f"{each.coup.player} / {each.coup.banker}" for each in round.earlier_versions),
        "; ".join(each.reason for each in round.corrections),
        format_amount(sum(slip.changes)) if slip.changes else None,
    )
