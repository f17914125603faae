"""The simulated room, with tournaments at both of its shared tables, and a partner's member."""

from puntobanco.game.refusals import Refusal
from puntobanco.game.round import Phase
from puntobanco.game.tournament import Cut, Tournament
from puntobanco.game.transfers import stack, wallet
from puntobanco.server.realtime.game_reader import read_roads
from puntobanco.server.realtime.table_views import read_views
from puntobanco.service.commands.pace import AddTime, LastCall
from puntobanco.service.commands.tournaments import (
    Cancel,
    Confirm,
    CreateTournament,
    Enter,
    Leave,
    Start,
)
from puntobanco.store import slips, snapshots, tournaments
from puntobanco.store.tournaments import ENTRANTS, TOURNAMENTS
from tests.support.partners import Site
from tests.support.simulation import Simulation


class TournamentSimulation(Simulation):
    def __init__(self, pit, seed):
        super().__init__(pit, seed)
        self.admin = pit.staff("admin")
        self.entered = set()
        self.ended = {}
        self.site, self.transfers = Site(pit), {}
        self.member = self.site.member("ann", "150")
        self.players.append(self.member)
        self.issued[self.member] = 150_00

    def actions(self):
        more = {self.host: 14, self.set_pace: 5, self.deal_real: 30, self.let_time_pass: 30}
        return super().actions() | more | {self.move_coins: 6, self.deal_solo: 1, self.tend_shoe: 1}

    def host(self):
        table = self.random.choice(["live", "real"])
        game_id = self.pit.room.game_key(table).game_id
        unfinished = sorted(self.pit.read(tournaments.unfinished, game_id), key=lambda t: t.id)
        if not unfinished:
            return self.create(table, game_id)
        tournament, user = self.random.choice(unfinished), self.random.choice(self.players)
        if self.chance(0.02):
            kind, user = Cancel, self.supervisor
        elif tournament.status == "running":
            kind, user = Confirm, self.supervisor
        elif self.chance(0.3):
            kind, user = Start, self.supervisor
        else:
            kind = Leave if self.chance(0.1) else Enter
        return self.send(table, kind(user_id=user, tournament_id=tournament.id))

    def create(self, table, game_id):
        id, pick = self.pit.sources.new_id(), self.random.choice
        cuts = pick([(), (Cut(1, 2),), (Cut(1, 1),)])
        terms = pick([5_00, 30_00, 200_00]), pick([2, 3]), cuts, pick([0, 7_00]), (10_01, 3_00)
        plan = Tournament(id, game_id, table, "Cup", *terms, created_at=self.pit.clock())
        self.send(table, CreateTournament(user_id=self.admin, tournament_id=id, plan=plan))

    def move_coins(self):
        """The partner sends a new transfer or repeats an old one, and then reads its feed."""
        if self.transfers and self.chance(0.3):
            request = self.random.choice(list(self.transfers))
            assert repr(self.site.transfer("ann", *request)) == self.transfers[request]
            return
        kinds = ("in", "120"), ("in", "33.33"), ("out", "all"), ("out", "40")
        request = *self.random.choice(kinds), str(len(self.transfers))
        done = self.site.transfer("ann", *request)
        self.transfers[request] = repr(done)
        if not isinstance(done, Refusal):
            self.issued[self.member] += done.moved if done.direction == "in" else -done.moved
        self.happened.update(f"{kind} result" for _, kind, _ in self.site.poll())
        held = self.pit.funds(self.member).available + self.pit.read(slips.in_play, self.member)
        told = self.issued[self.member] + sum(each.result.net for each in self.site.heard)
        assert held == told, "the feed has missed or repeated a result"

    def set_pace(self):
        if round := self.pit.snapshot("real").round:
            ids = {"user_id": self.dealer, "round_id": round.id, "revision": round.revision}
            self.send("real", AddTime(**ids, seconds=1) if self.chance(0.2) else LastCall(**ids))

    def hear(self, command, answer, now):
        super().hear(command, answer, now)
        if isinstance(command, Enter | Leave) and not isinstance(answer, Refusal):
            record = self.entered.add if isinstance(command, Enter) else self.entered.discard
            record((command.tournament_id, command.user_id))

    def received(self, connection):
        received = super().received(connection)
        entrants = ENTRANTS.where(connection)
        stored = {(each.tournament_id, each.user_id) for each in entrants}
        assert stored == self.entered, "an acknowledged entry is gone"
        for tournament in TOURNAMENTS.where(connection):
            own = [each for each in entrants if each.tournament_id == tournament.id]
            paid = sum(each.prize for each in own)
            due = sum(tournament.prizes) if tournament.status == "finished" else 0
            assert 0 <= due - paid < max(len(own), 1), "the prizes do not add up"
            for each in own:
                kept = 0 if tournament.status == "cancelled" else tournament.buy_in
                received[wallet(each.user_id)] += each.prize - kept
                if tournament.minimum:
                    received[stack(tournament.id, each.user_id)] = tournament.stack
            if tournament.ended:
                self.happened[f"{tournament.status} at {tournament.table_id}"] = 1
                first = self.ended.setdefault(tournament.id, set(own))
                assert first == set(own), "a final result has changed"
        return received

    def check_secrets(self, connection, table):
        super().check_secrets(connection, table)
        snapshot = snapshots.get(connection, self.pit.room.game_key(table, self.players[0]))
        if snapshot.round and snapshot.round.tournament_id:
            roads = read_roads(connection, snapshot.shoe)
            views = read_views(connection, snapshot, roads, [self.dealer], self.pit.clock())
            hidden = not any(total.amount for total in views[self.dealer].totals.bets.values())
            assert hidden or snapshot.round.phase is not Phase.BETTING, "the totals have leaked"
