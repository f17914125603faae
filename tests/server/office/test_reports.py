"""Reports: their figures, their bands, and the test of a dealer's table."""

import random
import re
import statistics
from collections import Counter

import pytest

from puntobanco import deal_shoe, pay_table, shuffle
from puntobanco.server.office.charts import Scale
from puntobanco.server.office.plausibility import judge
from puntobanco.server.office.returns import Return
from puntobanco.store.office.reports import Taking
from tests.server.office.pages import Office
from tests.support.cards import BANKER_WINS, PLAYER_WINS, TIE_ON_7
from tests.support.clocks import StillClock
from tests.support.rooms import table

PAYS = pay_table()


@pytest.fixture(scope="module")
def coups():
    seeds = random.Random(7)
    return [coup for _ in range(40) for coup in deal_shoe(shuffle(seeds.randbytes(32), ""))]


def taking(bet, stakes, coups):
    back = sum(PAYS.returned(bet, stake, coup) for stake, coup in zip(stakes, coups, strict=True))
    return Taking(bet, bet, PAYS, 8, len(stakes), sum(stakes), back, sum(s * s for s in stakes))


@pytest.mark.databases
def test_figures_by_day_table_and_bet(serve):
    clock = StillClock()
    tables = table("a", "solo") + table("b", "solo", pays={"tie": 9})
    stack = [BANKER_WINS, TIE_ON_7, PLAYER_WINS]
    room = serve("[staff]\nidle_minutes = 9999\n" + tables, stack=stack, clock=clock)
    office, guest = Office(room, "supervisor"), room.guest()
    assert "No bet was settled" in office.read("/reports")
    guest.play("a", banker="100")
    guest.play("b", tie="10")
    clock.skip(24 * 3600)
    guest.play("a", banker="50", tie="10")
    guest.play("b", tie="10")
    office.do(f"/rounds/{guest.play('a', player='500')['id']}/void", reason="Misdeal")

    def figures(by, **query):
        return [list(row.values())[:5] for row in office.sheet("/reports.csv", by=by, **query)]

    assert figures("day") == [
        ["2027-01-01", "2", "110.00", "195.00", "-85.00"],
        ["2027-01-02", "3", "70.00", "240.00", "-170.00"],
    ]
    assert figures("table") == [
        ["a", "3", "160.00", "335.00", "-175.00"],
        ["b", "2", "20.00", "100.00", "-80.00"],
    ]
    assert figures("bet", table="a", to="2027-01-01") == [
        ["banker", "1", "100.00", "195.00", "-95.00"]
    ]

    # Tie comes with a chance of 0.095156, and each table is held to its own pays.
    a, b = office.sheet("/reports.csv", by="table", bet="tie")
    assert float(a["theoretical_return"]) == pytest.approx(9 * 0.095156, abs=1e-5)
    assert float(b["theoretical_return"]) == pytest.approx(10 * 0.095156, abs=1e-5)
    half = 1.96 * 10 * (0.095156 * 0.904844 / 2) ** 0.5
    assert float(b["band_high"]) == pytest.approx(0.95156 + half, abs=1e-4)
    assert (b["actual_return"], b["band_low"], b["verdict"]) == ("5.000000", "0.000000", "too few")

    bars = re.findall(r'<rect class="turnover".*?height="(.*?)%"', office.markup("/reports"))
    assert float(bars[0]) / float(bars[1]) == pytest.approx(110 / 70, rel=1e-3)


def test_player_and_banker_offset_each_other_in_a_band(serve, coups):
    room = serve(table("a", "solo"), clock=StillClock())
    office, stakes = Office(room), {"player": 100_00, "banker": 60_00}
    room.guest().play("a", player="100", banker="60")

    def deviation(by, **query):
        row = office.sheet("/reports.csv", by=by, **query)[-1]
        return (float(row["band_high"]) - float(row["theoretical_return"])) / 1.96

    def dealt(*bets):
        returns = [sum(PAYS.returned(bet, stakes[bet], coup) for bet in bets) for coup in coups]
        return pytest.approx(statistics.pstdev(returns) / sum(map(stakes.get, bets)), rel=0.02)

    assert deviation("table") == deviation("day") == dealt("player", "banker")
    assert deviation("bet") == deviation("day", bet="banker") == dealt("banker")


@pytest.mark.parametrize("bet", ["banker", "big"])
def test_the_band_holds_nineteen_times_in_twenty(coups, bet):
    chance, verdicts = random.Random(1), Counter()
    for _ in range(300):
        stakes = chance.choices((5_00, 25_00, 100_00), k=80)
        verdicts[Return.of([taking(bet, stakes, chance.sample(coups, 80))]).verdict] += 1
    assert 0.92 <= verdicts["within"] / 300 <= 0.98


def test_honest_cards_and_one_lucky_long_shot_raise_no_flag(coups):
    chance = random.Random(2)
    for size in [1, 3, 10, 30, 100] * 20:
        dealt, stakes = chance.sample(coups, size), chance.choices((1_00, 60_00), k=size)
        takings = [taking(bet, stakes, dealt) for bet in ("banker", "tie", "egalite_7")]
        assert judge(Counter(coup.winner for coup in dealt), takings, 8) == []
    lucky = next(coup for coup in coups if PAYS.line("egalite_7", coup))
    assert judge(Counter([lucky.winner]), [taking("egalite_7", [60_00], [lucky])], 8) == []


@pytest.mark.parametrize("favoured", ["player", "banker"])
def test_fair_looking_cards_that_follow_the_big_stakes_are_flagged(coups, favoured):
    dealt = coups[:100]
    stakes = [500_00 if coup.winner == favoured else 5_00 for coup in dealt]
    (finding,) = judge(Counter(coup.winner for coup in dealt), [taking("player", stakes, dealt)], 8)
    assert finding.startswith("Player returned")


def test_a_table_that_only_ties_is_flagged_in_the_office(open_pit, serve):
    settings = table("crooked", "dealer") + table("idle", "dealer")
    pit = open_pit(settings)
    dealer = pit.staff()

    def tie():
        pit.open_round("crooked", dealer)
        pit.deal_cards("crooked", dealer, TIE_ON_7)

    # Two tails and three checks of 0.095 to the fourth come to 5 in 10,000; a fifth tie tips it.
    for _ in range(4):
        tie()
    office = Office(serve(settings, clock=pit.clock), "supervisor")
    verdicts = "(crooked) Plausible Live Dealer Baccarat $5–$500 (idle) No rounds"
    assert verdicts in office.read("/reports")
    assert "implausible" not in office.read()
    tie()
    flag = "(crooked) are implausible. Tie came in 5 of the latest 5 rounds"
    for path in ("", "/reports"):
        assert flag in office.read(path)


@pytest.mark.parametrize("figures", [[0], [0, 1], [-7_00, 0], [-3, 10**13], [0.98, 0.99]])
def test_a_scale_holds_its_figures(figures):
    scale = Scale(figures, finest=0.001)
    assert all(0 <= scale.y(figure) <= 100 for figure in figures)
    assert 2 <= len(scale.steps) <= 7
