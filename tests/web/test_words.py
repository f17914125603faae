"""Every language has every word, and the words cover all that the server can send."""

import json
import re
import subprocess
from pathlib import Path
from typing import get_args

import pytest

import puntobanco
from puntobanco.game.modes import Mode
from puntobanco.game.refusals import Code
from puntobanco.game.round import Phase, VoidCode
from puntobanco.game.terms import ClosedReason
from puntobanco.model.care import Period
from puntobanco.rules.bets import BETS
from puntobanco.rules.variants import VARIANTS

WEB = Path(puntobanco.__file__).parent / "web"
AREAS = sorted(path.name for path in (WEB / "words").iterdir())
PLURAL_FORMS = {
    "en": {"one", "other"},
    "el": {"one", "other"},
    "ar": {"one", "two", "few", "many", "other"},
}

READ_CATALOGUES = """
import { readFileSync } from "node:fs";
const catalogues = {};
for (const path of process.argv.slice(1)) {
  const source = encodeURIComponent(readFileSync(path, "utf8"));
  catalogues[path] = (await import(`data:text/javascript,${source}`)).default;
}
console.log(JSON.stringify(catalogues));
"""


@pytest.fixture(scope="module")
def words():
    """Each catalogue, by area and language."""
    paths = list(WEB.glob("words/*/*.js"))
    command = ["node", "--input-type=module", "--eval", READ_CATALOGUES, *map(str, paths)]
    read = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return {(path.parent.name, path.stem): read[str(path)] for path in paths}


def placeholders(entry):
    text = entry["other"] if isinstance(entry, dict) else entry
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("language", ["el", "ar"])
def test_a_language_has_the_keys_and_placeholders_of_english(words, area, language):
    def shape(catalogue):
        return {key: placeholders(entry) for key, entry in catalogue.items()}

    assert shape(words[area, language]) == shape(words[area, "en"])


def test_a_plural_has_every_form_of_its_language(words):
    lacking = [
        (area, language, key)
        for (area, language), catalogue in words.items()
        for key, entry in catalogue.items()
        if isinstance(entry, dict) and not PLURAL_FORMS[language] <= set(entry)
    ]
    assert lacking == []


@pytest.mark.parametrize(
    ("language", "unwanted"),
    [
        ("el", r"στο[ιί]χ[ηή]μ"),  # A bet is a ποντάρισμα.
        ("el", r"\{(time|since|until)\}\."),  # A time already ends in the stop of "μ.μ.".
        ("ar", r"فيش(?!ة|ات)"),  # The plural of a chip is فيشات.
    ],
)
def test_the_players_pages_keep_to_one_wording(words, language, unwanted):
    areas = set(AREAS) - {"dealer"}
    texts = [str(entry) for area in areas for entry in words[area, language].values()]
    assert [text for text in texts if re.search(unwanted, text)] == []


def test_all_that_the_server_names_has_words(words):
    names = {
        "refusal": list(Code),
        "bet": [re.sub(r"^egalite_\d$", "egalite", bet) for bet in BETS],
        "line": [re.sub(r"^by_\d$", "by", line.name) for b in BETS.values() for line in b.lines],
        "variant": VARIANTS,
        "phase": list(Phase),
        "mode": get_args(Mode),
        "closed": get_args(ClosedReason),
        "void": get_args(VoidCode),
        "period": get_args(Period),
    }
    needed = {f"{kind}.{name}" for kind, group in names.items() for name in group}
    assert needed - set(words["common", "en"]) == set()


def test_a_refusal_is_worded_only_from_figures_that_the_server_sends(words):
    for code in Code:
        sent = set(re.findall(r"\{(\w+)", code.wording))
        assert placeholders(words["common", "en"][f"refusal.{code}"]) <= sent, code


def test_every_key_that_the_code_spells_out_has_words(words):
    known = {
        key if area == "common" else f"{area}.{key}" for area in AREAS for key in words[area, "en"]
    }
    used = {
        key
        for path in WEB.rglob("*.js")
        for key in re.findall(r'\bt\(\s*"([^"]+)"', path.read_text(encoding="utf-8"))
    }
    assert used
    assert used - known == set()
