"""A tournament in a `Pit`."""

from puntobanco import parse_amount
from puntobanco.game.tournament import Cut, Tournament
from puntobanco.service.commands.tournaments import CreateTournament, Enter, Start
from puntobanco.store import tournaments
from puntobanco.store.tournaments import TOURNAMENTS
from tests.support.rooms import accepted


class Contest:
    def __init__(self, pit, table, *, stack="100", rounds=3, cuts=(), buy_in="0", prizes=()):
        self.pit, self.table, self.id = pit, table, pit.sources.new_id()
        self.admin = pit.staff("admin")
        plan = Tournament(
            *(self.id, pit.room.game_key(table).game_id, table, "Cup", parse_amount(stack), rounds),
            cuts=tuple(Cut(*cut) for cut in cuts),
            buy_in=parse_amount(buy_in),
            prizes=tuple(map(parse_amount, prizes)),
            created_at=pit.clock(),
        )
        accepted(self.ask(CreateTournament, plan=plan))

    def ask(self, command, user=None, **more):
        return self.pit.do(
            self.table, command(user_id=user or self.admin, tournament_id=self.id, **more)
        )

    def start(self, count):
        """Starts it with this many new guests, and gives their ids."""
        self.players = [self.pit.guest() for _ in range(count)]
        for user in self.players:
            accepted(self.ask(Enter, user))
        accepted(self.ask(Start))
        return self.players

    @property
    def state(self):
        return self.pit.read(TOURNAMENTS.get, self.id)

    def column(self, field):
        """One field of each entrant, in the order in which they entered."""
        found = {e.user_id: e for e, _ in self.pit.read(tournaments.standings, self.id)}
        return [getattr(found[user], field) for user in self.players]

    def first_round(self):
        """An automatic table first plays the round that it has open."""
        self.pit.wait_for(self.table, "settled")
        return self.pit.wait_for(self.table, "betting")
