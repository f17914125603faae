"""Tables: watching them, pausing them, closing side bets, and their settings."""

from dataclasses import asdict
from typing import Any

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.game.times import DAY
from puntobanco.rules.bets import HAND_BETS, MAIN_BETS
from puntobanco.rules.limits import TIERS, Limits
from puntobanco.rules.money import format_amount, parse_amount
from puntobanco.server.office import plausibility, visits
from puntobanco.server.office.fields import Fields, one_of, seconds, whole
from puntobanco.server.office.log import entries
from puntobanco.server.office.visits import Administering, Facts, Supervising, Visit, Watching
from puntobanco.server.problems import accepted, found
from puntobanco.settings import TableSetup
from puntobanco.store import scenes, tables
from puntobanco.store.office import log, reports
from puntobanco.wire.tables import TableEntry

router = visits.section()

LIMITS = {
    "min": "Player, Banker: min",
    "max": "Player, Banker: max",
    "tie_min": "Tie alone: min",
    "tie_max": "Tie: max",
    "side_min": "Side bets: min",
    "side_max": "Side bets: max",
    "tie_beside_min": "Tie beside a hand: min",
}
TIMERS = {
    "solo": (),
    "auto": ("betting_seconds", "card_seconds", "result_seconds"),
    "dealer": ("betting_seconds",),
}
_FLAG_DAYS = 30


@router.get("")
async def show_floor(visit: Supervising) -> Response:
    today = visit.now // DAY
    lately = reports.Scope(today - _FLAG_DAYS + 1, today)

    def read(connection: Connection) -> Facts:
        flagged = [each for each in plausibility.check(connection, lately) if each.findings]
        return _floor(connection, visit.now) | {"flagged": flagged}

    return await visit.page("floor", read)


@router.get("/live")
async def watch_floor(visit: Watching) -> Response:
    return await visit.page("live", lambda connection: _floor(connection, visit.now))


@router.get("/tables/{table}")
async def show_table(visit: Supervising, table: str) -> Response:
    def read(connection: Connection) -> Facts:
        stored = found(tables.get(connection, table))
        setup, floor = stored.setup, _floor(connection, visit.now)
        return {
            "table": stored,
            "watched": [each for each in floor["watched"] if each["entry"].id == table],
            "closable": _closable(setup),
            "tiers": TIERS,
            "limits": LIMITS,
            "timers": TIMERS[setup.mode],
            "deeds": entries(connection, log.Search(subject=table), None, 10),
        }

    return await visit.page("table", read)


@router.post("/tables/{table}/pause")
async def pause_table(visit: Supervising, table: str) -> Response:
    await _change(visit, table, {"paused": visit.fields.flag("paused")})
    own_page = f"/tables/{table}"
    came_from = visit.request.headers.get("referer", "").partition("?")[0]
    return visits.back(own_page if came_from.endswith(own_page) else "")


@router.post("/tables/{table}/side-bets")
async def set_side_bets(visit: Supervising, table: str) -> Response:
    setup, fields = await _setup(visit, table), visit.fields
    closable = _closable(setup)
    closed = {
        None: [bet for bet in closable if bet not in fields.all("open")],
        "open": [],
        "close": [bet for bet in closable if bet not in MAIN_BETS or bet in setup.closed_bets],
    }[fields.optional("all", one_of(("open", "close")))]
    await _change(visit, table, {"closed_bets": closed})
    return visits.back(f"/tables/{table}", "table")


@router.post("/tables/{table}/settings")
async def change_settings(visit: Administering, table: str) -> Response:
    mode, fields = (await _setup(visit, table)).mode, visit.fields
    switches = ["edge_guard"] if mode == "solo" else ["edge_guard", "auto_confirm", "multiple_bets"]
    changes: dict[str, Any] = {
        "name": fields.text("name"),
        "limits": _limits(fields),
        "close_side_bets_after": fields.optional("close_side_bets_after", whole(0, 1_000_000)),
        **{timer: fields.needed(timer, seconds) for timer in TIMERS[mode]},
        **{switch: fields.flag(switch) for switch in switches},
    }
    await _change(visit, table, changes)
    return visits.back(f"/tables/{table}", "table")


def _floor(connection: Connection, now: int) -> Facts:
    today = reports.table_totals(connection, now // DAY)
    watched = [
        {
            "scene": scene,
            "entry": TableEntry.of(scene),
            "today": today.get(scene.table.id, (0, 0, 0)),
        }
        # The shared tables come first, since only they have something to watch.
        for scene in sorted(scenes.lobby(connection), key=lambda s: s.table.setup.mode == "solo")
    ]
    return {"watched": watched, "today": [sum(t[n] for t in today.values()) for n in range(3)]}


def _closable(setup: TableSetup) -> list[str]:
    return [bet for bet in setup.terms.pays if bet not in HAND_BETS]


def _limits(fields: Fields) -> str | dict[str, str]:
    chosen = fields.needed("limits", one_of([*TIERS, "own"]))
    if chosen in TIERS:
        return chosen
    own = Limits(**{name: fields.needed(name, parse_amount) for name in LIMITS})
    return {name: format_amount(cents) for name, cents in asdict(own).items()}


async def _setup(visit: Visit, table: str) -> TableSetup:
    return found(await visit.site.database.read(tables.get, table)).setup


async def _change(visit: Visit, table: str, changes: dict[str, Any]) -> None:
    reason = visit.fields.text("reason")
    accepted(await visit.site.room.change_table(visit.staff, table, changes, reason))
