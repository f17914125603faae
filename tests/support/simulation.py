"""A whole room played at random from a seed, over a network and a disk that both misbehave."""

import random
import re
from collections import Counter
from contextlib import suppress

from sqlalchemy import select

from puntobanco import parse_cards
from puntobanco.game.refusals import Refusal
from puntobanco.game.round import Phase
from puntobanco.game.times import DAY, SECOND
from puntobanco.game.transfers import debt, wallet
from puntobanco.rules.cards import DECK
from puntobanco.rules.coup import play
from puntobanco.rules.pays import Meter
from puntobanco.server.realtime.game_reader import read_roads
from puntobanco.server.realtime.table_views import read_views
from puntobanco.service.accounts import players
from puntobanco.service.commands.betting import Deal, OfferSeed, PutSlip
from puntobanco.service.commands.correcting import Correct
from puntobanco.service.commands.dealing import (
    ConfirmResult,
    EnterCard,
    OpenBetting,
    ReportCut,
    TakeBack,
    Void,
)
from puntobanco.service.commands.lifecycle import WakeGame
from puntobanco.service.commands.shoes import NewShoe
from puntobanco.service.engine.command import Tick
from puntobanco.service.engine.runner import Received, run_batches
from puntobanco.store import games, rounds, schema, slips, snapshots
from puntobanco.store.slips import SLIPS
from tests.support.cards import METER_WIN, SIX_CARDS, TIE_ON_7
from tests.support.rooms import table

_QUICK = {"betting_seconds": 6, "card_seconds": 0.2, "result_seconds": 0.5, "behind_cut": 395}
SETTINGS = (
    table("solo", "solo", "1-100", variant="progressive", **_QUICK)
    + table("live", "auto", variant="progressive", **_QUICK)
    + table("real", "dealer", variant="no-commission", multiple_bets=False, **_QUICK)
)
STACK = [TIE_ON_7, METER_WIN, SIX_CARDS]

_CREDITS = 150_00
_STAKES = {
    "player": [0, 5_00, 25_00, 100_00, 2_00],
    "banker": [0, 5_01, 50_00, 101_00],
    "tie": [1_00, 5_00],
    "big": [1_00, 3_33],
    "jackpot": [1_00],
}


class _CommitFailed(Exception):
    pass


class Simulation:
    def __init__(self, pit, seed):
        self.pit, self.random = pit, random.Random(seed)
        self.players = [pit.guest("150") for _ in range(3)]
        self.dealer, self.supervisor = pit.staff("dealer"), pit.staff("supervisor")
        pit.change_user(self.players[0], auto_confirm=False)
        self.issued = dict.fromkeys(self.players, _CREDITS)
        self.in_flight = []
        self.acknowledged = {}
        self.corrections = set()
        self.happened = Counter()

    def actions(self):
        """What may happen at a step, and how likely each is."""
        return {
            self.bet: 22,
            self.deal_solo: 6,
            self.tend_shoe: 2,
            self.deal_real: 16,
            self.void: 2,
            self.correct: 4,
            self.refill: 2,
            self.deliver: 12,
            self.let_time_pass: 16,
            self.restart: 1,
        }

    def run(self, steps):
        actions = self.actions()
        for step in range(steps):
            (action,) = self.random.choices(list(actions), list(actions.values()))
            try:
                action()
                self.pit.read(self.check)
                # A planted fault turns the audit off, so that `check` must find it alone.
                if self.pit.audited and step % 25 == 24:
                    assert self.pit.audit() == [], "the audit complains"
            except Exception as error:
                error.add_note(f"at step {step}: {action.__name__}")
                raise

    def chance(self, probability):
        return self.random.random() < probability

    # What people do. Each acts on what is true now; the network decides when that arrives.

    def bet(self, table=None):
        user = self.random.choice(self.players)
        table = table or self.random.choice(["solo", "live", "real"])
        if round := self.pit.visit(table, user).round:
            slip = self.pit.slip(round, user)
            stakes = (
                {bet: spot.stake for bet, spot in slip.spots.items()}
                if slip and self.chance(0.8)
                else {}
            )
            for bet in self.random.sample(sorted(_STAKES.keys() & round.terms.pays), 2):
                stakes[bet] = self.random.choice(_STAKES[bet])
            revision = (slip.revision if slip else 0) if self.chance(0.9) else None
            ids = {"user_id": user, "round_id": round.id, "revision": revision}
            self.send(table, PutSlip(**ids, stakes=stakes, confirm=self.chance(0.4)))

    def deal_solo(self):
        user = self.random.choice(self.players)
        round = self.pit.visit("solo", user).round
        if slip := self.pit.slip(round, user):
            self.send("solo", Deal(user_id=user, round_id=round.id, revision=slip.revision))

    def tend_shoe(self):
        user = self.random.choice(self.players)
        shoe = self.pit.visit("solo", user).shoe
        offer = OfferSeed(user_id=user, commitment=shoe.commitment, client_seed="mine")
        self.send("solo", offer if self.chance(0.5) else NewShoe(user_id=user, ends=shoe.id))

    def deal_real(self):
        snapshot = self.pit.snapshot("real")
        round, shoe = snapshot.round, snapshot.shoe
        if shoe is None or shoe.ended:
            burn = parse_cards("3D")[0]
            return self.send(
                "real", NewShoe(user_id=self.dealer, ends=shoe and shoe.id, burn_card=burn)
            )
        if round is None or round.finished:
            return self.send("real", OpenBetting(user_id=self.dealer))
        ids = {"user_id": self.dealer, "round_id": round.id, "revision": round.revision}
        if self.chance(0.1):
            return self.send("real", self.random.choice([TakeBack, TakeBack, ReportCut])(**ids))
        if round.phase is Phase.BETTING and self.chance(0.9):
            # A player bets meanwhile, so that the dealer's rounds have something to pay.
            return self.bet("real")
        if round.coup.next_side:
            return self.send("real", EnterCard(**ids, card=self.random.choice(DECK)))
        return self.send("real", ConfirmResult(**ids, open_next=self.chance(0.5)))

    def void(self):
        if self.acknowledged:
            round = self.pit.round(self.random.choice(list(self.acknowledged)[-8:])[0])
            command = Void(
                user_id=self.supervisor, round_id=round.id, reason=f"{self.random.random()}"
            )
            self.in_flight.append((self.pit.read(games.key_of, round.game_id), command))

    def correct(self):
        shoe = self.pit.snapshot("real").shoe
        if finished := self.pit.read(rounds.finished_in, shoe and shoe.id):
            # Only the correction of a paid bet moves money, and few of these rounds have one.
            bet_on = {round_id for round_id, _ in self.acknowledged}
            paid = [r for r in finished if r.phase is Phase.SETTLED and r.id in bet_on]
            round = self.random.choice(paid if paid and self.chance(0.8) else finished[-3:])
            cards = play(self.random.choices(DECK, k=6)).cards
            ids = {"user_id": self.supervisor, "round_id": round.id, "revision": round.revision}
            self.send("real", Correct(**ids, cards=cards, reason="Misread"))

    def refill(self):
        for user in self.players:
            if not isinstance(
                self.pit.write(players.refill, self.pit.clock(), user, _CREDITS), Refusal
            ):
                self.issued[user] += _CREDITS

    # What the world does

    def send(self, table, command):
        self.in_flight.append((self.pit.room.game_key(table, command.user_id), command))
        if self.chance(0.8):
            self.deliver(self.in_flight[-1][0])

    def deliver(self, key=None):
        """Waiting commands arrive in any order. Some will come again, some later.

        They are one game's, or those of every game that has any, which then share a commit.
        """
        if not self.in_flight:
            return
        keys = [key or self.random.choice(self.in_flight)[0]]
        if self.chance(0.5):
            keys += [key for key, _ in self.in_flight]
        arriving = [each for each in self.in_flight if each[0] in keys and self.chance(0.8)]
        self.in_flight = [
            each for each in self.in_flight if each not in arriving or self.chance(0.2)
        ]
        self.random.shuffle(arriving)
        self.handle({key: [c for to, c in arriving if to == key] or [WakeGame()] for key in keys})

    def let_time_pass(self):
        self.pit.clock.skip(
            91 * DAY / SECOND if self.chance(0.005) else self.random.uniform(0, 0.7)
        )
        for _ in range(4):
            self.pit.clock.skip(0.2)
            if due := sorted(self.pit.read(games.due, self.pit.clock(), 100)[0], key=str):
                self.handle({key: [Tick()] for key in due})

    def restart(self):
        self.pit.clock.skip(self.random.choice([0.5, 20]))
        self.pit.restart()
        self.happened["restart"] += 1

    def handle(self, commands_of):
        now, fails = self.pit.clock(), self.chance(0.05)
        group = {key: [Received(c, now) for c in each] for key, each in commands_of.items()}
        self.happened["shared commit" if len(group) > 1 else "lone commit"] += 1

        def work(connection):
            outcome = run_batches(connection, self.pit.sources, group)
            if fails:
                self.happened["failed commit"] += 1
                raise _CommitFailed
            return outcome.answers

        with suppress(_CommitFailed):
            for key, answers in self.pit.write(work).items():
                for command, answer in zip(commands_of[key], answers, strict=True):
                    self.hear(command, answer, now)

    def hear(self, command, answer, now):
        refused = isinstance(answer, Refusal)
        self.happened[str(answer.code) if refused else type(command).__name__] += 1
        if isinstance(command, Correct) and not refused:
            assert answer.round.coup.cards == command.cards, "a correction was not made"
            self.corrections.add((command.round_id, command.revision))
        if refused or not isinstance(command, PutSlip):
            return
        round, slip = answer
        revision, last_command, _ = self.acknowledged.get((round.id, slip.user_id), (0, None, {}))
        if slip.revision == revision:
            assert command == last_command, "a request that changed nothing was acknowledged"
            return
        assert command.revision in (None, revision), "a late request undid a newer one"
        assert round.phase is Phase.BETTING, "a bet was taken after the close"
        assert round.closes_at is None or now < round.closes_at, "a bet was taken after the close"
        stakes = {bet: stake for bet, stake in command.stakes.items() if stake}
        confirmed = stakes if command.confirm else slip.confirmed
        self.acknowledged[round.id, slip.user_id] = slip.revision, command, confirmed

    # What must hold after every step

    def check(self, connection):
        balances = dict(connection.execute(select(*schema.accounts.c["id", "balance"])).all())
        assert sum(balances.values()) == 0, "the books do not balance"
        stored = {(slip.round_id, slip.user_id): slip for slip in SLIPS.where(connection)}
        played = rounds.by_id(connection, (round_id for round_id, _ in stored))

        for id, count in Counter(id for id, _ in self.corrections).items():
            made = rounds.get(connection, id).corrections
            assert len(made) == count, "a correction was not made exactly once"

        worth = Counter(self.received(connection))
        for (round_id, user), slip in stored.items():
            round = played[round_id]
            if any(slip.changes):
                self.happened["corrected payment"] = 1
            for bet, spot in slip.spots.items():
                worth[round.account_of(user)] += _due(round, bet, spot.stake) - spot.stake
        balances = Counter(balances)
        for user in self.players:
            assert balances[wallet(user)] >= 0, "a balance is negative"
            balances[wallet(user)] += balances[debt(user)]
        for (round_id, user), (revision, command, confirmed) in self.acknowledged.items():
            slip = stored.get((round_id, user))
            assert slip, "an acknowledged bet is gone"
            assert slip.revision == revision, "an acknowledged bet is gone"
            on_table = Counter({bet: spot.stake for bet, spot in slip.spots.items()})
            if slip.forced:
                del on_table["banker"]
            back = Counter({bet: each.amount for bet, each in slip.handed_back.items()})
            assert on_table + back == +Counter(command.stakes), "an acknowledged bet has changed"
            assert on_table >= Counter(confirmed), "a confirmed stake was lowered"
        for account, cents in worth.items():
            assert balances[account] == cents, "a stake was not paid exactly once"
        self.check_secrets(connection, self.random.choice(["solo", "live", "real"]))

    def received(self, connection):
        """What each account has been given, apart from its bets."""
        return {wallet(user): cents for user, cents in self.issued.items()}

    def check_secrets(self, connection, table):
        user = self.random.choice(self.players)
        snapshot = snapshots.get(connection, self.pit.room.game_key(table, user))
        if snapshot.round is None:
            return
        roads = read_roads(connection, snapshot.shoe)
        view = read_views(connection, snapshot, roads, [user], self.pit.clock())[user]
        said = view.model_dump_json()
        for seed in (
            snapshot.game.next_seed,
            None if snapshot.shoe.ended else snapshot.shoe.server_seed,
        ):
            assert seed is None or seed.hex() not in said, "a seed has leaked"
        on_show = [round for round in (snapshot.round, snapshot.last_round) if round]
        face_up = {snapshot.shoe.burn_card}.union(*(r.shown + r.taken_back for r in on_show))
        face_up.update(*(each.replaced for round in on_show for each in round.corrections))
        assert set(re.findall(r'"([2-9TJQKA][CDHS])"', said)) <= set(map(str, face_up)), (
            "a card has leaked"
        )
        assert view.round.phase != "betting" or not view.round.player.cards, "a card has leaked"
        own = slips.get(connection, snapshot.round, user)
        assert view.round.bets.keys() == (own.spots.keys() if own else set()), "a slip has leaked"


def _due(round, bet, stake):
    """What a stake has returned so far, by the library's rules and not the server's settlement."""
    if round.phase is not Phase.SETTLED:
        return stake if round.phase is Phase.VOID else 0
    pays = round.terms.pays
    wins_meter = isinstance(pays[bet].get(pays.line(bet, round.coup)), Meter)
    return round.meter_prize if wins_meter else pays.returned(bet, stake, round.coup)
