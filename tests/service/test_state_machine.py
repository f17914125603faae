"""Hypothesis drives a solo game and its ledger against a model that is a few lines long."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from puntobanco import pay_table
from puntobanco.game.refusals import Refusal
from puntobanco.service.commands.betting import Deal, PutSlip
from puntobanco.service.commands.shoes import NewShoe
from tests.support.rooms import accepted, code, table

MAXIMUMS = {"player": 500_00, "banker": 500_00, "tie": 60_00, "small": 60_00}
STAKES = st.dictionaries(
    st.sampled_from(list(MAXIMUMS)),
    st.sampled_from([1_00, 4_99, 5_00, 5_01, 60_00, 60_01, 200_00]),
    max_size=3,
)


def meets_minimums(stakes):
    beside = "player" in stakes or "banker" in stakes
    minimums = {"player": 5_00, "banker": 5_00, "tie": 1_00 if beside else 5_00, "small": 1_00}
    return bool(stakes) and all(stake >= minimums[bet] for bet, stake in stakes.items())


class SoloPlayer(RuleBasedStateMachine):
    def __init__(self, pit):
        super().__init__()
        self.pit, self.user = pit, pit.guest("300")
        self.worth = 300_00
        """The balance, plus the chips on the table, less what is owed."""
        self.sent, self.paid = [], []
        self.next_round()

    def next_round(self):
        self.round = self.pit.visit("solo", self.user).round
        self.stakes, self.confirmed, self.revision = {}, {}, 0

    def send(self, kind, **more):
        command = kind(user_id=self.user, round_id=self.round.id, revision=self.revision, **more)
        answer = self.pit.do("solo", command)
        if not isinstance(answer, Refusal):
            self.sent.append(command)
        return answer

    def risks_more(self, stakes, confirm):
        held = self.confirmed if confirm else self.stakes
        return any(stake > held.get(bet, 0) for bet, stake in stakes.items())

    @rule(stakes=STAKES, confirm=st.booleans())
    def place(self, stakes, confirm):
        allowed = (
            all(stake <= MAXIMUMS[bet] for bet, stake in stakes.items())
            and all(stakes.get(bet, 0) >= stake for bet, stake in self.confirmed.items())
            and (sum(stakes.values()) <= self.worth or not self.risks_more(stakes, confirm))
            and (meets_minimums(stakes) or not confirm)
        )
        answer = self.send(PutSlip, stakes=stakes, confirm=confirm)
        assert isinstance(answer, Refusal) != allowed, answer
        if allowed:
            self.stakes, self.revision = stakes, self.revision + 1
            self.confirmed = stakes if confirm else self.confirmed

    @rule()
    def deal(self):
        answer = self.send(Deal)
        if not meets_minimums(self.stakes):
            assert code(answer) in ("empty_slip", "below_minimum")
            return
        if sum(self.stakes.values()) > self.worth and self.risks_more(self.stakes, confirm=True):
            assert code(answer) == "insufficient_funds"
            return
        round, _ = accepted(answer)
        net = sum(pay_table().returned(bet, s, round.coup) - s for bet, s in self.stakes.items())
        self.worth += net
        self.paid.append((round, net))
        self.next_round()

    @precondition(lambda self: self.sent)
    @rule(data=st.data())
    def send_again(self, data):
        command = data.draw(st.sampled_from(self.sent))
        answer = self.pit.do("solo", command)
        last_of_its_round = [each for each in self.sent if each.round_id == command.round_id][-1]
        assert isinstance(answer, Refusal) == (command != last_of_its_round)

    @precondition(lambda self: self.paid)
    @rule(data=st.data())
    def void_a_paid_round(self, data):
        round, net = self.paid.pop(data.draw(st.integers(0, len(self.paid) - 1)))
        accepted(self.pit.void(round))
        self.worth -= net

    @rule()
    def void_the_open_round(self):
        accepted(self.pit.void(self.round))
        self.next_round()

    @rule()
    def end_the_shoe(self):
        shoe = self.pit.snapshot("solo", self.user).shoe
        answer = self.pit.do("solo", NewShoe(user_id=self.user, ends=shoe.id))
        assert isinstance(answer, Refusal) == bool(self.stakes)

    @invariant()
    def the_ledger_agrees(self):
        funds, slip = self.pit.funds(self.user), self.pit.slip(self.round, self.user)
        assert {
            bet: spot.stake for bet, spot in (slip.spots if slip else {}).items()
        } == self.stakes
        assert funds.balance + sum(self.stakes.values()) - funds.owed == self.worth


def test_game_and_ledger_follow_the_model(open_pit):
    pit = open_pit(table("solo", "solo"))
    quick = settings(max_examples=15, stateful_step_count=30)
    run_state_machine_as_test(lambda: SoloPlayer(pit), settings=quick)
