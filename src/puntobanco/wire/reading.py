"""What the card reader sees in a frame."""

from puntobanco.wire.values import View


class ReaderView(View):
    installed: bool
    install: str
    """The command that installs the reader, in the project's folder."""


class SightingView(View):
    card: str
    guesses: list[str]
    """Up to three cards that it may be, the likeliest first."""
    sure: bool
    x: int
    y: int
    """The card's middle, in pixels from the frame's top left corner."""
    radius: int
    """The distance from there to the index in a corner."""


class FrameView(View):
    cards: list[SightingView]
