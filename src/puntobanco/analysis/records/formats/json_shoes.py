"""Which of the lists of rounds in JSON make up each shoe."""

from puntobanco.analysis.records.column_names import Holds, place_of, shoe_or_table
from puntobanco.analysis.records.formats.json_fields import fields
from puntobanco.analysis.records.formats.json_lists import Place, RoundList
from puntobanco.analysis.records.reading import Reading, ShoesAre, most
from puntobanco.analysis.records.runs import WHOLE_SHOE
from puntobanco.analysis.records.shoes import UniqueNames

# Lists may have this many rounds in common without being the same history.
_BY_CHANCE = 5


def with_outer_field(found: list[RoundList], name: str) -> list[RoundList]:
    """The lists, with the shoe that this field gives them if it lies outside their rounds."""
    values: dict[int, str | None] = {}
    for item in (item for each in found for item in each.place.around):
        if id(item) not in values:
            cells = fields({key: v for key, v in item.items() if not isinstance(v, list)})
            at = place_of(name, list(cells))
            values[id(item)] = None if at is None else list(cells.values())[at]
    placed = []
    for each in found:
        shoe = next(filter(None, (values[id(item)] for item in each.place.around[::-1])), "")
        if shoe and shoe != each.place.shoe:
            shoe = f"{shoe} {each.place.shoe}".strip()
        placed.append(
            each._replace(place=each.place._replace(shoe=shoe, label="")) if shoe else each
        )
    return placed if any(values.values()) else []


def without_repeats(found: list[RoundList], reading: Reading) -> list[RoundList]:
    """A feed may send a table's whole history after each round. Only the fullest lists count."""
    latest: dict[tuple[str, ...], int] = {}
    repeated: set[int] = set()
    signs: list[bool] = []
    for index, (place, new, *_) in enumerate(found):
        owner = place.table, place.shoe, place.label if "*" in place.path else ""
        if owner in latest and (any(owner[1:]) or not _among_shoes(place)):
            old = found[latest[owner]].rounds
            # A history may have its newest round last or first.
            if again := old in (new[: len(old)], new[-len(old) :]):
                repeated.add(latest[owner])
            # A feed of single rounds often has the same one twice, which tells nothing.
            if old != new or (place.table and _BY_CHANCE < len(old) < WHOLE_SHOE):
                signs.append(again)
        latest[owner] = index
    shared = sum(len(found[index].rounds) for index in repeated)
    likely = most(signs) and (any(map(any, latest)) or shared > _BY_CHANCE)
    if not likely or reading.options.shoes is ShoesAre.BLOCKS:
        return found
    reading.note("Lists that repeat the one before count once; --shoes blocks makes each a shoe.")
    return [each._replace(whole=True) for index, each in enumerate(found) if index not in repeated]


def list_names(found: list[RoundList], rounds_name_shoes: bool, reading: Reading) -> list[str]:
    """Lists of one shoe, and short lists of one table, get the same name."""
    if len(found) == 1:
        return [""]
    unique, names = UniqueNames(), []
    apart = reading.options.shoes is ShoesAre.BLOCKS
    scattered = len({each.place.where for each in found}) > 1
    for each in found:
        place = each.place
        whole = each.whole or _among_shoes(place) or len(each.rounds) >= WHOLE_SHOE
        label = place.label or (place.where if scattered else "")
        if (place.shoe or rounds_name_shoes) and not apart:
            name, table = place.shoe, place.table or label
        elif place.table and not (apart or whole):
            name, table = "", place.table
        else:
            name, table = unique.new(label), place.table
        names.append(f"{name} at {table}" if name and table else name or table)
    if not reading.options.shoes:
        reading.note(
            f"Each of the {len(found):,} lists of rounds is a shoe; if they are pages, or the "
            "columns of a road, --shoes one joins them."
            if len(set(names)) == len(names)
            else "Lists of the same shoe or table are joined; --shoes blocks makes each a shoe."
        )
    return names


def _among_shoes(place: Place) -> bool:
    return any(key.endswith("s") and shoe_or_table(key) is Holds.SHOE for key in place.path)
