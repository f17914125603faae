"""The bodies of requests."""

from typing import Annotated

from pydantic import AfterValidator, Field

from puntobanco.model.care import Absence, Period
from puntobanco.wire.values import AmountIn, Body, CardIn, Id, Revision, Words, plain_text

Password = Annotated[str, Field(max_length=200)]


class GuestBody(Body):
    code: Id | None = None
    """The room's code or an invitation, for a private room."""
    name: str | None = None
    """Without one, the guest gets a name such as "Guest 1234"."""


class Credentials(Body):
    name: Words
    password: Password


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


class PauseBody(Body):
    paused: bool


class ReasonBody(Body):
    reason: Words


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
