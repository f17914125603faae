"""A card counter in `simulate`: its options, and the report on its gains."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import fill

from puntobanco.analysis import odds
from puntobanco.analysis.simulator.count import Count, parse_count
from puntobanco.analysis.simulator.counter import Counter, Gain, Gains
from puntobanco.analysis.simulator.table import Protections, Table
from puntobanco.cli.shared.output import console, counted, percent, print_table
from puntobanco.rules.bets import HAND_BETS
from puntobanco.rules.errors import BadInput
from puntobanco.rules.money import format_amount
from puntobanco.rules.shoe import DECKS
from puntobanco.rules.variants import PayTable

_USUAL_LAST_ROUND = 50
# Much of a counter's gain comes from a few rare shoes, which a short run may miss.
_ENOUGH_SHOES = 1000


def read_counter(
    table: Table,
    bets: list[str],
    tags: list[str] | None,
    trigger: str | None,
    close_after: int | None,
    workers: int,
) -> Counter:
    count = None
    if tags or trigger is not None:
        if not tags or trigger is None:
            raise BadInput('a count needs both flags, such as --tags "4-7=-1 8,9=2" --trigger 4')
        if not bets:
            raise BadInput("a count is made for a bet, so name it with --bet")
        count = parse_count(" ".join(tags), trigger)
    choices = close_after, table.protections.close_side_bets_after
    usual = _USUAL_LAST_ROUND * table.rules.decks // DECKS
    after = next((choice for choice in choices if choice is not None), usual)
    protections = {
        "none": Protections(),
        "late_shoe": Protections(close_side_bets_after=after),
        "edge_guard": Protections(edge_guard=True),
    }
    if table.id:
        protections["table"] = table.protections
    played = bets or [bet for bet in table.pays if bet not in HAND_BETS]
    return Counter(PayTable({bet: table.pays[bet] for bet in played}), count, protections, workers)


def counter_json(counter: Counter) -> dict[str, object]:
    count = counter.count
    return {
        "tags": {rank: float(tag) for rank, tag in count.tags.items()} if count else None,
        "trigger": float(count.trigger) if count else None,
        "close_side_bets_after": _last_round(counter),
        "shoes": counter.shoes,
        "protections": {
            name: {**total._asdict(), "bets": {bet: gain._asdict() for bet, gain in bets.items()}}
            for name, (total, bets) in counter.gains().items()
        },
    }


def print_counter(counter: Counter, table: Table) -> None:
    gains, rules, late = counter.gains(), table.rules, f"close after {_last_round(counter)}"
    _say(
        f"{counted(counter.shoes, 'shoe')} of {counted(rules.decks, 'deck')}, with "
        f"{rules.behind_cut} cards behind the cut card. {_method(counter)} Gains are in units per "
        "100 rounds, with their standard errors in brackets."
    )
    names = {"none": "none", "late_shoe": late, "edge_guard": "edge guard", "table": "this table"}
    rows = (
        (
            names[name],
            percent(gain.closed_rate, 2),
            *_stakes(gain),
            _with_error(gain.gain_per_100, gain.stderr),
            _with_error(gain.actual_per_100, gain.actual_stderr),
            f"{gain.gain_per_shoe:z.2f}",
        )
        for name, (gain, _) in gains.items()
    )
    print()
    print_table(("Protection", "Closed %", "Bets %", "Edge %", "Gain", "Actual", "A shoe"), rows)
    if len(counter.pays) > 1:
        print()
        heads = ("Bet", "Bets %", "Edge %", "Gain", late.capitalize(), "Guard closes %")
        print_table(heads, (_bet_row(bet, gains) for bet in counter.pays))
    print()
    for sentence in _verdict(counter, table, gains):
        _say(sentence)


def _last_round(counter: Counter) -> int | None:
    return counter.protections["late_shoe"].close_side_bets_after


def _subject(counter: Counter) -> str:
    return next(iter(counter.pays)) if len(counter.pays) == 1 else f"these {len(counter.pays)} bets"


def _method(counter: Counter) -> str:
    each = "each of " if len(counter.pays) > 1 else ""
    stakes = f"The counter stakes one unit on {each}{_subject(counter)}"
    if not (count := counter.count):
        return f"{stakes} whenever its exact return is over 100%."
    return f"{stakes} at a true count of {count.trigger:+} or more, with the tags {_tags(count)}."


def _tags(count: Count) -> str:
    """The tags as they were understood, in a form that `--tags` reads."""
    spans = ((tag, list(ranks)) for tag, ranks in groupby(count.tags, count.tags.__getitem__))
    return " ".join(
        f"{'-'.join(dict.fromkeys((ranks[0], ranks[-1])))}={tag:+}" for tag, ranks in spans if tag
    )


def _bet_row(bet: str, gains: dict[str, Gains]) -> tuple[str, ...]:
    free, late, guard = (gains[name].bets[bet] for name in ("none", "late_shoe", "edge_guard"))
    figures = (_with_error(gain.gain_per_100, gain.stderr) for gain in (free, late))
    return bet, *_stakes(free), *figures, percent(guard.closed_rate, 2)


def _verdict(counter: Counter, table: Table, gains: dict[str, Gains]) -> Iterator[str]:
    subject, who = _subject(counter), "this count" if counter.count else "a counter"

    def gain(protection: str) -> str:
        total, bets = gains[protection]
        if total.gain_per_100 <= 0:
            return "nothing"
        cents = round(sum(each.gain_per_100 * table.range(bet).max for bet, each in bets.items()))
        units = f"{total.gain_per_100:.2f}" if total.gain_per_100 >= 0.005 else "under 0.01"
        return f"{units} units per 100 rounds, or {format_amount(cents)} at the maximum stake"

    for bet, full in odds(counter.pays, decks=table.rules.decks).items():
        if full.rtp > 1:
            yield f"{bet} returns {full.rtp:.2%} from a full shoe, so it needs no counting to beat."
    if gains["none"].total.gain_per_100 > 0:
        yield f"Not safe without protection: on {subject}, {who} gains {gain('none')}."
        yield f"Closing side bets after round {_last_round(counter)} leaves {gain('late_shoe')}."
        closed = f"closes a bet in {gains['edge_guard'].total.closed_rate:.1%} of rounds"
        yield f"The edge guard leaves {gain('edge_guard')}, and {closed}."
    elif counter.count:
        yield f"This count does not beat {subject}, even without protection."
    else:
        yield f"Safe in these shoes, even without protection: no round favoured {subject}."
    if table.id:
        state = "not safe" if gains["table"].total.gain_per_100 > 0 else "safe in these shoes"
        yield f"As it is set up, table {table.id} is {state}: {who} gains {gain('table')}."
    if counter.count:
        yield "A better count may gain more. Give --counter without tags for the most that any can."
    if counter.shoes < _ENOUGH_SHOES:
        yield f"These figures are rough: deal {_ENOUGH_SHOES:,} shoes or more to rely on them."


def _stakes(gain: Gain) -> tuple[str, str]:
    return percent(gain.bet_rate, 2), "" if gain.edge is None else percent(gain.edge, 2)


def _with_error(figure: float, stderr: float | None) -> str:
    return f"{figure:z.2f}" + (f" ({stderr:.2f})" if stderr else "")


def _say(text: str) -> None:
    print(fill(text, console().width, break_on_hyphens=False))
