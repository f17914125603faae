"""Reports by day, table and bet, as charts, tables and CSV."""

from typing import get_args

from fastapi import Response
from sqlalchemy import Connection

from puntobanco.rules.bets import BETS
from puntobanco.rules.money import format_amount
from puntobanco.server.http import spreadsheets
from puntobanco.server.office import charts, names, plausibility, returns, wording
from puntobanco.server.office.error_pages import page_router
from puntobanco.server.office.fields import one_of
from puntobanco.server.office.page_requests import PageRequest, SupervisorPage
from puntobanco.server.office.rendering import Context
from puntobanco.server.office.returns import Return
from puntobanco.store.office import reports
from puntobanco.store.office.reports import Grouping, Scope

router = page_router()

_GROUPINGS: tuple[Grouping, ...] = get_args(Grouping)
_COLUMNS = (
    *("bets", "turnover", "returned", "house_result"),
    *("actual_return", "theoretical_return", "band_low", "band_high", "verdict", "name"),
)


@router.get("/reports")
async def show_report(page: SupervisorPage) -> Response:
    scope, by = _scope(page), _grouping(page)

    def read(connection: Connection) -> Context:
        daily = reports.takings(connection, scope, "day")
        days = {int(key): each for key, each in returns.by_group(daily).items()}
        period = range(scope.first_day, scope.last_day + 1)
        return {
            "scope": scope,
            "by": by,
            "today": page.today,
            "total": Return.of(daily),
            "rows": days if by == "day" else _rows(connection, scope, by),
            "charts": _charts(charts.Calendar(period, days, page.symbol)) if days else [],
            "verdicts": plausibility.check(connection, scope),
            "bets": BETS,
        }

    return await page.render("reports", read)


@router.get("/reports.csv")
async def download_report(page: SupervisorPage) -> Response:
    scope, by = _scope(page), _grouping(page)

    def read(connection: Connection) -> list[spreadsheets.Row]:
        name_of = {bet: wording.bet_name(bet) for bet in BETS}
        if by == "table":
            name_of = names.table_names(connection, page.symbol)
        groups = _rows(connection, scope, by).items()
        return [(*_row(key, each), name_of.get(str(key))) for key, each in groups]

    rows = await page.state.database.report(read)
    name = f"report-by-{by}-{wording.date(scope.first_day)}-{wording.date(scope.last_day)}.csv"
    return spreadsheets.download_rows(name, (by, *_COLUMNS), rows)


def _scope(page: PageRequest) -> Scope:
    fields = page.fields
    return Scope(*page.period, fields.text("table"), fields.optional("bet", one_of(BETS)))


def _grouping(page: PageRequest) -> Grouping:
    return page.fields.optional("by", one_of(_GROUPINGS)) or "table"


def _rows(connection: Connection, scope: Scope, by: Grouping) -> dict[int | str, Return]:
    rows = returns.by_group(reports.takings(connection, scope, by))
    return {bet: rows[bet] for bet in BETS if bet in rows} if by == "bet" else rows


def _charts(calendar: charts.Calendar) -> list[charts.Chart]:
    return [
        calendar.bars("Turnover", lambda each: each.turnover, "turnover"),
        calendar.bars("House result", lambda each: each.house),
        calendar.bands("Return to players"),
    ]


def _row(key: int | str, each: Return) -> spreadsheets.Row:
    return (
        *(wording.date(key) if isinstance(key, int) else key, each.stakes),
        *map(format_amount, (each.turnover, each.returned, each.house)),
        *(f"{share:.6f}" for share in (each.actual, each.theoretical, *each.band)),
        each.verdict,
    )
