"""What is wrong with a publisher's stream, which the console shows to the dealer."""

from typing import Literal

from puntobanco.server.video import sdp
from puntobanco.wire.values import View

_PLAYED_EVERYWHERE = {"H264", "VP8"}
"""RFC 7742 requires these two of every browser."""
_MAX_DETAIL = 100


class StreamFault(View):
    kind: Literal["offer_refused", "video_refused", "audio_refused", "video_uncommon"]
    """After either of the first two, nothing was published."""
    detail: str
    """The codecs concerned, or for `offer_refused` the media server's own words."""

    @property
    def is_refusal(self) -> bool:
        return self.kind in ("offer_refused", "video_refused")


def codec_fault(offer: str, answer: str) -> StreamFault | None:
    """MediaMTX answers 201 even when it takes none of the codecs, so the answer must be read."""
    if sdp.rejects(answer, "video"):
        return StreamFault(kind="video_refused", detail=_listed(sdp.codecs(offer, "video")))
    taken = sdp.codecs(answer, "video")
    if taken and _PLAYED_EVERYWHERE.isdisjoint(taken):
        return StreamFault(kind="video_uncommon", detail=_listed(taken))
    if sdp.rejects(answer, "audio"):
        return StreamFault(kind="audio_refused", detail=_listed(sdp.codecs(offer, "audio")))
    return None


def _listed(codecs: list[str]) -> str:
    return ", ".join(codecs)[:_MAX_DETAIL] or "unnamed"
