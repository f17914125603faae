"""The three kinds of game, and the ways in which they differ. `schedule` has their timing."""

from typing import Literal, NamedTuple

Mode = Literal["solo", "auto", "dealer"]


class GameKind(NamedTuple):
    shared: bool
    """Everyone at the table plays one game, on a timer. If not, each player has a game."""
    real_cards: bool
    """A dealer enters the cards and opens each round. If not, the server shuffles the shoe."""
    automatic: bool
    """The game runs with nobody's help, so it finishes its rounds alone and rests if unwatched."""


KINDS: dict[Mode, GameKind] = {
    "solo": GameKind(shared=False, real_cards=False, automatic=False),
    "auto": GameKind(shared=True, real_cards=False, automatic=True),
    "dealer": GameKind(shared=True, real_cards=True, automatic=False),
}
