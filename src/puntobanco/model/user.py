"""The people in a room: players, the staff who run it, and its screens."""

from dataclasses import dataclass, field
from enum import StrEnum

from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.times import format_time
from puntobanco.model.care import Care


class Role(StrEnum):
    SCREEN = "screen"
    """A TV. It only watches, and has no name or credits."""
    PLAYER = "player"
    DEALER = "dealer"
    SUPERVISOR = "supervisor"
    ADMIN = "admin"

    def includes(self, other: "Role") -> bool:
        """Each role may do what those before it may, except that staff never bet."""
        order = list(Role)
        return order.index(self) >= order.index(other)


STAFF = (Role.DEALER, Role.SUPERVISOR, Role.ADMIN)


@dataclass(frozen=True, slots=True)
class User:
    id: str
    name: str
    created_at: int
    role: Role = Role.PLAYER
    registered: bool = False
    auto_confirm: bool = True
    suspended: bool = False
    muted: bool = False
    care: Care = field(default_factory=Care)
    named: bool = False
    """False while a guest has the automatic name."""
    show_wins: bool = True
    name_fixed: bool = False
    """Staff gave this name, so its holder cannot change it."""
    partner_id: str | None = None
    """Set for a partner's member, who signs in and gets coins only through that partner."""

    @property
    def is_staff(self) -> bool:
        return self.role in STAFF

    def barred(self, now: int) -> Refusal | None:
        """The reason why this user may not bet now, if there is one."""
        if self.role is not Role.PLAYER:
            return Refusal(Code.STAFF_CANNOT_BET)
        if self.suspended:
            return Refusal(Code.SUSPENDED)
        if self.care.away_until is not None and self.care.is_away(now):
            return Refusal(Code.TIMED_OUT, until=format_time(self.care.away_until))
        return None
