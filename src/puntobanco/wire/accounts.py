"""An account, the care that its owner has asked for, and the room."""

from puntobanco.game.transfers import Funds
from puntobanco.model.care import Absence, Period
from puntobanco.model.profile import Accent, Felt
from puntobanco.model.user import Role, User
from puntobanco.wire.values import Amount, Time, View


class AccountView(View):
    id: str
    name: str
    balance: Amount
    auto_confirm: bool
    role: Role
    registered: bool
    named: bool
    """False while a guest has the automatic name."""
    name_fixed: bool
    """Staff gave this name, and only they can change it."""
    partner: str | None
    """The id of the site that this account belongs to, if it is not the room's own."""
    show_wins: bool
    """Whether the player may be named among a round's winners."""
    owed: Amount
    """Left over from a void or a correction, and collected before the next bet."""
    muted: bool
    reminder_minutes: int | None
    away_until: Time | None
    """The end of the latest time-out or self-exclusion, which may have passed."""
    revision: int
    """Grows with every change. Keep the copy with the greater one."""

    @staticmethod
    def of(user: User, funds: Funds) -> "AccountView":
        return AccountView(
            id=user.id,
            name=user.name,
            balance=funds.balance,
            auto_confirm=user.auto_confirm,
            role=user.role,
            registered=user.registered,
            named=user.named,
            name_fixed=user.name_fixed,
            partner=user.partner_id,
            show_wins=user.show_wins,
            owed=funds.owed,
            muted=user.muted,
            reminder_minutes=user.care.reminder_minutes,
            away_until=user.care.away_until,
            revision=funds.revision,
        )


class SessionView(View):
    token: str
    account: AccountView


class LossLimitView(View):
    amount: Amount | None
    used: Amount
    """The net loss in this rolling period, with open stakes counted as lost."""
    later: Amount | None
    """The looser limit, or none, that applies from `changes_at`."""
    changes_at: Time | None


class CareView(View):
    reminder_minutes: int | None
    limits: dict[Period, LossLimitView]
    absence: Absence | None
    away_until: Time | None


class ResultsView(View):
    """The caller's finished rounds since some time."""

    rounds: int
    staked: Amount
    returned: Amount
    tournaments: Amount
    """Prizes less buy-ins. The net includes it."""
    net: Amount
    revision: int
    """The account's, when these figures were true."""


class RoomView(View):
    name: str | None
    symbol: str
    now: Time
    private: bool
    """Whether a new guest needs the room's code or an invitation."""
    refill: Amount | None
    refill_below: Amount
    """The lowest bet in the room. A refill is for those who cannot cover it."""
    felt: Felt
    accent: Accent
    logo: str | None
    """The address of a PNG picture."""
    name_required: bool
    door_closed: bool
    """No new guest is taken, but for those who have a personal pass."""
    standings: bool
    """Whether `GET standings` has any to give."""


class MutedPlayer(View):
    id: str
    name: str


class MutedList(View):
    players: list[MutedPlayer]
