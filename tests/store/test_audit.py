"""The audit passes a sound room, and catches each kind of fault that is planted in it."""

import pytest
from sqlalchemy import text

from puntobanco.cli import main
from puntobanco.game.transfers import stack
from puntobanco.service.commands.tournaments import Confirm
from puntobanco.store.audit import audit, payouts, size
from tests.support.cards import BANKER_WINS, METER_WIN, PLAYER_WINS
from tests.support.partners import Site
from tests.support.rooms import accepted, table
from tests.support.tournaments import Contest

TABLES = table("solo", "solo") + table("real", "dealer", variant="progressive")

# A transfer from the house that leaves every running balance in order.
GIFT = """
    UPDATE accounts SET balance = balance + 700 WHERE id = :wallet;
    UPDATE accounts SET balance = balance - 700 WHERE id = 'house:real:dealer';
    INSERT INTO transfers
        (key, at, kind, source, target, amount, source_balance, target_balance, round_id)
    SELECT 'gift', 0, 'payout', house.id, purse.id, 700, house.balance, purse.balance, {}
    FROM accounts house, accounts purse WHERE house.id = 'house:real:dealer' AND purse.id = :wallet
"""
FAULTS = {
    "UPDATE accounts SET balance = balance + 1 WHERE id = :wallet": "but its entries come to",
    "UPDATE accounts SET balance = balance - 1 WHERE id = 'meter'": "meter holds 49999.99",
    GIFT.format("NULL"): "only a round can make",
    GIFT.format(":dealt"): "the ledger gives",
    GIFT.format("'gone'"): "round gone has transfers, but does not exist",
    "UPDATE slips SET spots = replace(spots, '1950', '2000') WHERE round_id = :dealt": (
        "got 20.00 on banker, where the cards say 19.50"
    ),
    "UPDATE slips SET returned = returned + 1 WHERE round_id = :open": "the sums on the slip",
    "DELETE FROM slips WHERE round_id = :dealt": "took part without a slip",
    "UPDATE rounds SET entries = '9C 2D KH 3S' WHERE id = :solo": "not those of its shoe",
    "UPDATE rounds SET entries = replace(entries, '2C', '2H') WHERE id = :dealt": "has shown",
    "UPDATE rounds SET entries = '2C 9D 3H' WHERE id = :dealt": "hands are not finished",
    'UPDATE rounds SET "offset" = "offset" + 1 WHERE id = :dealt': "does not start where",
    "UPDATE shoes SET client_seed = 'another' WHERE cards != ''": "does not follow from its seeds",
    "DELETE FROM slips WHERE round_id = :open": "holds 25.00, but its open stakes come to 0.00",
    "UPDATE games SET due_at = NULL": "is stranded: nothing will finish it",
    "UPDATE slips SET finished_at = NULL WHERE round_id = :dealt": "is stranded",
    "UPDATE meter_moves SET added = added + 1": "did not add to the meter",
    "UPDATE rounds SET meter_prize = meter_prize + 1": "not the winners' share",
    "DELETE FROM meter_moves": "record of the meter does not match",
    "UPDATE takings SET day = day - 1 WHERE table_id = 'solo'": "takings of solo on 2026-12-31",
}
CORRECTION_FAULTS = {
    "UPDATE rounds SET corrections = '[]'": "paid again, but records no correction",
    "UPDATE rounds SET corrections = replace(corrections, '2D KH 3S', '9D KH KS')": (
        "by 19.50, where the cards say 1.50"
    ),
    "UPDATE rounds SET corrections = replace(corrections, '3S', '3S 4S')": "no legal round",
    f"UPDATE rounds SET corrections = replace(corrections, '{PLAYER_WINS}', '{METER_WIN}')": (
        "made or unmade a win of the meter"
    ),
    "UPDATE slips SET changes = '[]'": "does not record what its corrections changed",
    f"UPDATE shoes SET seen = 'AD {PLAYER_WINS}' WHERE cards = ''": "has shown",
    "UPDATE takings SET returned = 0": "miss the slips' returns by 21.50",
}
TOURNAMENT_FAULTS = {
    "UPDATE entrants SET place = 3 - place": "does not follow from its rounds",
    "UPDATE entrants SET stack = stack + 1": "does not follow from its rounds",
    "UPDATE entrants SET prize = 0": "50.00 in prizes less buy-ins, where -50.00 is due",
    "UPDATE tournaments SET buy_in = 0": "where 100.00 is due",
    "UPDATE tournaments SET played = 0": "not the 0 that it has counted",
    "UPDATE tournaments SET rounds = 2": "did not end when its rounds say",
    "DELETE FROM entrants WHERE user_id != :winner": "one hand from each entrant",
    "UPDATE accounts SET balance = 1 WHERE id = :stack": "but its rounds leave 110.00",
}
PARTNER_FAULTS = {
    "DELETE FROM partner_results": "holds 89.50, but their transfers and results come to 80.00",
    "UPDATE partner_results SET net = 0": "player 'ann' of partner 'Club' holds",
    "DELETE FROM partner_transfers WHERE direction = 'out'": "80.00 by the ledger, but 100.00",
}


def fill(pit):
    """Plays a little of everything, and gives the names that the faults use."""
    player, boss = pit.guest(), pit.staff("supervisor")

    def deal(cards, **stakes):
        round = pit.open_round("real", boss)
        accepted(pit.bet("real", player, confirm=True, **stakes))
        accepted(pit.deal_cards("real", boss, cards))
        return round

    accepted(pit.void(deal(PLAYER_WINS, player=10)))
    dealt = deal(BANKER_WINS, banker=10)
    deal(METER_WIN, jackpot=1)
    solo = pit.play("solo", player, banker=10).round
    open = accepted(pit.bet("solo", player, player=25)).round
    return {"wallet": f"wallet:{player}", "dealt": dealt.id, "solo": solo.id, "open": open.id}


def fill_tournament(pit):
    cup = Contest(pit, "real", rounds=1, buy_in="50", prizes=["100"])
    winner, _ = cup.start(2)
    pit.open_round("real", cup.admin)
    accepted(pit.bet("real", winner, confirm=True, player=10))
    accepted(pit.deal_cards("real", cup.admin, PLAYER_WINS))
    accepted(cup.ask(Confirm))
    return {"winner": winner, "stack": stack(cup.id, winner)}


def fill_correction(pit):
    dealer = pit.staff()
    round = pit.open_round("real", dealer)
    accepted(pit.bet("real", pit.guest(), banker=10, jackpot=1))
    accepted(pit.deal_cards("real", dealer, PLAYER_WINS))
    accepted(pit.correct(round, BANKER_WINS))
    return {}


def fill_partner(pit):
    site, dealer = Site(pit), pit.staff()
    ann = site.member("ann", "100")
    pit.open_round("real", dealer)
    accepted(pit.bet("real", ann, banker=10))
    accepted(pit.deal_cards("real", dealer, BANKER_WINS))
    accepted(pit.bet("solo", ann, player=25))
    accepted(site.transfer("ann", "out", "20"))
    return {}


@pytest.mark.parametrize(
    ("play", "faults"),
    [
        (fill, FAULTS),
        (fill_tournament, TOURNAMENT_FAULTS),
        (fill_correction, CORRECTION_FAULTS),
        (fill_partner, PARTNER_FAULTS),
    ],
)
def test_each_planted_fault_is_caught(open_pit, play, faults):
    pit = open_pit(TABLES)
    names, missed = play(pit), []
    for fault, words in faults.items():
        with pit.database.writing() as connection:
            for statement in fault.split(";"):
                assert connection.execute(text(statement), names).rowcount, statement
            problems = list(audit(connection))
            connection.rollback()
        if not any(words in problem for problem in problems):
            missed.append((fault, problems))
    assert missed == []


def test_small_pages_see_every_row_once(open_pit, monkeypatch):
    monkeypatch.setattr(payouts, "_PAGE", 2)
    monkeypatch.setattr(payouts, "_SLIPS_AT_ONCE", 1)
    pit, steps = open_pit(TABLES), []
    fill(pit)
    assert pit.read(lambda connection: list(audit(connection, steps.append))) == []
    assert sum(steps) == pit.read(size)


@pytest.mark.parametrize(
    ("fault", "repair", "words"),
    [
        ("balance = balance + 1", "balance = balance - 1", "the accounts come to 0.01"),
        ("entries = entries || ' ??'", "entries = replace(entries, ' ??', '')", "cannot be read"),
    ],
)
def test_the_command_exits_1_on_a_fault(open_pit, database_url, capsys, fault, repair, words):
    pit = open_pit(TABLES)
    names = fill(pit)

    def audited_after(change):
        table, id = ("accounts", "wallet") if "balance" in change else ("rounds", "solo")
        statement = text(f"UPDATE {table} SET {change} WHERE id = :{id}")
        pit.write(lambda connection: connection.execute(statement, names))
        with pytest.raises(SystemExit) as exit:
            main(["audit", "--database", database_url.render_as_string(hide_password=False)])
        return exit.value.code, capsys.readouterr().out

    code, printed = audited_after(fault)
    assert (code, words in printed, "The books are off" in printed) == (1, True, True)
    code, printed = audited_after(repair)
    assert (code, printed.startswith("The books balance.")) == (0, True)
