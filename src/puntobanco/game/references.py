"""Short codes that people read aloud and type: a guest's pass, and a round's reference.

A reference spells the random end of the round's id, so nothing is stored. Two rounds may share one.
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
    return printed_code(round_id[-ENDING:].translate(_TO_REFERENCE))


def new_code(random: bytes) -> str:
    """One character for each byte, from those that references are written in."""
    return "".join(_IN_REFERENCES[byte % len(_IN_REFERENCES)] for byte in random)


def read_code(typed: str) -> str:
    """The characters that were meant, whatever the case, the spacing and the keyboard."""
    bare = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed).upper()).translate(_MEANT)
    return "".join(str(unicodedata.decimal(character, character)) for character in bare)


def printed_code(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]}-{code[half:]}"


def id_endings(typed: str) -> list[str]:
    """How an id may end, given its reference as someone typed it. Empty if it is no reference."""
    text = unicodedata.normalize("NFKC", typed)
    # It may have been copied along with the words around it, in any language.
    printed = re.search(r"\b\w{3}-\w{3}\b", text)
    code = read_code(printed[0] if printed else text)
    if len(code) != ENDING or not set(code) <= set(_IN_REFERENCES):
        return []
    readings = product(*(_EASILY_MISREAD.get(character, character) for character in code))
    return ["".join(reading).translate(_TO_ID) for reading in readings]
