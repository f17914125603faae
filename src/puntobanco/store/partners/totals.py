"""Sums of transfers and results, for the audit and the office."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, literal, literal_column, select

from puntobanco.game.times import MINUTE
from puntobanco.game.transfers import debt, partner_account, wallet
from puntobanco.model.partner import Member, Partner
from puntobanco.model.zone import Zone
from puntobanco.store import ledger, slips
from puntobanco.store.partners import sites
from puntobanco.store.partners.sites import MEMBERS
from puntobanco.store.schema import accounts, members, partner_results, partner_transfers

# Every time zone's day begins on a quarter of an hour.
_QUARTER = 15 * MINUTE
_transfer, _result = partner_transfers.c, partner_results.c


@dataclass(slots=True)
class Flow:
    moved_in: int = 0
    moved_out: int = 0
    results: int = 0

    @property
    def transfers(self) -> int:
        return self.moved_in - self.moved_out

    @property
    def net(self) -> int:
        return self.transfers + self.results


class Position(NamedTuple):
    """What has reached a member, beside what they hold now. The two must be equal."""

    member: Member
    flow: Flow
    balance: int
    in_play: int
    owed: int

    @property
    def held(self) -> int:
        return self.balance + self.in_play - self.owed


class Statement(NamedTuple):
    """One partner's books. They agree if `moved` is `brought_in`, and no member is mismatched."""

    partner: Partner
    brought_in: int
    """Transfers in less transfers out, as the partner's ledger account has it."""
    positions: list[Position]

    @property
    def moved(self) -> int:
        """The same figure, by the answers that the partner was given."""
        return sum(each.flow.transfers for each in self.positions)

    @property
    def mismatched(self) -> list[Position]:
        return [each for each in self.positions if each.flow.net != each.held]


def statements(connection: Connection) -> list[Statement]:
    positions: dict[str, list[Position]] = defaultdict(list)
    for position in _positions(connection):
        positions[position.member.partner_id].append(position)
    every = sites.every(connection)
    books = ledger.Books(connection, [partner_account(each.id) for each in every], lock=False)
    return [
        Statement(each, -books.balance(partner_account(each.id)), positions[each.id])
        for each in every
    ]


def _positions(connection: Connection) -> Iterator[Position]:
    flows = _flows(connection, _transfer.user_id, _result.user_id)
    in_play = slips.open_stakes(connection)
    balances = (
        select(accounts.c.balance).where(accounts.c.id == literal(name("")) + members.c.user_id)
        for name in (wallet, debt)
    )
    query = MEMBERS.query.add_columns(*(each.scalar_subquery() for each in balances))
    for *fields, balance, in_debt in connection.execute(query.order_by(members.c.user_id)):
        member = Member(*fields)
        flow = flows[member.partner_id, member.user_id]
        yield Position(member, flow, balance, in_play.get(member.user_id, 0), -in_debt)


def by_day(connection: Connection, zone: Zone) -> dict[tuple[str, int], Flow]:
    """For each partner's id and day."""
    quarters = (at.op("/")(literal_column(str(_QUARTER))) for at in (_transfer.at, _result.at))
    days: dict[tuple[str, int], Flow] = defaultdict(Flow)
    for (partner_id, quarter), flow in _flows(connection, *quarters).items():
        day = days[partner_id, zone.day(quarter * _QUARTER)]
        day.moved_in += flow.moved_in
        day.moved_out += flow.moved_out
        day.results += flow.results
    return dict(days)


def _flows(
    connection: Connection, of_transfer: ColumnElement[Any], of_result: ColumnElement[Any]
) -> dict[tuple[str, Any], Flow]:
    """Grouped by partner, and by one more value that both tables have."""
    flows: dict[tuple[str, Any], Flow] = defaultdict(Flow)
    groups = _transfer.partner_id, of_transfer, _transfer.direction
    moved = select(*groups, func.sum(_transfer.moved)).where(_transfer.moved > 0).group_by(*groups)
    for partner_id, key, direction, cents in connection.execute(moved):
        if direction == "in":
            flows[partner_id, key].moved_in = int(cents)
        else:
            flows[partner_id, key].moved_out = int(cents)
    nets = select(_result.partner_id, of_result, func.sum(_result.net))
    for partner_id, key, cents in connection.execute(nets.group_by(_result.partner_id, of_result)):
        flows[partner_id, key].results = int(cents)
    return flows
