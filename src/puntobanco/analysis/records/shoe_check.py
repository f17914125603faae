"""The check that a saved shoe was dealt as its seeds say."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puntobanco.analysis.records.shoe_file import SavedHand, SavedRound, SavedShoe
from puntobanco.rules.cards import Card
from puntobanco.rules.coup import Hand, lay_out
from puntobanco.rules.errors import BadInput, quote
from puntobanco.rules.shoe import ShoeRules
from puntobanco.rules.shuffle import commitment, shuffle


class Verdict(NamedTuple):
    differences: list[str]
    ended_early: bool
    """The rounds stop short of the last one that the cut card allows."""


def verify(shoe: SavedShoe) -> Verdict:
    """Shuffle again from the seeds, and compare every round with those cards."""
    if shoe.commitment is None:
        raise BadInput("a dealer shuffled this shoe by hand, so it has no seeds to check")
    if shoe.server_seed is None:
        raise BadInput("this shoe's server seed is still secret: save it again once it has ended")
    rules = ShoeRules(shoe.decks, shoe.burn, shoe.behind_cut, shoe.rounds_after_cut)
    seed = bytes.fromhex(shoe.server_seed.strip())
    cards = shuffle(seed, shoe.client_seed or "", rules.decks)
    differences = []
    if commitment(seed) != shoe.commitment.strip().lower():
        differences.append(f"the server seed's SHA-256 is {commitment(seed)}, not the commitment")
    if shoe.burn_card is not None and not (rules.burn and _same([shoe.burn_card], cards[:1])):
        true = f"the seeds give {cards[0]}" if rules.burn else "the shoe has no burn"
        differences.append(f"the burn card is given as {quote(shoe.burn_card)}, but {true}")
    drawn, rounds_past_cut = rules.burned(cards[0]), 0
    for number, round in enumerate(shoe.rounds, start=1):
        shown = len(round.player.cards) + len(round.banker.cards)
        found = []
        if shown or round.phase == "settled":
            if rounds_past_cut > rules.rounds_after_cut:
                found.append("it was dealt after the last round that the cut card allows")
            if round.offset != drawn:
                given = "missing" if round.offset is None else round.offset
                found.append(f"its offset is {given}, but the next card lay at {drawn}")
                # Follow the file from here, so that one gap is reported once.
                if round.offset is not None and 0 <= round.offset < rules.size:
                    drawn = round.offset
            found.extend(_round_differences(round, cards[drawn:], shown))
            drawn += shown
        if shown or rounds_past_cut:
            rounds_past_cut += rules.cut_is_out(drawn)
        differences.extend(f"round {number}: {difference}" for difference in found)
    return Verdict(differences, rounds_past_cut <= rules.rounds_after_cut)


def _round_differences(round: SavedRound, cards: Sequence[Card], shown: int) -> Iterator[str]:
    if round.phase not in ("settled", "void"):
        yield f"it is neither settled nor void, but {quote(round.phase)}"
    coup = lay_out(cards if round.phase == "settled" else cards[:shown])
    hands = ("Player", round.player, coup.player), ("Banker", round.banker, coup.banker)
    for side, saved, hand in hands:
        yield from _hand_differences(side, saved, hand)
    if round.phase != "settled":
        return
    if coup.next_side:
        yield "the shoe has too few cards left for it"
    elif round.winner != coup.winner:
        yield f"the winner is given as {quote(round.winner)}, but the seeds give {coup.winner}"


def _hand_differences(side: str, saved: SavedHand, hand: Hand) -> Iterator[str]:
    if not _same(saved.cards, hand.cards):
        given = quote(" ".join(saved.cards))
        yield f"{side}'s cards are given as {given}, but the seeds give {quote(hand)}"
    elif saved.total not in (None, hand.total):
        yield f"{side}'s total is given as {saved.total}, but {quote(hand)} makes {hand.total}"


def _same(written: Sequence[str], cards: Sequence[Card]) -> bool:
    try:
        return list(map(Card.parse, written)) == list(cards)
    except BadInput:
        return False
