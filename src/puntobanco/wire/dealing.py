"""Shapes that only staff send and get."""

from typing import Annotated

from pydantic import Field

from puntobanco.wire.values import Body, CardIn, Id, Revision, View


class ExposedBody(Body):
    shoe: Id
    cards: Annotated[list[CardIn], Field(max_length=20)]
    """The whole list, so that a shorter one takes a card back."""
    revision: Revision | None = None
    """The shoe's."""


class MutedPlayer(View):
    id: str
    name: str


class MutedList(View):
    players: list[MutedPlayer]
