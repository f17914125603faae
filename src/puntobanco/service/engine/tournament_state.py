"""The part of a batch that holds its game's unfinished tournaments, and their entrants."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from sqlalchemy import Connection

from puntobanco.game.game import Game
from puntobanco.game.tournament import Entrant, Tournament
from puntobanco.game.transfers import CAGE, felt, house, stack
from puntobanco.store import tournaments
from puntobanco.store.tournaments import ENTRANTS, TOURNAMENTS


class TournamentState:
    def __init__(
        self,
        connection: Connection,
        game: Game,
        minimum: int,
        *,
        named: Collection[str],
        senders: Collection[str],
        everyone: bool,
    ) -> None:
        """Loads only the senders' entries, unless `everyone` is wanted or must be judged again."""
        self._connection, self._game = connection, game
        found = TOURNAMENTS.some(connection, named)
        if game.tournaments_version and (game.tournament_id or named or everyone):
            found += tournaments.unfinished(connection, game.id)
        self._by_id = {each.id: each for each in found}
        ids = [each.id for each in self.unfinished]
        self._complete = everyone or bool(self.running and self.running.minimum != minimum)
        if self._complete:
            loaded = ENTRANTS.some(connection, ids)
        else:
            loaded = tournaments.of_users(connection, ids, senders)
        self._entrants = {(each.tournament_id, each.user_id): each for each in loaded}
        self._moves_credits = self._complete or bool(named)
        self._changed: set[str] = set()
        self.changed_entrants: set[tuple[str, str]] = set()

    @property
    def running(self) -> Tournament | None:
        return self.find(self._game.tournament_id)

    @property
    def unfinished(self) -> list[Tournament]:
        return [each for _, each in sorted(self._by_id.items()) if not each.ended]

    @property
    def players(self) -> set[str]:
        return {user_id for _, user_id in self._entrants}

    @property
    def accounts(self) -> set[str]:
        """What the batch must lock for these tournaments, besides the wallets of `players`."""
        needs_cage = self._moves_credits and any(t.buy_in or t.prizes for t in self.unfinished)
        accounts = {CAGE} if needs_cage else set()
        if id := self._game.tournament_id:
            accounts |= {felt(id), house(id), *(stack(id, user_id) for user_id in self.players)}
        return accounts

    def find(self, id: str | None) -> Tournament | None:
        return self._by_id.get(id or "")

    def entrant(self, id: str, user_id: str) -> Entrant | None:
        return self._entrants.get((id, user_id))

    def every_entrant(self, id: str) -> list[Entrant]:
        assert self._complete, "the tournament was loaded without all its entrants"
        return [each for (of, _), each in sorted(self._entrants.items()) if of == id]

    def put(self, tournament: Tournament, now: int) -> Tournament:
        tournament = replace(tournament, changed_at=now, version=tournament.version + 1)
        self._by_id[tournament.id] = tournament
        self._changed.add(tournament.id)
        self._game.tournaments_version += 1
        return tournament

    def put_entrants(self, entrants: Iterable[Entrant]) -> None:
        for entrant in entrants:
            key = entrant.tournament_id, entrant.user_id
            if self._entrants.get(key) != entrant:
                self._entrants[key] = entrant
                self.changed_entrants.add(key)

    def tell_entrants(self, id: str) -> None:
        """Have every entrant's pages brought up to date, though the entries are unchanged."""
        self.changed_entrants |= {(id, each.user_id) for each in self.every_entrant(id)}

    def remove_entrant(self, id: str, user_id: str) -> None:
        del self._entrants[id, user_id]
        self.changed_entrants.add((id, user_id))

    def save(self) -> None:
        connection, changed = self._connection, self.changed_entrants
        TOURNAMENTS.save(connection, (self._by_id[id] for id in sorted(self._changed)))
        ENTRANTS.save(
            connection, (self._entrants[k] for k in sorted(changed) if k in self._entrants)
        )
        tournaments.remove_entrants(
            connection, [key for key in changed if key not in self._entrants]
        )
