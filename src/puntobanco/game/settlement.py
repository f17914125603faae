"""The money of a round: staking, the one path of settlement, and the void."""

from puntobanco.game.round import Round
from puntobanco.game.slip import Slip, Spot
from puntobanco.game.transfers import Funds, Kind, Transfer, debt, wallet
from puntobanco.rules.pays import Meter


def stake_transfer(round: Round, before: Slip, after: Slip) -> Transfer:
    """Move the difference between two states of a slip."""
    more = after.staked - before.staked
    step = "close" if after.revision == before.revision else str(after.revision)
    kind = Kind.STAKE if more > 0 else Kind.HAND_BACK
    return _transfer(after, step, kind, round.account_of(after.user_id), round.felt, more)


def repay(user_id: str, funds: Funds) -> Transfer:
    """The debt belongs to an older round, so its repayment is no part of the present one."""
    key, owed = f"{user_id}:repay:{funds.revision}", funds.owed
    return Transfer(key, Kind.REPAYMENT, wallet(user_id), debt(user_id), owed, user_id=user_id)


def returned(round: Round, bet: str, stake: int) -> int:
    """What a stake returns in a settled round."""
    if bet not in round.lines:
        return 0
    pay = round.terms.pays[bet][round.lines[bet]]
    return (round.meter_prize or 0) if isinstance(pay, Meter) else pay.returned(stake)


def collect(round: Round, staked: int) -> Transfer:
    """The house takes every stake off the felt, and pays from its own account."""
    return Transfer(f"{round.id}:take", Kind.COLLECTION, round.felt, round.house, staked, round.id)


def pay(round: Round, slip: Slip) -> tuple[Slip, list[Transfer]]:
    spots = {
        bet: Spot(spot.stake, spot.confirmed, returned(round, bet, spot.stake))
        for bet, spot in slip.spots.items()
    }
    paid = slip._replace(spots=spots)
    source, target = round.house, round.account_of(slip.user_id)
    return paid, [_transfer(slip, "pay", Kind.PAYOUT, source, target, paid.returned)]


def refund(round: Round, slip: Slip) -> tuple[Slip, list[Transfer]]:
    """Void a slip that was not yet paid: its stakes are still on the felt."""
    source, target = round.felt, round.account_of(slip.user_id)
    return _returned_whole(slip), [_transfer(slip, "void", Kind.VOID, source, target, slip.staked)]


def reverse(round: Round, slip: Slip, balance: int) -> tuple[Slip, list[Transfer]]:
    """Void a paid slip by its net amount. What the balance cannot cover is booked as owed."""
    user, net = slip.user_id, slip.returned - slip.staked
    covered = min(net, balance)
    return _returned_whole(slip)._replace(reversed=net), [
        _transfer(slip, "void", Kind.VOID, round.account_of(user), round.house, covered),
        _transfer(slip, "debt", Kind.DEBT, debt(user), round.house, net - covered),
    ]


def closing_balance(slip: Slip) -> int | None:
    """The balance when the round finished, less any result that a void has since undone."""
    return None if slip.balance is None else slip.balance - (slip.reversed or 0)


def _returned_whole(slip: Slip) -> Slip:
    return slip._replace(spots={b: s._replace(returned=s.stake) for b, s in slip.spots.items()})


def _transfer(slip: Slip, step: str, kind: Kind, source: str, target: str, amount: int) -> Transfer:
    key = f"{slip.round_id}:{slip.user_id}:{step}"
    return Transfer(key, kind, source, target, amount, slip.round_id, slip.user_id)
