"""What a perfect counter makes from the side bets: `python benchmarks/counting.py [SHOES]`.

Before each round the counter works out every return from the cards shown so far, and stakes one
unit on each open bet, Player and Banker aside, that returns over 100%. The gain is the sum of
those edges, which is what the stakes make on average, without the luck of the draw.
"""

import random
import sys
from collections import Counter
from statistics import fmean, stdev

from puntobanco import deal_shoe, pay_table, shuffle
from puntobanco.analysis import odds
from puntobanco.analysis.guard import beatable
from puntobanco.rules.bets import HAND_BETS
from puntobanco.rules.shoe import DECKS

PAYS = pay_table()


def play_shoe(cards, closures):
    """The counter's gain under each protection, and the number of rounds."""
    gains, seen = Counter(), [cards[0]]
    for number, coup in enumerate(deal_shoe(cards), start=1):
        edges = {bet: each.rtp - 1 for bet, each in odds(PAYS, without=seen).items()}
        guarded = beatable(PAYS, DECKS, seen)
        closures.update([*guarded, "any"] if guarded else [])
        for protection, closed in {
            "no protection": (),
            "closed after round 50": PAYS if number > 50 else (),
            "edge guard": guarded,
        }.items():
            taken = (edge for bet, edge in edges.items() if bet not in (*HAND_BETS, *closed))
            gains[protection] += sum(edge for edge in taken if edge > 0)
        seen += coup.cards
    return gains, number


def main(shoes=2000):
    seeds, closures = random.Random(1), Counter()
    played = [play_shoe(shuffle(seeds.randbytes(32), ""), closures) for _ in range(shoes)]
    rounds = sum(rounds for _, rounds in played)
    print(f"{shoes:,} shoes, {rounds:,} rounds")
    for protection in played[0][0]:
        gains = [gain[protection] for gain, _ in played]
        error = stdev(gains) / shoes**0.5
        print(
            f"{protection:22} {100 * sum(gains) / rounds:5.1f} units per 100 rounds, "
            f"{fmean(gains):5.2f} a shoe (standard error {error:.2f})"
        )
    print(f"The guard closes some spot in {closures['any'] / rounds:.0%} of rounds.")
    open_share = {bet: 1 - closures[bet] / rounds for bet in PAYS if bet.startswith("egalite")}
    print(
        f"An Egalité spot is open in {fmean(open_share.values()):.0%} of rounds on average, "
        f"and the 7 in {open_share['egalite_7']:.0%}."
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
