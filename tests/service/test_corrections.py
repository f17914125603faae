"""A paid round at a dealer's table is corrected, and paid again by the difference."""

from puntobanco import parse_cards
from puntobanco.game.settlement import closing_balance
from puntobanco.rules.cards import format_cards
from puntobanco.server.api.corrections import read_preview
from puntobanco.server.realtime.game_reader import read_roads
from puntobanco.service.commands.shoes import NewShoe
from puntobanco.service.commands.tournaments import Confirm
from puntobanco.store import slips
from puntobanco.store.games import SHOES
from tests.support.cards import BANKER_WINS, METER_WIN, PLAYER_WINS, SIX_CARDS, TIE_ON_7
from tests.support.rooms import accepted, code, table
from tests.support.tournaments import Contest

REAL = table("real", "dealer", variant="progressive")


def play(pit, dealer, cards, bets=None):
    """A whole round, with these stakes for each user."""
    pit.open_round("real", dealer)
    for user, stakes in (bets or {}).items():
        accepted(pit.bet("real", user, **stakes))
    return accepted(pit.deal_cards("real", dealer, cards)).round


def preview(pit, round, cards):
    return pit.read(read_preview, pit.round(round.id), parse_cards(cards))


def test_each_balance_moves_by_the_difference_and_the_rest_is_owed(open_pit):
    pit = open_pit(REAL)
    dealer, wronged, lucky = pit.staff(), pit.guest("100"), pit.guest("100")
    round = play(pit, dealer, PLAYER_WINS, {wronged: {"banker": 10}, lucky: {"player": 100}})
    pit.open_round("real", dealer)
    pit.bet("real", lucky, player=170)

    def funds():
        return [(pit.funds(user).balance, pit.funds(user).owed) for user in (wronged, lucky)]

    seen = [(p.user, p.change, p.owes) for p in preview(pit, round, BANKER_WINS).effects.players]
    assert seen == [(lucky, -200_00, 170_00), (wronged, 19_50, 0)]
    assert funds() == [(90_00, 0), (30_00, 0)]
    for _ in "sent", "repeated":
        accepted(pit.correct(round, BANKER_WINS, revision=round.revision))
        assert funds() == [(109_50, 0), (0, 170_00)]
    assert code(pit.correct(round, TIE_ON_7, revision=round.revision)) == "stale"
    assert pit.read(slips.at_risk, lucky, 0) == 270_00

    accepted(pit.correct(round, TIE_ON_7))
    assert funds() == [(100_00, 0), (100_00, 170_00)]
    slip = pit.slip(round, wronged)
    assert (slip.changes, closing_balance(slip)) == ((19_50, -9_50), 100_00)
    replaced = [format_cards(each.replaced) for each in pit.round(round.id).corrections]
    assert replaced == [PLAYER_WINS, BANKER_WINS]

    accepted(pit.correct(round, PLAYER_WINS))
    assert pit.audit() == []
    accepted(pit.void(round))
    assert funds() == [(100_00, 0), (100_00, 170_00)]
    assert code(pit.correct(round, BANKER_WINS)) == "already_void"


def test_only_a_paid_round_of_a_dealer_is_corrected_and_only_to_another_legal_one(open_pit):
    pit = open_pit(REAL + table("solo", "solo"))
    dealer = pit.staff()
    solo, _ = pit.play("solo", pit.guest(), player=10)
    paid = play(pit, dealer, PLAYER_WINS)
    assert code(pit.correct(solo, TIE_ON_7)) == "wrong_mode"
    assert code(pit.correct(pit.open_round("real", dealer), TIE_ON_7)) == "round_in_progress"
    for cards, refusal in {
        "": "too_few_cards",
        "2C 3S 2D 3H 6C": "too_few_cards",
        f"{TIE_ON_7} 9D": "spare_cards",
        PLAYER_WINS: "same_cards",
    }.items():
        assert (
            code(pit.correct(paid, cards)) == preview(pit, paid, cards).refusal["code"] == refusal
        )
    assert pit.round(paid.id) == paid


def test_the_shoe_follows_under_later_rounds_and_after_it_has_been_put_away(open_pit):
    pit = open_pit(REAL)
    dealer = pit.staff()
    first = play(pit, dealer, "2C 3S 2D 5H")
    # The misread natural ended the hands, so Player's real third card was burned.
    pit.enter("real", dealer, "QH 6C", exposed=True)
    second = play(pit, dealer, TIE_ON_7)
    third = pit.open_round("real", dealer)

    accepted(pit.correct(first, SIX_CARDS))
    shoe = pit.snapshot("real").shoe
    assert format_cards(shoe.seen) == f"AD {SIX_CARDS} QH {TIE_ON_7}"
    assert [pit.round(each.id).offset - each.offset for each in (second, third)] == [1, 1]
    assert [bead.winner for bead in pit.read(read_roads, shoe).bead] == ["banker", "tie"]
    accepted(pit.deal_cards("real", dealer, PLAYER_WINS))
    assert pit.audit() == []

    pit.do("real", NewShoe(user_id=dealer, ends=shoe.id, burn_card=parse_cards("2D")[0]))
    present = pit.snapshot("real").shoe
    accepted(pit.correct(first, BANKER_WINS))
    earlier = format_cards(pit.read(SHOES.get, shoe.id).seen)
    assert earlier == f"AD {BANKER_WINS} QH {TIE_ON_7} {PLAYER_WINS}"
    assert pit.snapshot("real").shoe == present


def test_a_ninth_copy_must_be_accepted_and_ends_the_shoe(open_pit):
    pit = open_pit(REAL)
    dealer = pit.staff()
    round = play(pit, dealer, PLAYER_WINS)
    for _ in range(2):
        play(pit, dealer, "4H 4H 4H 4H")
    assert preview(pit, round, TIE_ON_7).effects.extra_copy == "4H"
    assert code(pit.correct(round, TIE_ON_7)) == "too_many_copies"
    accepted(pit.correct(round, TIE_ON_7, accept=True))
    assert pit.snapshot("real").shoe.ended


def test_fixed_prizes_follow_but_a_win_of_the_meter_is_neither_made_nor_unmade(open_pit):
    pit = open_pit(REAL)
    boss, user = pit.staff("supervisor"), pit.guest("100")
    lost = play(pit, boss, TIE_ON_7, {user: {"jackpot": 1}})
    meter = pit.meter
    assert code(pit.correct(lost, METER_WIN)) == "changes_meter_win"
    accepted(pit.correct(lost, "AS AH 8S 8H"))
    assert (pit.balance(user), pit.meter) == (10_099_00, meter)

    won = play(pit, boss, METER_WIN, {user: {"jackpot": 1}})
    assert code(pit.correct(won, TIE_ON_7)) == "changes_meter_win"
    accepted(pit.correct(won, "AH AH 8H 8H"))
    assert pit.slip(won, user).changes == (0,)
    # With no stake on the jackpot, these cards win no meter.
    accepted(pit.correct(play(pit, boss, TIE_ON_7), METER_WIN))


def test_a_tournament_is_judged_again_until_its_next_round_opens(open_pit):
    pit = open_pit(REAL)
    dealer = pit.staff()
    contest = Contest(pit, "real", rounds=2, cuts=[(1, 2)], prizes=["50"])
    one, two, three = contest.start(3)
    bets = {one: {"player": 20}, two: {"banker": 20}, three: {"banker": 10}}
    first = play(pit, dealer, PLAYER_WINS, bets)
    assert contest.column("out_reason") == [None, "cut", None]
    accepted(pit.correct(first, BANKER_WINS))
    assert contest.column("out_reason") == ["cut", None, None]
    assert contest.column("stack") == [80_00, 119_00, 109_50]

    last = play(pit, dealer, TIE_ON_7, {three: {"player": 50}})
    assert code(pit.correct(first, TIE_ON_7)) == "round_final"
    accepted(pit.correct(last, PLAYER_WINS))
    accepted(contest.ask(Confirm))
    assert [pit.balance(user) for user in (one, two, three)] == [5000_00, 5000_00, 5050_00]
    assert code(pit.correct(last, TIE_ON_7)) == "round_final"
