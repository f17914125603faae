"""The Jinja environment: the templates, with the filters that word a room's amounts and times."""

import re
from functools import lru_cache, partial
from typing import TYPE_CHECKING
from urllib.parse import urlencode

import segno
from markupsafe import Markup

from puntobanco.game.references import printed_code, round_reference
from puntobanco.game.times import DAY
from puntobanco.model.zone import Zone
from puntobanco.rules.money import format_amount
from puntobanco.server.office import wording
from puntobanco.server.office.log_wording import ACTIONS
from puntobanco.service.pruning import KEEP_UNPLAYED_SHOES

if TYPE_CHECKING:
    from jinja2 import Environment


def labelled(cells: Markup, heads: list[str]) -> Markup:
    """A row's cells, each with its heading, which a phone shows in place of the table's own."""
    labels = (Markup('<td data-label="{}"').format(head.lstrip(">")) for head in heads)
    return Markup(re.sub("<td", lambda _: next(labels), cells))


def qr_code(link: str) -> str:
    """The address of a picture."""
    return str(segno.make(link, micro=False).svg_data_uri(scale=4, border=3, light="#fff"))


def with_query(address: str, name: str, value: str | None) -> str:
    return f"{address}/" + (f"?{urlencode({name: value})}" if value else "")


@lru_cache(4)
def templates(symbol: str, zone: Zone) -> "Environment":
    # Imported here, so that a server whose office nobody opens starts without it.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    for function in (
        *(wording.percent, wording.date, wording.seconds, wording.ordinal),
        *(wording.bet_name, wording.words, wording.label, wording.with_suits),
        *(labelled, qr_code, with_query, printed_code),
    ):
        environment.filters[function.__name__] = function
    environment.filters |= {
        "money": partial(wording.money, symbol),
        "chips": partial(wording.money, ""),
        "limits": partial(wording.limits, symbol),
        "when": partial(wording.when, zone),
        "reference": round_reference,
        "amount": format_amount,
        "figure": "{:,}".format,
    }
    environment.globals |= {"ACTIONS": ACTIONS, "LIMITS": wording.LIMITS}
    environment.globals["UNPLAYED_DAYS"] = KEEP_UNPLAYED_SHOES // DAY
    environment.globals["pairs"] = lambda left, right: list(zip(left, right, strict=False))
    return environment
