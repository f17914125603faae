"""Rounds: finding one, seeing all of it, and correcting or voiding it."""

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.game.correction import cannot_correct
from puntobanco.game.references import id_endings
from puntobanco.game.round import MAX_ENTRIES, Round
from puntobanco.rules.cards import format_cards, parse_cards
from puntobanco.rules.coup import lay_out
from puntobanco.rules.errors import BadField
from puntobanco.server.api.corrections import read_preview
from puntobanco.server.http.problems import accepted, found
from puntobanco.server.office import names
from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.fields import Fields, day, one_of, whole
from puntobanco.server.office.page_requests import PAGE_SIZE, SupervisorPage
from puntobanco.server.office.pages.log import entries
from puntobanco.server.office.rendering import Context, redirect
from puntobanco.service.stills import kept_since, lifetime
from puntobanco.store import games, rounds, stills
from puntobanco.store.accounts import users
from puntobanco.store.games import GAMES, SHOES
from puntobanco.store.office import log
from puntobanco.store.office import rounds as past
from puntobanco.store.tournaments import TOURNAMENTS
from puntobanco.wire.stills import StillView

router = page_router()


@router.get("/rounds")
async def find_rounds(page: SupervisorPage) -> Response:
    fields, zone = page.fields, page.profile.zone
    id, player, before = fields.search("id"), fields.search("player"), fields.text("before")
    first, last = fields.optional("from", day), fields.optional("to", day)
    wanted = past.Search(
        table_id=fields.text("table"),
        since=None if first is None else zone.start_of(first),
        until=None if last is None else zone.start_of(last + 1),
        only=fields.optional("only", one_of(("bets", "void", "corrected"))),
    )

    def read(connection: Connection) -> Context:
        named = names.players_called(connection, player, PAGE_SIZE) if player and not id else []
        user_id = named[0].user.id if len(named) == 1 else None
        if id:
            rows = _called(connection, id)
        elif player and not user_id:
            rows = []
        else:
            place = found(rounds.get(connection, before)) if before else None
            rows = past.search(connection, wanted._replace(user_id=user_id), place, PAGE_SIZE + 1)
        return {
            "rounds": page.paged(rows, lambda round: round.id),
            "bet_totals": past.bet_totals(connection, [round.id for round in rows], user_id),
            "named": named,
        }

    return await page.render("rounds", read)


@router.get("/rounds/{id}")
async def show_round(page: SupervisorPage, id: str) -> Response:
    room, after_slip = page.state.room, page.fields.text("bets")
    after_transfer = page.fields.optional("ledger", whole())

    def read(connection: Connection) -> Context:
        round = found(rounds.get(connection, id))
        most = 0 if round.hides_bets else PAGE_SIZE + 1
        slips = past.slips(connection, id, after_slip, most)
        transfers = past.transfers(connection, id, after_transfer, most)
        owner = games.key_of(connection, round.game_id).owner_id
        ids = {owner, *(slip.user_id for slip in slips), *(each.user_id for each in transfers)}
        logged, game = log.Search(subjects=[id]), found(GAMES.get(connection, round.game_id))
        kept = stills.visible(connection, [id], page.session.user, kept_since(room))
        return {
            "round": round,
            "stills": [(StillView.of(each, lifetime(room)), each.staff_name) for each in kept],
            "commitment": found(SHOES.get(connection, round.shoe_id)).commitment,
            "owner": owner,
            "tournament": TOURNAMENTS.get(connection, round.tournament_id or ""),
            "final": game.has_made_final(round),
            "correcting": not cannot_correct(game, round)
            and _correcting(connection, round, page.fields),
            "bet_totals": past.bet_totals(connection, [id])[id],
            "slips": page.paged(slips, lambda slip: slip.user_id, "bets"),
            "transfers": page.paged(transfers, lambda transfer: transfer.id, "ledger"),
            "people": users.by_id(connection, set(filter(None, ids))),
            "log_rows": entries(connection, page.profile, logged, None, 3 * MAX_ENTRIES)[::-1],
        }

    return await page.render("round", read)


@router.post("/rounds/{id}/void")
async def void_round(page: SupervisorPage, id: str) -> Response:
    accepted(await page.service.void(id, page.fields.reason))
    return redirect(f"/rounds/{id}", "void")


@router.post("/rounds/{id}/correction")
async def correct_round(page: SupervisorPage, id: str) -> Response:
    fields = page.fields
    cards, revision = fields.needed("cards", parse_cards), fields.needed("revision", whole())
    accepted(await page.service.correct(id, cards, fields.reason, revision, fields.flag("accept")))
    return redirect(f"/rounds/{id}", "corrected")


def _correcting(connection: Connection, round: Round, fields: Fields) -> Context:
    """The cards that were typed, and what they would do or what is wrong with them."""
    typed = fields.raw("cards") or format_cards(round.coup.cards)
    try:
        cards = fields.optional("cards", parse_cards)
    except BadField as error:
        return {"typed": typed, "preview": None, "fault": f"{error.cause}."}
    preview = read_preview(connection, round, cards) if cards else None
    fault = preview.refusal["detail"] if preview and preview.refusal else None
    return {"typed": typed, "preview": preview, "fault": fault, "coup": lay_out(cards or ())}


def _called(connection: Connection, typed: str) -> list[Round]:
    """The round with this id, or those with this reference."""
    if endings := id_endings(typed):
        return past.by_ending(connection, endings, PAGE_SIZE)
    return list(rounds.by_id(connection, [typed.lower()]).values())
