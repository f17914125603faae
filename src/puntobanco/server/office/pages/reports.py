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
from puntobanco.store.office.reports import Grouping, Scope, Taking

router = page_router()

_GROUPINGS: tuple[Grouping, ...] = get_args(Grouping)
_COLUMNS = (
    *("bets", "turnover", "returned", "house_result"),
    *("actual_return", "theoretical_return", "band_low", "band_high", "verdict", "name"),
)


@router.get("/reports")
async def show_report(page: SupervisorPage) -> Response:
    scope, by = await _scope(page), _grouping(page)

    def read(connection: Connection) -> Context:
        daily = reports.takings(connection, scope, "day")
        days = {int(key): each for key, each in returns.by_group(daily).items()}
        period = range(scope.first_day, scope.last_day + 1)
        return {
            "scope": scope,
            "by": by,
            "today": page.today,
            "total": Return.of(daily),
            "rows": days if by == "day" else _rows(reports.takings(connection, scope, by), by),
            "charts": _charts(charts.Calendar(period, days, page.symbol)) if days else [],
            "verdicts": plausibility.check(connection, scope),
            "bets": _bet_names(page, scope, daily),
        }

    return await page.render("reports", read)


@router.get("/reports.csv")
async def download_report(page: SupervisorPage) -> Response:
    scope, by = await _scope(page), _grouping(page)

    def read(connection: Connection) -> list[spreadsheets.Row]:
        takings = reports.takings(connection, scope, by)
        name_of = _bet_names(page, scope, takings)
        if by == "table":
            name_of = names.table_names(connection, page.symbol)
        groups = _rows(takings, by).items()
        return [(*_row(key, each), name_of.get(str(key))) for key, each in groups]

    rows = await page.state.database.report(read)
    name = f"report-by-{by}-{wording.date(scope.first_day)}-{wording.date(scope.last_day)}.csv"
    return spreadsheets.download_rows(name, (by, *_COLUMNS), rows)


async def _scope(page: PageRequest) -> Scope:
    fields, bets = page.fields, [*BETS, *page.state.settings.bets]
    if (bet := fields.text("bet")) and bet not in bets:
        # The settings may have defined it once.
        bets += set(await page.state.database.report(reports.bets_played)).difference(bets)
    return Scope(*page.period, fields.text("table"), fields.optional("bet", one_of(bets)))


def _grouping(page: PageRequest) -> Grouping:
    return page.fields.optional("by", one_of(_GROUPINGS)) or "table"


def _bet_names(page: PageRequest, scope: Scope, takings: list[Taking]) -> dict[str, str]:
    """Each bet that can be chosen. One that the settings no longer define keeps its old name."""
    played = {taking.bet: taking.pays[taking.bet] for taking in takings}
    known = {**BETS, **played, **page.state.settings.bets}
    return {bet: wording.bet_name(bet, known) for bet in (*known, scope.bet) if bet}


def _rows(takings: list[Taking], by: Grouping) -> dict[int | str, Return]:
    rows = returns.by_group(takings)
    return {bet: rows[bet] for bet in (*BETS, *rows) if bet in rows} if by == "bet" else rows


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
