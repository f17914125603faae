"""The settings file: read as people save it, and refused with the key at fault."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puntobanco import BadInput
from puntobanco.rules.variants import VARIANTS
from puntobanco.settings import Settings, TableSettings, TableSetup, load_settings, parse_settings
from tests.support.bets import EXAMPLE, one_line
from tests.support.rooms import table

ROOT = Path(__file__).parent.parent


def live(**keys):
    return table("live", "auto", **keys)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[guest]", "guest: unknown key"),
        (
            '[guests]\nstarting_balance = "1.005"',
            "guests.starting_balance: '1.005' is not an amount",
        ),
        ("[guests]\nstarting_balance = -1", "guests.starting_balance: '-1' is not an amount"),
        ("[requests]\nper_second = true", "requests.per_second: "),
        ('[room]\ntrusted_proxies = ["proxy"]', r"room.trusted_proxies\[0\]: "),
        ('[scanner]\nA1 = "1X"', "scanner.A1: '1X' is not a card"),
        ("[jackpot]\nprizes.nine = 3", "jackpot.prizes: 'jackpot.nine' names no single line"),
        ("[jackpot]\nprizes.one_suit = 3", "jackpot.prizes: .* set jackpot.seed instead"),
        ('[room]\npublic_url = "http://[x"', "room.public_url: "),
        (live(limits={"min": "0.01", "max": "0.50"}), "limits: no chip fits a maximum under 1.00"),
        ("tables = []", "tables: "),
        ('[[tables]]\nid = "a"\nmode = "auto"\nlimit = "5-500"', r"tables\[0\].limit: unknown key"),
        ('[[tables]]\nid = "a"\nmode = "auto"', r"tables\[0\].limits: this key is needed"),
        (live() + live(), "tables: two tables have the id 'live'"),
        (table("a/b", "auto"), r"tables\[0\].id: "),
        (table("a", "live"), r"tables\[0\].mode: .*'solo', 'auto' or 'dealer'"),
        (live(limits="5-50"), r"tables\[0\].limits: no tier '5-50'; choose from 1-100"),
        (live(limits={"min": 10, "max": 5}), r"tables\[0\].limits: the limit min is above max"),
        (live(limits={"min": 1, "most": 5}), r"tables\[0\].limits.most: unknown key"),
        (live(variant="lucky"), r"tables\[0\].variant: no variant 'lucky'"),
        (live(betting_seconds=0), r"tables\[0\].betting_seconds: "),
        (live() + "card_seconds = nan", r"tables\[0\].card_seconds: "),
        (live(behind_cut=3), r"tables\[0\]: behind_cut must be from 6"),
        (live(closed_bets=["banker"]), r"tables\[0\].closed_bets\[0\]: 'banker' is not one of"),
        (live(pays={"tie": -1}), r"tables\[0\]: pays: '-1' is not a pay"),
        (live(pays={"lucky_6": 9}), r"tables\[0\]: pays: no bet 'lucky_6'"),
        (live(variant="progressive", pays={"jackpot.one_suit": 9}), "set jackpot.seed instead"),
        (live(decks=0), r"tables\[0\].decks: "),
        (live(decks=9), r"tables\[0\].decks: .* 8"),
        (live(decks=1, behind_cut=42), r"tables\[0\]: behind_cut must be from 6 to 41"),
        (live(decks=6, variant="progressive"), r"tables\[0\].decks: the jackpot needs 8 decks"),
        (live(decks=7, side_bets=["jackpot"]), "the jackpot needs 8 decks, not 7"),
        (live(side_bets=["big", "lucky_7"]), r"tables\[0\].side_bets\[1\]: 'lucky_7' is not one"),
        ("[[bets]]", r"bets: give each bet a section of its own"),
        ("[bets]\nmine = 3", "bets.mine: it must be a table"),
        ("[bets.mine]\nname = 'Mine'", "bets.mine.lines: this key is needed"),
        (one_line("mine", "cards = 7"), r"bets.mine.lines\[0\].when.cards: 7 is not one of 4"),
        (one_line("lucky_6", "cards = 4"), "bets.lucky_6: the name 'lucky_6' is taken"),
        (one_line('"a\\nb"', "cards = 4"), r"^bets: 'a\\nb' cannot be a bet's id"),
        (
            one_line("mine", "cards = 4", name="tie") + live(side_bets=["mine"]),
            r"tables\[0\].side_bets: mine's name 'tie' is taken by tie",
        ),
        ("".join(one_line(f"b{n}", "cards = 4") for n in range(101)), "at most 100 bets"),
        (
            "".join(one_line(bet, "cards = 4") for bet in "abcdefghijklm")
            + live(side_bets=[*"abcdefghijklm"]),
            "a table offers at most 12 of your own bets",
        ),
        ("[guests\n", "not valid TOML: .*line 1"),
        (table("high roller", "auto"), "'high roller' cannot be used: an id has 1 to 40 letters"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a = " + "{a = " * 5000, "nested too deeply"),
        ("\n" + "a." * 20_000 + "a = 1", "line 2: a key has over 10 parts"),
        ("[" + "a." * 20_000 + "a]", "a key has over 10 parts"),
        ("[[" + '"=" . ' * 20_000 + "a]]", "a key has over 10 parts"),
        ("a = {" + "'#'." * 20_000 + "a = 1}", "a key has over 10 parts"),
        ('a = {b = """"\\""""", ' + "a." * 20_000 + "a = 1}", "a key has over 10 parts"),
        ("tables = [" + "{}," * 100_000 + "]", "over 50,000 keys and values"),
        ("a = " + "1" * 500_000, "a key or a value has over 1,000 characters"),
    ],
    ids=lambda value: value[:40],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(BadInput, match=message):
        parse_settings(text)


@pytest.mark.parametrize("quotes", ['"', "'", '"""', "'''"])
def test_text_and_comments_count_towards_no_limit(quotes):
    name = ".[{" * 20
    text = f"# it's {name * 100}\n[room]\nname = {quotes}{name}{quotes} # {name}"
    assert parse_settings(text).room.name == name


def test_the_biggest_room_is_within_the_limits():
    pays = {f"egalite_{total}": 40.5 for total in range(10)}
    keys = {"limits": {"min": 1.5, "max": 99.5}, "pays": pays, "closed_bets": list(pays)}
    text = "".join(table(f"t{n}", "auto", card_seconds=0.5, **keys) for n in range(500))
    assert len(parse_settings(text).tables) == 500


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    text = live(name="Μπακαρά")
    (tmp_path / "room.toml").write_bytes(text.replace("\n", line_end).encode(encoding))
    assert load_settings(tmp_path / "room.toml") == parse_settings(text)


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(BadInput, match=r"none\.toml"):
        load_settings(tmp_path / "none.toml")
    (tmp_path / "big.toml").write_text("#" * 2**21)
    with pytest.raises(BadInput, match=r"big\.toml: it is over the limit"):
        load_settings(tmp_path / "big.toml")


def test_own_limits_and_pays_survive_storage():
    text = live(limits={"min": 2, "max": "200.50", "tie_max": 20}, variant="no-commission")
    (listed,) = parse_settings(text + "pays.lucky_6.two_cards = 13\npays.egalite_2 = 225").tables
    setup = TableSetup.model_validate_json(TableSetup(**listed.model_dump()).model_dump_json())
    limits, pays = setup.terms.limits, setup.terms.pays
    assert [limits.range(bet) for bet in ("player", "tie", "big")] == [
        (2_00, 200_50),
        (2_00, 20_00),
        (2_00, 20_00),
    ]
    assert (str(pays["lucky_6"]["two_cards"]), str(pays["egalite_2"]["win"])) == ("13", "225")


def test_the_example_shows_every_variant_and_starts(open_pit):
    example = ROOT / "examples" / "room.toml"
    assert {each.variant for each in load_settings(example).tables} == set(VARIANTS)
    assert open_pit(example.read_text(encoding="utf-8")).meter


def test_the_example_of_own_bets_starts(open_pit):
    pit = open_pit(EXAMPLE.read_text(encoding="utf-8"))
    assert "super_lucky_7" in pit.visit("sevens").terms.pays


def test_every_key_is_documented():
    page = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")
    sections = [getattr(Settings(), name) for name in Settings.model_fields]
    keys = [key for each in sections for key in getattr(type(each), "model_fields", ())]
    assert [key for key in [*keys, *TableSettings.model_fields] if f"`{key}`" not in page] == []


VALUES = st.sampled_from(
    [
        "1",
        "-1",
        "1e999",
        "0.001",
        "true",
        '""',
        '"x"',
        "[]",
        "[1]",
        "{}",
        "{a = {b = {}}}",
        "1979-05-27",
    ]
)


@given(st.dictionaries(st.sampled_from(list(TableSettings.model_fields)), VALUES, max_size=2))
def test_any_value_is_taken_or_refused_clearly(keys):
    lines = {"id": '"a"', "mode": '"auto"', "limits": '"5-500"'} | keys
    try:
        outcome = parse_settings("[[tables]]\n" + "\n".join(f"{k} = {v}" for k, v in lines.items()))
    except BadInput as error:
        outcome = str(error)
    assert isinstance(outcome, Settings) or any(key in outcome for key in keys)
