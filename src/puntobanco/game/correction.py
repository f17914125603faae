"""Correcting a paid round at a dealer's table: when that is allowed, and what the round becomes."""

from collections import Counter
from dataclasses import replace

from puntobanco.game.game import Game
from puntobanco.game.meter import wins_meter
from puntobanco.game.refusals import Code, Refusal
from puntobanco.game.round import Correction, Entry, Round
from puntobanco.game.shoe import Shoe
from puntobanco.game.slip import Slip
from puntobanco.rules.cards import Card
from puntobanco.rules.coup import lay_out


def cannot_correct(game: Game, round: Round) -> Refusal | None:
    """The refusal that a correction of this round would get, whatever its cards."""
    if refusal := round.check_paid_by_dealer():
        return refusal
    return Refusal(Code.ROUND_FINAL) if game.has_made_final(round) else None


def correct(
    game: Game, round: Round, slips: list[Slip], cards: tuple[Card, ...], reason: str, now: int
) -> Round | Refusal:
    """The round with these cards, given in shoe order, in its hands."""
    if refusal := cannot_correct(game, round):
        return refusal
    coup = lay_out(cards)
    if coup.next_side:
        return Refusal(Code.TOO_FEW_CARDS, side=coup.next_side)
    if coup.cards != cards:
        return Refusal(Code.SPARE_CARDS, used=len(coup.cards))
    if coup == round.coup:
        return Refusal(Code.SAME_CARDS)
    corrected = replace(
        round,
        entries=_with_hands(round.entries, cards),
        corrections=(*round.corrections, Correction(now, reason, round.coup.cards)),
        revision=round.revision + 1,
    )
    if wins_meter(corrected, slips) != wins_meter(round, slips):
        return Refusal(Code.CHANGES_METER_WIN)
    return corrected


def extra_copy(shoe: Shoe, paid: Round, corrected: Round, latest: Round | None) -> Card | None:
    """A card that a correction adds, although the shoe has shown all its copies.

    `latest` is the game's newest round, whose cards the shoe does not count until it finishes.
    """
    in_play = latest.shown if latest and not latest.finished and latest.shoe_id == shoe.id else ()
    copies = Counter(shoe.corrected(paid, corrected).seen + in_play)
    added = Counter(corrected.shown) - Counter(paid.shown)
    return next((card for card in added if copies[card] > shoe.rules.decks), None)


def _with_hands(entries: tuple[Entry, ...], cards: tuple[Card, ...]) -> tuple[Entry, ...]:
    """Exposed cards keep their places among the cards of the hands."""
    end = max(index for index, entry in enumerate(entries) if not entry.exposed) + 1
    left, burned_after, placed = list(cards), list(entries[end:]), []
    for entry in entries[:end]:
        if entry.exposed:
            placed.append(entry)
        elif left:
            placed.append(Entry(left.pop(0)))
    for card in left:
        # A misread can end the hands early, and then their real third card was burned as exposed.
        if burned := next((entry for entry in burned_after if entry.card == card), None):
            burned_after.remove(burned)
        placed.append(Entry(card))
    return (*placed, *burned_after)
