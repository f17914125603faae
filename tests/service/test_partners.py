"""A partner's coins come in and go out, and the feed accounts for all that play does to them."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from puntobanco.game.times import DAY, SECOND
from puntobanco.model.care import Care
from puntobanco.model.user import Role
from puntobanco.service import fresh_start
from puntobanco.service.accounts import admin, logins, passes, players
from puntobanco.service.commands.betting import Deal
from puntobanco.service.commands.tournaments import Confirm, Enter, Leave, Start
from puntobanco.service.engine.runner import Received, run_batches
from puntobanco.service.partners import launches, transfers
from puntobanco.store import ledger
from puntobanco.store.accounts.users import USERS
from puntobanco.store.maintenance import pruning
from puntobanco.store.partners import results
from tests.support.cards import BANKER_WINS, PLAYER_WINS, TIE_ON_7
from tests.support.clocks import until
from tests.support.partners import Site
from tests.support.rooms import accepted, code, table
from tests.support.tournaments import Contest

TABLES = table("solo", "solo") + table("real", "dealer")


def play(pit, dealer, cards, user, **stakes):
    pit.open_round("real", dealer)
    accepted(pit.bet("real", user, confirm=True, **stakes))
    return accepted(pit.deal_cards("real", dealer, cards)).round


def test_a_repeat_gets_the_first_answer_even_if_that_moved_nothing(open_pit):
    pit = open_pit(TABLES)
    site, other = Site(pit), Site(pit, "Other")
    ann, _ = site.member("ann"), site.member("bob")
    empty, short = site.transfer("ann", "out", "all", "a"), site.transfer("ann", "out", "5", "b")
    first = site.transfer("ann", "in", "20", "c")
    assert (empty.moved, code(short), first.balance) == (0, "insufficient_funds", 20_00)

    site.transfer("ann", "in", "1")
    assert site.transfer("ann", "out", "all", "a") == empty
    assert site.transfer("ann", "out", "5.00", "b").figures == short.figures
    assert site.transfer("ann", "in", "20.00", "c") == first
    for changed in (
        ("ann", "in", "21"),
        ("ann", "out", "20"),
        ("bob", "in", "20"),
        ("eve", "in", "20"),
    ):
        assert code(site.transfer(*changed, "c")) == "transfer_conflict"
    assert code(site.transfer("ann", "out", "21", "a")) == "transfer_conflict"
    assert code(other.transfer("ann", "out", "all")) == "not_found"
    assert other.member("ann") != ann
    assert other.transfer("ann", "in", "3", "c").balance == 3_00
    assert pit.balance(ann) == 21_00


def test_a_transfer_out_leaves_the_felt_alone_and_pays_what_is_owed_first(open_pit):
    pit = open_pit(TABLES)
    site, dealer = Site(pit), pit.staff()
    ann = site.member("ann", "100")
    won = play(pit, dealer, PLAYER_WINS, ann, player=50)
    accepted(pit.bet("solo", ann, banker=30))
    assert site.transfer("ann", "out", "all").moved == 120_00

    accepted(pit.void(won))
    site.transfer("ann", "in", "20")
    assert site.transfer("ann", "out", "1").figures == {
        "needed": "1.00",
        "available": "0.00",
        "owed": "50.00",
    }
    partly = site.transfer("ann", "out", "all")
    assert (partly.moved, partly.balance, partly.owed) == (0, 0, 30_00)
    site.transfer("ann", "in", "45")
    assert code(site.transfer("ann", "out", "15.01")) == "insufficient_funds"
    done = site.transfer("ann", "out", "10")
    assert (done.moved, done.balance, done.owed) == (10_00, 5_00, 0)


def test_the_feed_has_each_change_that_play_makes(open_pit):
    pit = open_pit(TABLES, stack=[BANKER_WINS])
    site, other, dealer = Site(pit), Site(pit, "Other"), pit.staff()
    ann, guest = site.member("ann", "100"), pit.guest()
    pit.play("solo", other.member("zoe", "10"), player=10)
    pit.play("solo", guest, banker=10)
    solo = pit.play("solo", ann, banker=10).round
    tied = play(pit, dealer, TIE_ON_7, ann, player=20)
    assert site.poll() == [("ann", "settled", 9_50), ("ann", "settled", 0)]
    assert [each.result.round_id for each in site.heard] == [solo.id, tied.id]

    accepted(pit.correct(tied, BANKER_WINS))
    accepted(pit.correct(tied, PLAYER_WINS))
    accepted(pit.void(tied))
    unpaid = pit.open_round("real", dealer)
    accepted(pit.bet("real", ann, player=20))
    accepted(pit.void(unpaid))
    changes = [("corrected", -20_00), ("corrected", 40_00), ("void", -20_00), ("void", 0)]
    assert site.poll() == [("ann", *change) for change in changes]

    cup = Contest(pit, "real", rounds=1, buy_in="7", prizes=["30"])
    for step, user in (Enter, ann), (Leave, ann), (Enter, ann), (Enter, guest), (Start, None):
        accepted(cup.ask(step, user))
    play(pit, dealer, PLAYER_WINS, ann, player=10)
    accepted(cup.ask(Confirm))
    assert site.poll() == [("ann", "tournament", net) for net in (-7_00, 7_00, -7_00, 30_00)]
    assert (site.poll(), other.poll()) == ([], [("zoe", "settled", -10_00)])
    assert pit.balance(ann) == 100_00 + sum(each.result.net for each in site.heard)


def test_the_feed_is_paged_and_knows_its_own_cursors(open_pit, monkeypatch):
    monkeypatch.setattr(results, "PAGE", 2)
    pit = open_pit(TABLES, stack=[BANKER_WINS])
    site, other = Site(pit), Site(pit, "Other")
    for player in "abcde":
        pit.play("solo", site.member(player, "10"), banker=10)
    pages = [[player for player, *_ in site.poll()] for _ in range(4)]
    assert pages == [["a", "b"], ["c", "d"], ["e"], []]
    assert pit.read(results.after, site.id, results.START).entries == site.heard[:2]

    # After a restore, another result has the id and the publication that the cursor names.
    reused = f"{site.cursor.rpartition('-')[0]}-{pit.clock() + 1}"
    for id, cursor in (other.id, site.cursor), (site.id, reused), (site.id, f"1-{'9' * 30}-1"):
        assert pit.read(results.after, id, cursor) is None


@pytest.mark.databases("postgres")
def test_a_result_that_commits_after_a_later_one_is_not_skipped(open_pit):
    pit = open_pit(TABLES, stack=[BANKER_WINS])
    site = Site(pit)
    slow, quick = site.member("slow", "10"), site.member("quick", "10")
    round = accepted(pit.bet("solo", slow, banker=10)).round
    deal = Received(Deal(user_id=slow, round_id=round.id), pit.clock())
    with pit.database.writing() as uncommitted:
        run_batches(uncommitted, pit.sources, {pit.room.game_key("solo", slow): [deal]})
        pit.play("solo", quick, player=10)
        assert site.poll() == [("quick", "settled", -10_00)]
    assert site.poll() == [("slow", "settled", 9_50)]
    assert pit.read(results.after, site.id, results.START).entries == site.heard


def test_racing_requests_make_one_account_one_session_and_one_transfer(open_pit):
    pit = open_pit(TABLES)
    site = Site(pit)
    with ThreadPoolExecutor(6) as threads:

        def race(work):
            return list(threads.map(work, range(6)))

        launched = race(lambda _: site.launch("ann", "Ann"))
        sessions = race(lambda _: pit.write(launches.redeem, pit.sources, launched[0].code))
        paid_in = race(lambda _: site.transfer("ann", "in", "25", "once"))
        taken = race(lambda _: site.transfer("ann", "out", "10"))
    ((user, name),) = {(each.user.id, each.user.name) for each in launched}
    assert [getattr(each, "code", None) for each in sessions].count("launch_unknown") == 5
    assert {each.balance for each in paid_in} == {25_00}
    assert [getattr(each, "code", None) for each in taken].count("insufficient_funds") == 4
    assert (name, pit.balance(user)) == ("Ann", 5_00)


@pytest.mark.databases("postgres")
def test_a_launch_with_a_new_name_does_not_deadlock_with_a_transfer(open_pit):
    pit = open_pit(TABLES)
    site = Site(pit)
    ann = site.member("ann")
    waiting = text("SELECT count(*) FROM pg_locks WHERE :pid = ANY(pg_blocking_pids(pid))")
    with ThreadPoolExecutor(1) as thread, pit.database.writing() as moving:
        ledger.lock(moving, ledger.accounts_of([ann]))
        launch = thread.submit(site.launch, "ann", "Ann")
        pid = moving.scalar(text("SELECT pg_backend_pid()"))
        until(lambda: moving.scalar(waiting, {"pid": pid}))
        transfers.transfer(moving, pit.sources, site.id, "id", "ann", "in", 5_00)
    assert (launch.result().user.name, pit.balance(ann)) == ("Ann", 5_00)


def test_a_launch_lasts_a_minute(open_pit):
    pit = open_pit(TABLES)
    site = Site(pit)
    first, second = site.launch("ann").code, site.launch("ann").code
    pit.clock.skip(59.9)
    accepted(pit.write(launches.redeem, pit.sources, first))
    pit.clock.skip(0.1)
    assert code(pit.write(launches.redeem, pit.sources, second)) == "launch_unknown"


def test_a_member_gets_the_nearest_name_that_is_free(open_pit):
    pit = open_pit(TABLES)
    site, admin_user = Site(pit), pit.read(USERS.get, pit.staff("admin"))
    long = "Bartholomew Featherstonehaugh"
    asked = ["Ann", "ANN", long, long, "<b>Νίκος</b>", "🎲 سامي 🎲", "\u202fJo\u200d\u202f"]
    assert [site.launch(f"id {n}", name).user.name for n, name in enumerate(asked)] == [
        *("Ann", "ANN 2", "Bartholomew Featherstone", "Bartholomew Feathersto 2"),
        *("b Νίκος b", "سامي", "Jo\u200d"),
    ]
    for player, name in enumerate([None, "", "🎲", "Dealer", "Guest 1234"]):
        user = site.launch(str(player), name).user
        assert (user.name.split()[0], user.named) == ("Guest", False)
    assert len({site.launch(f"Eve {n}", "Eve").user.name for n in range(14)}) == 14

    def name_after(asked):
        return site.launch("id 1", asked).user.name

    assert list(map(name_after, ["ANN", None, "Dealer", "Anna"])) == [*["ANN 2"] * 3, "Anna"]
    pit.write(logins.add_staff, pit.sources, "Anna", Role.DEALER, "hash", None)
    assert name_after("Anna") == "Anna 2"
    pit.write(admin.rename, pit.clock(), admin_user, site.member("id 1"), "Polite")
    assert name_after("Rude") == "Polite"


def test_a_member_gets_no_credits_and_no_way_in_from_the_room(open_pit):
    pit = open_pit(TABLES)
    site, staff, now = Site(pit), pit.read(USERS.get, pit.staff("admin")), pit.clock()
    ann, guest = site.member("ann"), pit.guest("1")
    refusals = [
        pit.write(players.refill, now, ann, 100),
        pit.write(admin.adjust, now, staff, ann, 100, "Gift", "form"),
        pit.write(logins.register, ann, "Ann", "hash"),
        pit.write(passes.issue_recovery, pit.sources, staff, ann),
    ]
    assert set(map(code, refusals)) == {"partner_account"}
    pit.write(admin.rename, now, staff, ann, "Ann")
    with pytest.raises(ValueError, match="already has this name"):
        pit.write(passes.add_to_list, pit.sources, staff, "Ann")
    assert pit.write(fresh_start.start_afresh, pit.sources, staff, "form") == [guest]
    assert pit.read(pruning.unused_guests, now + 400 * DAY) == [guest]
    assert pit.balance(ann) == 0


def test_moving_coins_does_not_loosen_a_loss_limit_or_a_time_out(open_pit):
    pit = open_pit(TABLES, stack=[BANKER_WINS])
    site = Site(pit)
    ann, care = site.member("ann", "20"), Care().with_limit("day", 25_00, pit.clock())
    pit.change_user(ann, care=care)
    pit.play("solo", ann, player=20)
    site.transfer("ann", "in", "500")
    assert code(pit.bet("solo", ann, player=6)) == "loss_limit"
    pit.change_user(ann, care=care.away("time_out", pit.clock() + SECOND))
    assert code(pit.bet("solo", ann, player=5)) == "timed_out"
    assert site.transfer("ann", "out", "all").moved == 500_00
