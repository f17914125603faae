"""The room's own bets in the settings, and the tables that offer them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import GetPydanticSchema, PlainSerializer, PlainValidator

from puntobanco.rules.bets import BETS
from puntobanco.rules.errors import BadField, BadInput, quote
from puntobanco.rules.own_bets import OwnBet, check_id, define_bet, name_from_id
from puntobanco.rules.variants import PayTable, own_bets

MAX_BETS = 100
MAX_AT_A_TABLE = 12


def _read(section: object) -> dict[str, OwnBet]:
    if not isinstance(section, dict):
        raise BadInput("give each bet a section of its own, such as [bets.lucky_7]")
    if len(section) > MAX_BETS:
        raise BadInput(f"a room has at most {MAX_BETS} bets of its own")
    bets = {}
    for id, written in section.items():
        check_id(id)
        try:
            bets[id] = written if isinstance(written, OwnBet) else define_bet(id, written)
        except BadInput as error:
            raise BadField.inside(id, error) from None
    return bets


def _write(bets: dict[str, OwnBet]) -> dict[str, Any]:
    return {id: own.written() for id, own in bets.items()}


OwnBets = Annotated[
    dict[str, OwnBet],
    GetPydanticSchema(lambda _, schema_of: schema_of(dict[str, Any])),
    PlainValidator(_read),
    PlainSerializer(_write),
]


def offered_own(bets: Mapping[str, OwnBet], side_bets: Sequence[str] | None) -> dict[str, OwnBet]:
    return {id: bets[id] for id in side_bets or () if id in bets}


def check_spots(pays: PayTable) -> None:
    """A table's spots must fit on a phone, and a player must be able to tell them apart."""
    own = own_bets(pays)
    if len(own) > MAX_AT_A_TABLE:
        raise BadField("side_bets", f"a table offers at most {MAX_AT_A_TABLE} of your own bets")
    named = {name_from_id(bet).casefold(): bet for bet in pays if bet not in own}
    for id, bet in own.items():
        for _, name in bet.names:
            if (other := named.setdefault(name.casefold(), id)) != id:
                raise BadField("side_bets", f"{id}'s name {quote(name)} is taken by {other}")


def without_lost_bets(table: dict[str, Any], own: Mapping[str, OwnBet]) -> dict[str, Any]:
    """A table's keys, without what the office has set for a bet or a line that is now undefined."""
    kept = {
        key: [bet for bet in table[key] if bet in BETS or bet in own]
        for key in ("side_bets", "closed_bets")
        if table.get(key)
    }
    pays = {key: pay for key, pay in table.get("pays", {}).items() if _is_defined(key, own)}
    return table | kept | {"pays": pays}


def _is_defined(key: str, own: Mapping[str, OwnBet]) -> bool:
    """Whether a key of `pays` names a line of an own bet, or any built-in bet."""
    try:
        return key.partition(".")[0] in BETS or bool(PayTable(own).with_pays({key: 1}))
    except BadInput:
        return False
