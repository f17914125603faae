"""A still of the felt."""

from puntobanco.store.stills import Still
from puntobanco.wire.values import Time, View


class StillView(View):
    round: str
    url: str
    width: int
    height: int
    at: Time
    kept_until: Time
    """It goes sooner if newer stills need its space."""

    @staticmethod
    def of(still: Still, lifetime: int) -> "StillView":
        return StillView(
            round=still.round_id,
            url=f"/api/v1/rounds/{still.round_id}/still",
            width=still.width,
            height=still.height,
            at=still.at,
            kept_until=still.at + lifetime,
        )


class StillList(View):
    stills: list[StillView]
