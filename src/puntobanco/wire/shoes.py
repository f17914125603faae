"""A shoe. Its server seed is withheld until it has ended."""

from collections.abc import Sequence

from puntobanco.game.shoe import Shoe
from puntobanco.rules.shoe import discards
from puntobanco.wire.rounds import RoundView
from puntobanco.wire.values import Time, View


class ShoeSummary(View):
    id: str
    decks: int
    burn: bool
    behind_cut: int
    rounds_after_cut: int
    commitment: str | None
    """Null for a dealer's real cards."""
    client_seed: str | None
    """Null until the shuffle. Empty if no player offered a seed."""
    server_seed: str | None
    burn_card: str | None
    discarded: int
    """How many cards were burned unseen after the burn card."""
    exposed: list[str]
    """Cards shown in error before the first round. Once that has finished, only it lists them."""
    revision: int
    """Grows with every change to the shoe."""
    played: int
    """How many rounds have finished, void ones too."""
    cards_left: int
    last_round: int | None
    """The number of the shoe's last round, known when the cut card's round has finished."""
    started_at: Time
    ended_at: Time | None

    @staticmethod
    def of(shoe: Shoe) -> "ShoeSummary":
        return ShoeSummary(
            id=shoe.id,
            decks=shoe.rules.decks,
            burn=shoe.rules.burn,
            behind_cut=shoe.rules.behind_cut,
            rounds_after_cut=shoe.rules.rounds_after_cut,
            commitment=shoe.commitment,
            client_seed=shoe.client_seed,
            server_seed=shoe.server_seed.hex() if shoe.server_seed and shoe.ended else None,
            burn_card=str(shoe.burn_card) if shoe.burn_card else None,
            discarded=discards(shoe.burn_card) if shoe.burn_card else 0,
            exposed=[str(card) for card in shoe.exposed],
            revision=shoe.version,
            played=shoe.rounds,
            cards_left=max(0, shoe.rules.size - shoe.drawn),
            last_round=shoe.last_round,
            started_at=shoe.started_at,
            ended_at=shoe.ended_at,
        )


class ShoeInPlay(ShoeSummary):
    next_commitment: str | None


class ShoeView(ShoeSummary):
    offered: str | None
    """The caller's own part of the client seed."""
    rounds: list[RoundView]

    @staticmethod
    def whole(shoe: Shoe, rounds: Sequence[RoundView], user_id: str) -> "ShoeView":
        summary = dict(ShoeSummary.of(shoe))
        return ShoeView(**summary, offered=shoe.offers.get(user_id), rounds=list(rounds))


class ShoeList(View):
    shoes: list[ShoeSummary]


class OfferView(View):
    commitment: str
    client_seed: str
