"""The bodies of requests."""

from typing import Annotated

from pydantic import AfterValidator, Field

from puntobanco.model.care import Absence, Period
from puntobanco.model.table import BETTING_SECONDS
from puntobanco.wire.values import AmountIn, Body, CardIn, Id, Revision, Words, plain_text

Password = Annotated[str, Field(max_length=200)]


class GuestBody(Body):
    code: Id | None = None
    """The room's code or an invitation, for a private room."""
    name: str | None = None
    """Without one, the guest gets a name such as "Guest 1234"."""


class ScreenBody(Body):
    code: Id | None = None
    """For a private room. An invitation will do, and loses none of its places."""


class PassBody(Body):
    code: Id


class Credentials(Body):
    """Either a name and a password, or else the code of a partner's launch."""

    name: Words | None = None
    password: Password | None = None
    launch: Id | None = None


class Registration(Body):
    name: str
    password: Password


class PasswordChange(Body):
    password: Password
    new_password: Password


class Preferences(Body):
    auto_confirm: bool | None = None
    name: str | None = None
    """A guest may take any free name. Others may only change the case of their own."""
    show_wins: bool | None = None


class CareBody(Body):
    """What is left out stays as it is, and null removes a reminder or a limit."""

    reminder_minutes: Annotated[int, Field(ge=1, le=1440)] | None = None
    limits: dict[Period, AmountIn | None] = {}


class AbsenceBody(Body):
    absence: Absence
    hours: Annotated[int, Field(ge=1, le=10 * 366 * 24)]


class RoundBody(Body):
    round: Id
    revision: Revision | None = None


class SlipBody(RoundBody):
    stakes: Annotated[dict[Id, AmountIn], Field(max_length=64)]
    """The whole slip, as totals."""
    confirm: bool = False


class SeedBody(Body):
    commitment: Id
    client_seed: Annotated[str, Field(max_length=128), AfterValidator(plain_text)]
    replace: bool = True
    """If false, a seed that the caller has already offered stays, and this one is `stale`."""


class ShoeBody(Body):
    ends: Id | None = None
    burn_card: CardIn | None = None


class CardBody(RoundBody):
    card: CardIn
    exposed: bool = False
    """Drawn in error: burn it."""
    accept: bool = False
    """Take it even though all its copies are out. The shoe then ends after this round."""


class CutBody(RoundBody):
    out: bool = True
    """False withdraws a report made by mistake."""


class ResultBody(RoundBody):
    open_next: bool = False


class PresenceBody(Body):
    present: bool = True
    take_over: bool = False
    """Replace another dealer who is still present."""


class MoreTimeBody(RoundBody):
    seconds: Annotated[int, Field(ge=1, le=300)] = 10


class PaceBody(Body):
    betting_seconds: Annotated[float, Field(ge=BETTING_SECONDS[0], le=BETTING_SECONDS[1])]


class PauseBody(Body):
    paused: bool


class ReasonBody(Body):
    reason: Words


class CardsBody(Body):
    cards: Annotated[list[CardIn], Field(max_length=20)]
    """The cards of the two hands, in shoe order."""


class CorrectionBody(CardsBody):
    reason: Words
    revision: Revision | None = None
    accept: bool = False
    """Take a card even though all its copies are out. That ends its shoe."""


class ChatBody(Body):
    text: Words


class MuteBody(Body):
    muted: bool


class ExposedBody(Body):
    shoe: Id
    cards: Annotated[list[CardIn], Field(max_length=20)]
    """The whole list, so that a shorter one takes a card back."""
    revision: Revision | None = None
    """The shoe's."""


class CutPlan(Body):
    after: int
    keep: int


class TournamentBody(Body):
    name: Words
    table: Id
    stack: AmountIn
    rounds: int
    cuts: list[CutPlan] = []
    buy_in: AmountIn = 0
    prizes: list[AmountIn] = []
