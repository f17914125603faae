"""The forms for a table's game and its pays: what they show, and the changes they ask for."""

from typing import Any

from puntobanco.rules.bets import BETS, MAIN_BETS
from puntobanco.rules.errors import BadField
from puntobanco.rules.money import format_amount
from puntobanco.rules.pays import Meter, Prize
from puntobanco.rules.shoe import DECKS, ShoeRules
from puntobanco.rules.variants import VARIANTS, PayTable, offered, pay_table, winnable
from puntobanco.server.office import wording
from puntobanco.server.office.fields import Fields, faults_in, one_of, whole
from puntobanco.service.tables import BadSetup, FavoursPlayers, change_setup
from puntobanco.settings import Settings, TableSetup

_FAVOUR = wording.label("favour_players")


def side_bets(settings: Settings) -> list[str]:
    return [bet for bet in (*BETS, *settings.bets) if bet not in MAIN_BETS]


def game(setup: TableSetup, settings: Settings) -> dict[str, Any]:
    own = setup.side_bets
    return {
        "variant": setup.variant,
        "side_bets": own and [bet for bet in side_bets(settings) if bet in own],
        "decks": setup.decks,
        "burn": setup.burn,
        "behind_cut": setup.behind_cut,
        "rounds_after_cut": setup.rounds_after_cut,
    }


def game_changes(setup: TableSetup, fields: Fields, settings: Settings) -> dict[str, Any]:
    ticked = [bet for bet in side_bets(settings) if bet in fields.all("side_bets")]
    typed = {
        "variant": fields.needed("variant", one_of(VARIANTS)),
        "side_bets": ticked if fields.raw("offer") == "own" else None,
        "decks": fields.optional("decks", whole(1, DECKS)) or setup.decks,
        "burn": fields.flag("burn"),
        "behind_cut": fields.needed("behind_cut", whole(0, 1000)),
        "rounds_after_cut": fields.needed("rounds_after_cut", whole(0, 1)),
    }
    current = game(setup, settings)
    changes = fields.edit(typed).changes(current)
    chosen = current | changes
    with faults_in("behind_cut"):
        ShoeRules(*(chosen[key] for key in ("decks", "burn", "behind_cut", "rounds_after_cut")))
    if "variant" in changes:
        # A pay that is fair in one variant can favour the player in another.
        changes["pays"] = {}
    elif "side_bets" in changes:
        own = chosen["side_bets"]
        listed = pay_table(setup.variant) if own is None else (*MAIN_BETS, *own)
        changes["pays"] = {k: pay for k, pay in setup.pays.items() if _bet_of(k) in listed}
    changed = settings.applied_to(setup.model_dump() | changes)
    try:
        change_setup(setup, changed)
    except FavoursPlayers as error:
        name = wording.bet_name(error.bet, settings.bets)
        cause = f"{name} then {error.cause}. Change its pay, or turn on “{_FAVOUR}”"
        raise BadField("decks" if "decks" in changes else "offer", cause) from None
    except BadSetup as error:
        raise error.fault from None
    return changed


def pays(setup: TableSetup) -> dict[str, Any]:
    return {**_figures(setup.terms.pays), "favour_players": setup.favour_players}


def usual_pays(setup: TableSetup) -> dict[str, str | None]:
    return _figures(_without_own_pays(setup))


def typed_pays(setup: TableSetup, fields: Fields) -> PayTable:
    """A blank line pays what is usual."""
    table = _without_own_pays(setup)
    for key in _figures(table):
        if figure := fields.text(key):
            with faults_in(key):
                table = table.with_pays({key: figure})
    return table


def pay_changes(setup: TableSetup, fields: Fields) -> dict[str, Any]:
    typed = {**_figures(typed_pays(setup, fields)), "favour_players": fields.flag("favour_players")}
    if not (edited := fields.edit(typed).changes(pays(setup))):
        return {}
    # The form leaves out the lines that the table's decks rule out, and their pays must stay.
    chosen = _figures(setup.listed_pays) | pays(setup) | edited
    usual = _figures(setup.usual_pays)
    own = {key: chosen[key] for key in usual if chosen[key] != usual[key]}
    changes = {"pays": own, "favour_players": chosen["favour_players"]}
    try:
        change_setup(setup, changes)
    except FavoursPlayers as error:
        at_fault = next((key for key in own if _bet_of(key) == error.bet), "favour_players")
        cause = f"this bet {error.cause}. Lower it, or turn on “{_FAVOUR}”"
        raise BadField(at_fault, cause) from None
    return changes


def _bet_of(key: str) -> str:
    return key.partition(".")[0]


def _without_own_pays(setup: TableSetup) -> PayTable:
    return winnable(setup.usual_pays, setup.decks)


def _figures(table: PayTable) -> dict[str, str | None]:
    """Each line that a table may set, by its key in the settings file. None is not paid apart."""
    figures: dict[str, str | None] = {}
    for bet, lines in table.items():
        for line in offered(table, bet).lines:
            # An own bet's id alone could be the name of another of the form's fields.
            key = bet if line.name == "win" and bet in BETS else f"{bet}.{line.name}"
            pay = lines.get(line.name)
            if isinstance(pay, Prize):
                figures[key] = format_amount(pay.cents)
            elif not isinstance(pay, Meter):
                figures[key] = None if pay is None else str(pay)
    return figures
