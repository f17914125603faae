"""What we read and change in session descriptions (RFC 8866) as they pass through."""

import re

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


def rejects(answer: str, media: str) -> bool:
    """An answer turns down a kind of media by giving each of its sections the port 0."""
    sections = _sections(answer, media)
    return bool(sections) and all(section.startswith(f"{media} 0 ") for section in sections)


def codecs(description: str, media: str) -> list[str]:
    names = re.findall(r"^a=rtpmap:\d+ ([\w.-]+)/", "".join(_sections(description, media)), re.M)
    return list(dict.fromkeys(name.upper() for name in names))


def _sections(description: str, media: str) -> list[str]:
    sections = re.split(r"^m=", description, flags=re.M)
    return [section for section in sections if section.startswith(f"{media} ")]


def _joined(lines: list[str]) -> str:
    return "".join(f"{line}\r\n" for line in lines if line)
