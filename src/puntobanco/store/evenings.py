"""Evenings, which are the spans between fresh starts, and each guest's result in one."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from puntobanco.game.tournament import Entrant, Tournament
from puntobanco.model.names import name_key
from puntobanco.model.user import Role, User
from puntobanco.store import standings
from puntobanco.store.accounts import passes
from puntobanco.store.accounts.users import USERS
from puntobanco.store.room_values import PAST_EVENINGS, room_value
from puntobanco.store.schema import slips, tournaments, users
from puntobanco.store.standings import Scope
from puntobanco.store.tournaments import ENTRANTS, TOURNAMENTS


class Evening(NamedTuple):
    """A past one is stored as a JSON array, so the order of the fields is part of the format."""

    scope: Scope
    """What its standings counted. If they were off, that is all of its play."""
    closed_at: int | None = None
    form_id: str | None = None
    """The form that closed it, which must not close the next one too if it is sent again."""


class Result(NamedTuple):
    guest: User
    place: int | None
    rounds: int
    staked: int
    net: int
    entries: list[tuple[Tournament, Entrant]]

    @property
    def buy_ins(self) -> int:
        return sum(tournament.buy_in for tournament, _ in self.entries)

    @property
    def prizes(self) -> int:
        return sum(entrant.prize for _, entrant in self.entries)

    @property
    def total(self) -> int:
        return self.net + self.prizes - self.buy_ins


def every(connection: Connection) -> list[Evening]:
    """Oldest first. The last is the present one."""
    stored = room_value(connection, PAST_EVENINGS) or []
    past = [Evening(Scope(*scope), *rest) for scope, *rest in stored]
    first_came = select(func.min(users.c.created_at))
    began_at = past[-1].closed_at if past else connection.scalar(first_came)
    return [*past, Evening(standings.chosen_scope(connection) or Scope(began_at or 0))]


def results(connection: Connection, evening: Evening, now: int) -> list[Result]:
    """Everyone who came, played or is on the guest list: by place, and then by name."""
    sums = select(
        slips.c.user_id, func.count(), func.sum(slips.c.staked), func.sum(slips.c.returned)
    )
    sums = sums.where(*standings.conditions(evening.scope)).group_by(slips.c.user_id)
    played = {
        id: (count, int(staked), int(returned - staked))
        for id, count, staked, returned in connection.execute(sums)
    }
    place_of = {
        each.user.id: each.place for each in standings.placed(connection, evening.scope, now)
    }
    end, entries = evening.closed_at or now, _entries(connection, evening, now)
    listed = [] if evening.closed_at else passes.guest_list(connection, now)
    took_part = played.keys() | entries.keys() | {each.guest.id for each in listed}
    found = [
        Result(guest, place_of.get(guest.id), *played.get(guest.id, (0, 0, 0)), entries[guest.id])
        for guest in USERS.where(connection, users.c.role == Role.PLAYER)
        if guest.id in took_part or evening.scope.since <= guest.created_at <= end
    ]
    return sorted(found, key=lambda r: (r.place is None, r.place, name_key(r.guest.name)))


def _entries(
    connection: Connection, evening: Evening, now: int
) -> dict[str, list[tuple[Tournament, Entrant]]]:
    """A tournament counts even if it finished after the standings were ended."""
    in_evening = tournaments.c.ended_at.between(evening.scope.since, evening.closed_at or now)
    finished = TOURNAMENTS.where(connection, tournaments.c.status == "finished", in_evening)
    by_id, entries = {each.id: each for each in finished}, defaultdict(list)
    for entrant in sorted(ENTRANTS.some(connection, by_id), key=lambda each: each.tournament_id):
        entries[entrant.user_id].append((by_id[entrant.tournament_id], entrant))
    return entries
