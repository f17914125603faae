"""The money of a round: staking, the one path of settlement, the correction and the void."""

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
    key, cents = f"{user_id}:repay:{funds.revision}", min(funds.owed, funds.balance)
    return Transfer(key, Kind.REPAYMENT, wallet(user_id), debt(user_id), cents, user_id=user_id)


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
    """Void a paid slip by its net amount."""
    net = slip.returned - slip.staked
    transfers = _take_back(round, slip, net, balance, Kind.VOID, steps=("void", "debt"))
    return _returned_whole(slip)._replace(reversed=net), transfers


def pay_again(corrected: Round, slip: Slip, balance: int) -> tuple[Slip, list[Transfer]]:
    """Move a paid slip by the difference between its two payments."""
    paid, _ = pay(corrected, slip)
    change, steps = paid.returned - slip.returned, correction_steps(len(corrected.corrections))
    transfers = _take_back(corrected, slip, -change, balance, Kind.CORRECTION, steps)
    reason = corrected.corrections[-1].reason
    noted = [transfer._replace(note=reason) for transfer in transfers]
    return paid._replace(changes=(*slip.changes, change)), noted


def correction_steps(number: int) -> tuple[str, str]:
    """How the keys of a correction's two transfers end. Together they are a player's change."""
    return f"correction:{number}", f"correction:{number}:debt"


def transfer_key(slip: Slip, step: str) -> str:
    return f"{slip.round_id}:{slip.user_id}:{step}"


def closing_balance(slip: Slip) -> int | None:
    """The balance when the round finished, with what corrections and a void did to its result."""
    return None if slip.balance is None else slip.balance + sum(slip.changes) - (slip.reversed or 0)


def _take_back(
    round: Round, slip: Slip, cents: int, balance: int, kind: Kind, steps: tuple[str, str]
) -> list[Transfer]:
    """What the balance cannot cover is booked as owed. A negative amount is paid to the player."""
    user, covered = slip.user_id, min(cents, balance)
    return [
        _transfer(slip, steps[0], kind, round.account_of(user), round.house, covered),
        _transfer(slip, steps[1], Kind.DEBT, debt(user), round.house, cents - covered),
    ]


def _returned_whole(slip: Slip) -> Slip:
    return slip._replace(spots={b: s._replace(returned=s.stake) for b, s in slip.spots.items()})


def _transfer(slip: Slip, step: str, kind: Kind, source: str, target: str, amount: int) -> Transfer:
    return Transfer(
        transfer_key(slip, step), kind, source, target, amount, slip.round_id, slip.user_id
    )
