"""The progressive meter. The fixture audits every cent when each test ends."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from puntobanco.service.commands.dealing import ConfirmResult
from puntobanco.service.engine.runner import Received, run_batches
from puntobanco.store import meter
from tests.support.cards import METER_WIN
from tests.support.rooms import accepted, code, table

SEED = 50_000_00
NOTHING = "8C 2D KH 3S"
TABLES = "".join(table(id, "dealer", variant="progressive") for id in ("one", "two"))


class Jackpot:
    """A supervisor who deals any round that a test asks for."""

    def __init__(self, pit):
        self.pit, self.dealer = pit, pit.staff("supervisor")

    def lay(self, cards, *users, table="one"):
        """Bets and cards are down, and the confirmation is ready to be sent."""
        round = self.pit.open_round(table, self.dealer)
        for user in users:
            accepted(self.pit.bet(table, user, jackpot=1))
        self.pit.wait_for(table, "dealing")
        self.pit.enter(table, self.dealer, cards)
        return ConfirmResult(user_id=self.dealer, round_id=round.id)

    def play(self, cards, *users):
        return accepted(self.pit.do("one", self.lay(cards, *users))).round


@pytest.fixture
def pit(open_pit):
    return open_pit(TABLES)


@pytest.fixture
def jackpot(pit):
    return Jackpot(pit)


@pytest.mark.parametrize(
    ("cards", "prize", "supervised"),
    [
        (METER_WIN, SEED + 5, True),
        ("AS 8H 8S AH", 10_000_00, True),
        ("AS AH 8S 8C", 1_000_00, True),
        ("4C AH 5D 8H", 25_00, False),
        ("AC 4H 8D 5H", 10_00, False),
        ("AC 4H 8D 2H", 5_00, False),
        ("2C 4H 2D 5H", 2_00, False),
        (NOTHING, 0, False),
    ],
)
def test_only_the_best_line_pays_and_the_top_three_need_a_supervisor(
    pit, jackpot, cards, prize, supervised
):
    user = pit.guest("1")
    confirm = jackpot.lay(cards, user)
    by_dealer = pit.do("one", ConfirmResult(user_id=pit.staff("dealer"), round_id=confirm.round_id))
    if supervised:
        assert (code(by_dealer), pit.balance(user), pit.meter) == ("supervisor_needed", 0, SEED)
    accepted(pit.do("one", confirm))
    assert pit.balance(user) == prize
    assert pit.meter == (SEED if cards == METER_WIN else SEED + 5)


def test_a_top_line_that_nobody_bet_on_moves_nothing(pit, jackpot):
    round_id = jackpot.lay(METER_WIN).round_id
    accepted(pit.do("one", ConfirmResult(user_id=pit.staff("dealer"), round_id=round_id)))
    assert (pit.meter, pit.read(meter.latest_wins, 5)) == (SEED, [])


def test_winners_share_equally_and_leftover_cents_stay(pit, jackpot):
    users = [pit.guest("1") for _ in range(3)]
    round = jackpot.play(METER_WIN, *users)
    assert ([pit.balance(user) for user in users], pit.meter) == ([16_666_71] * 3, SEED + 2)
    (win,) = pit.read(meter.latest_wins, 5)
    assert (win.round, win.winners, win.prize) == (round.id, 3, 16_666_71)


def test_nobody_gets_less_than_the_second_prize(pit, jackpot):
    users = [pit.guest("1") for _ in range(6)]
    round = jackpot.play(METER_WIN, *users)
    assert ([pit.balance(user) for user in users], pit.meter) == ([10_000_00] * 6, SEED + 2)
    pit.void(round)
    assert ([pit.balance(user) for user in users], pit.meter) == ([1_00] * 6, SEED)


def test_two_tables_that_hit_it_at_once_win_one_meter_each(pit, jackpot):
    jackpot.play(NOTHING, pit.guest(), pit.guest())
    users = {"one": pit.guest("1"), "two": pit.guest("1")}
    confirms = [jackpot.lay(METER_WIN, user, table=table) for table, user in users.items()]
    with ThreadPoolExecutor(2) as threads:
        list(map(accepted, threads.map(pit.do, users, confirms)))
    assert (sorted(map(pit.balance, users.values())), pit.meter) == ([SEED + 5, SEED + 15], SEED)


def test_a_crash_during_the_award_pays_nothing_and_the_retry_pays_once(pit, jackpot):
    user = pit.guest("1")
    confirm = jackpot.lay(METER_WIN, user)

    def crash(connection):
        group = {pit.room.game_key("one"): [Received(confirm, pit.clock())]}
        run_batches(connection, pit.sources, group)
        raise SystemExit

    with pytest.raises(SystemExit):
        pit.write(crash)
    pit.restart()
    assert (pit.balance(user), pit.meter, pit.audit()) == (0, SEED, [])
    assert pit.do("one", confirm) == pit.do("one", confirm)
    assert (pit.balance(user), pit.meter) == (SEED + 5, SEED)


def test_a_void_before_the_award_leaves_the_meter_alone(pit, jackpot):
    user = pit.guest("1")
    pit.void(pit.round(jackpot.lay(METER_WIN, user).round_id))
    assert (pit.balance(user), pit.meter) == (1_00, SEED)


def test_voiding_an_award_keeps_what_was_added_before_and_after(pit, jackpot):
    winner, other = pit.guest("1"), pit.guest()
    jackpot.play(NOTHING, other)
    award = jackpot.play(METER_WIN, winner)
    jackpot.play(NOTHING, other)
    pit.void(award)
    assert (pit.balance(winner), pit.meter, pit.read(meter.latest_wins, 5)) == (1_00, SEED + 10, [])


def test_voiding_an_award_leaves_a_later_one_alone(pit, jackpot):
    first, second, other = pit.guest("1"), pit.guest("1"), pit.guest()
    early = jackpot.play(NOTHING, other)
    award = jackpot.play(METER_WIN, first)
    jackpot.play(METER_WIN, second)
    pit.void(award)
    assert (pit.balance(first), pit.balance(second), pit.meter) == (1_00, SEED + 5, SEED + 5)
    # Its share came back with the voided prize, so there it is to be taken out.
    pit.void(early)
    assert pit.meter == SEED


def test_a_void_takes_its_share_out_unless_that_has_been_won(pit, jackpot):
    user = pit.guest("2")
    earlier, later = jackpot.play(NOTHING, user), jackpot.play(NOTHING, user)
    pit.void(later)
    assert pit.meter == SEED + 5
    jackpot.play(METER_WIN, pit.guest())
    pit.void(earlier)
    assert (pit.balance(user), pit.meter) == (2_00, SEED)


def test_changed_settings_take_nothing_out_of_the_meter(pit, jackpot):
    user = pit.guest("3")
    jackpot.play(NOTHING, user)
    pit.restart(
        '[jackpot]\nseed = "20000"\nshare_percent = 10\nprizes.either_nine = 1.5\n' + TABLES
    )
    assert pit.meter == SEED + 5
    jackpot.play("2C 4H 2D 5H", user)
    jackpot.play(METER_WIN, user)
    assert (pit.balance(user), pit.meter) == (1_50 + SEED + 25, 20_000_00)


def test_solo_and_automatic_tables_share_the_meter(open_pit):
    tables = table("solo", "solo", variant="progressive") + table(
        "live", "auto", variant="progressive"
    )
    pit = open_pit(tables, stack=[NOTHING, METER_WIN])
    alone, together = pit.guest("1"), pit.guest("1")
    pit.play("solo", alone, jackpot=1)
    pit.wait_for("live", "settled")
    pit.wait_for("live", "betting")
    pit.bet("live", together, jackpot=1)
    pit.wait_for("live", "settled")
    assert (pit.balance(together), pit.meter) == (SEED + 10, SEED)
