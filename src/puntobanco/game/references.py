"""A round's reference: a short code that a player can read aloud and a supervisor can look up.

It spells the random end of the round's id, so nothing is stored. Two rounds may share one.
"""

import re
import unicodedata
from itertools import product

ENDING = 6
"""How many of an id's last characters make its reference."""

_IN_IDS = "0123456789abcdefghijklmnopqrstuv"
# Crockford's base 32, which has no I, L, O or U.
_IN_REFERENCES = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_TO_REFERENCE = str.maketrans(_IN_IDS, _IN_REFERENCES)
_TO_ID = str.maketrans(_IN_REFERENCES, _IN_IDS)

# A Greek keyboard has capitals of its own that look just like ours.
_MEANT = str.maketrans("OILU" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "011V" + "ABEZH1KMN0PTYX")
_EASILY_MISREAD = {character: pair for pair in ("2Z", "5S", "8B") for character in pair}


def round_reference(round_id: str) -> str:
    """Such as `K7M-2QX`."""
    code = round_id[-ENDING:].translate(_TO_REFERENCE)
    return f"{code[: ENDING // 2]}-{code[ENDING // 2 :]}"


def id_endings(typed: str) -> list[str]:
    """How an id may end, given its reference as someone typed it. Empty if it is no reference."""
    text = unicodedata.normalize("NFKC", typed).upper()
    # It may have been copied along with the words around it, in any language.
    printed = re.search(r"\b\w{3}-\w{3}\b", text)
    bare = re.sub(r"[\W_]", "", printed[0] if printed else text).translate(_MEANT)
    code = [str(unicodedata.decimal(character, character)) for character in bare]
    if len(code) != ENDING or not set(code) <= set(_IN_REFERENCES):
        return []
    readings = product(*(_EASILY_MISREAD.get(character, character) for character in code))
    return ["".join(reading).translate(_TO_ID) for reading in readings]
