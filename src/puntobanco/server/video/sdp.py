"""The two changes that we make to session descriptions (RFC 8866) as they pass through."""

AUDIO_KBPS = 32


def without_candidates(offer: str) -> str:
    """The media server then sends only to those who call it, and never where an offer points."""
    dropped = "a=candidate:", "a=end-of-candidates"
    return _joined([line for line in offer.splitlines() if not line.startswith(dropped)])


def capped(answer: str, kbps: int) -> str:
    """Tells a publisher the most that it may send, sound and picture together."""
    shares = {"m=audio": AUDIO_KBPS, "m=video": kbps - AUDIO_KBPS}
    lines, share = [], None
    for line in answer.splitlines():
        if line.startswith("m="):
            share = shares.get(line.partition(" ")[0])
        # Bandwidth lines come just before a section's attributes. Firefox reads only TIAS.
        if share and line.startswith("a="):
            lines += [f"b=AS:{share}", f"b=TIAS:{share * 1000}"]
            share = None
        if not line.startswith("b="):
            lines.append(line)
    return _joined(lines)


def _joined(lines: list[str]) -> str:
    return "".join(f"{line}\r\n" for line in lines if line)
