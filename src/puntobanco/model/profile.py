"""What a host chooses for the whole room: its name and look, its credits and its time zone."""

import hashlib
from dataclasses import dataclass
from typing import Literal

from puntobanco.model.zone import Zone

Felt = Literal["green", "blue", "burgundy", "purple", "charcoal"]
Accent = Literal["gold", "silver", "copper", "rose"]


@dataclass(frozen=True, slots=True)
class Profile:
    """It is stored as JSON under the names of its fields."""

    name: str | None
    symbol: str
    starting_balance: int
    refill: int
    felt: Felt = "green"
    accent: Accent = "gold"
    time_zone: str = "UTC"
    logo: str | None = None
    """The `logo_hash` of the picture, which is stored apart."""
    refiling_since: int | None = None
    """When the time zone was changed, until every past round is filed under its new day."""

    @property
    def zone(self) -> Zone:
        return Zone(self.time_zone)


def logo_hash(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()[:16]
