"""Pay tables. A variant is one of these and nothing more."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType

from puntobanco.rules.bets import BETS, CLASSIC_BETS, MAIN_BETS
from puntobanco.rules.coup import Coup
from puntobanco.rules.errors import BadInput, quote
from puntobanco.rules.limits import Limits, Range, side_range
from puntobanco.rules.lines import Bet, OpeningBet
from puntobanco.rules.money import format_amount
from puntobanco.rules.own_bets import OwnBet, define_bet
from puntobanco.rules.pays import PUSH, Meter, Pay, Prize, line_returns, parse_pay

# The bets that each variant adds to the classic ones, and the pays that it changes.
VARIANTS: dict[str, tuple[tuple[str, ...], dict[str, str]]] = {
    "classic": ((), {}),
    "no-commission": (("lucky_6",), {"banker": "1", "banker.on_six": "0.5"}),
    "push-seven": (("dragon_7", "panda_8"), {"banker": "1", "banker.three_card_seven": "0"}),
    "bonus": (("player_bonus", "banker_bonus"), {}),
    "progressive": (("jackpot",), {}),
}


class PayTable(Mapping[str, Mapping[str, Pay]]):
    """The bets on offer, and what each of their lines pays. Get one from `pay_table`."""

    def __init__(self, pays: Mapping[str, Mapping[str, Pay]]) -> None:
        self._pays = {bet: _in_order(bet, lines) for bet, lines in pays.items()}
        self._hash = hash(frozenset((bet, *lines.items()) for bet, lines in self._pays.items()))

    def __getitem__(self, bet: str) -> Mapping[str, Pay]:
        return self._pays[bet]

    def __iter__(self) -> Iterator[str]:
        return iter(self._pays)

    def __len__(self) -> int:
        return len(self._pays)

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"<PayTable of {', '.join(self)}>"

    def __reduce__(self) -> tuple[object, ...]:
        return PayTable, ({bet: dict(lines) for bet, lines in self.items()} | own_bets(self),)

    def line(self, bet: str, coup: Coup) -> str | None:
        """The name of the line on which a bet comes in, or None if it loses."""
        definition = offered(self, bet)
        return definition.line(definition.facts(coup), self[bet])  # type: ignore[arg-type]

    def returned(self, bet: str, stake: int, coup: Coup) -> int:
        """The cents that come back on a stake in cents, the stake included, rounded down."""
        check_stake(self, bet, stake)
        return line_returns(self[bet], self.line(bet, coup), stake)

    def with_pays(self, changes: Mapping[str, object]) -> "PayTable":
        """A copy with other pays: `{"tie": 9}`, or `{"lucky_6.two_cards": 13}` for one line."""
        pays = dict(self)
        for key, value in changes.items():
            bet, _, line = key.partition(".")
            names = [each.name for each in offered(self, bet).lines]
            line = line or (names[0] if len(names) == 1 else "win")
            if line not in names:
                choices = ", ".join(f"{bet}.{name}" for name in names)
                raise BadInput(f"{quote(key)} names no single line; choose from {choices}")
            lines = pays[bet]
            pays[bet] = _repriced(lines, {**lines, line: _pay_like(lines.get(line), str(value))})
        return PayTable(pays)

    def with_side_bets(self, side_bets: Iterable[str]) -> "PayTable":
        """A copy with just these side bets. One from another variant comes at its usual pays."""
        bets = (*MAIN_BETS, *side_bets)
        return PayTable({bet: self.get(bet) or _usual_pays(bet) for bet in bets})

    def with_bet(
        self,
        id: str,
        lines: Sequence[Mapping[str, object]],
        name: str | Mapping[str, str] | None = None,
    ) -> "PayTable":
        """A copy with one more bet, your own, defined as under `[bets.ID]` in a settings file."""
        written = {"lines": lines} | ({} if name is None else {"name": name})
        return PayTable({**self, id: define_bet(id, written, taken=self)})

    def range(self, bet: str, limits: Limits, *, beside_hand: bool = False) -> Range:
        """A spot's limits. `Limits.range` gives the same, but knows no bet of your own."""
        is_own = bet not in BETS and bet in self._pays
        return side_range(limits) if is_own else limits.range(bet, beside_hand=beside_hand)


def pay_table(variant: str = "classic") -> PayTable:
    """The pay table of `classic`, `no-commission`, `push-seven`, `bonus` or `progressive`."""
    if variant not in VARIANTS:
        raise BadInput(f"no variant {quote(variant)}; choose from {', '.join(VARIANTS)}")
    added, changes = VARIANTS[variant]
    bets = (*(bet.id for bet in CLASSIC_BETS), *added)
    return PayTable({bet: _usual_pays(bet) for bet in bets}).with_pays(changes)


def offered(pays: PayTable, bet: str) -> Bet:
    if bet not in pays:
        variant = next((name for name, (added, _) in VARIANTS.items() if bet in added), None)
        advice = f"the variant {variant} has it" if variant else f"choose from {', '.join(pays)}"
        raise BadInput(f"no bet {quote(bet)} is offered here; {advice}")
    lines = pays[bet]
    return lines.bet if isinstance(lines, OwnBet) else BETS[bet]


def own_bets(pays: PayTable) -> dict[str, OwnBet]:
    return {bet: lines for bet, lines in pays.items() if isinstance(lines, OwnBet)}


def winnable(pays: PayTable, decks: int) -> PayTable:
    """The bets and lines that a table with this number of decks offers: those that can be paid."""
    kept = {id: lines for id, lines in pays.items() if offered(pays, id).allows(decks)}
    for id, lines in list(kept.items()):
        # Any number of decks can give every finish, so only a bet on the opening loses lines.
        if isinstance(bet := offered(pays, id), OpeningBet):
            payable = bet.payable(lines, decks)
            kept[id] = _repriced(lines, {line: lines[line] for line in lines if line in payable})
            if len(payable) < len(lines) and set(kept[id].values()) <= {PUSH}:
                del kept[id]
    return PayTable(kept)


def check_stake(pays: PayTable, bet: str, stake: int) -> None:
    """Refuse a stake that no table would take, whatever its limits."""
    fixed = offered(pays, bet).fixed_stake
    if not isinstance(stake, int) or stake < 0:
        raise BadInput(f"a stake is a whole number of cents, not {quote(stake)}")
    if fixed is not None and stake != fixed:
        raise BadInput(f"{bet} has a fixed stake of {format_amount(fixed)}")


def _defined(bet: str) -> Bet:
    if bet not in BETS:
        raise BadInput(f"no bet {quote(bet)} exists; choose from {', '.join(BETS)}")
    return BETS[bet]


def _in_order(bet: str, lines: Mapping[str, Pay]) -> Mapping[str, Pay]:
    if isinstance(lines, OwnBet):
        return lines
    names = (line.name for line in _defined(bet).lines)
    return MappingProxyType({name: lines[name] for name in names if name in lines})


def _repriced(old: Mapping[str, Pay], new: Mapping[str, Pay]) -> Mapping[str, Pay]:
    return old.paying(new) if isinstance(old, OwnBet) else new


def _usual_pays(bet: str) -> dict[str, Pay]:
    return {line.name: parse_pay(line.pays) for line in _defined(bet).lines if line.pays}


def _pay_like(old: Pay | None, figure: str) -> Pay:
    """A bare figure keeps the line's kind of pay, so a prize never turns into a multiple."""
    kind = "prize " if isinstance(old, Prize) else "meter " if isinstance(old, Meter) else ""
    if len(figure.split()) != 1:
        raise BadInput(f"{quote(figure)} is not a pay: write one figure, such as 8 or 0.95")
    return parse_pay(kind + figure)
