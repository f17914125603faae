"""Nothing is lost to a reload, a second tab, a bad line or a locked phone."""

from playwright.sync_api import expect

from tests.browser.network import Network
from tests.browser.table import TablePage, sit
from tests.support.cards import PLAYER_WINS
from tests.support.clients import ok
from tests.support.clocks import until
from tests.support.rooms import table

SOLO = table("solo", "solo")


def test_a_reload_and_a_second_tab_show_the_same_game(serve, visit):
    first = sit(visit, serve(SOLO, stack=[PLAYER_WINS]), "solo")
    first.place("player", 25)
    first.page.reload()
    first.expect_stakes(player=25)

    second = TablePage(first.page.context.new_page())
    second.page.goto(first.page.url)
    second.place("small", 1)
    first.expect_stakes(player=25, small=1)
    second.button("Deal").click()
    for seat in (first, second):
        expect(seat.outcome).to_have_text("You win $26.50")
        expect(seat.balance).to_have_text("$5,026.50")


def test_chips_answer_at_once_and_only_the_refused_one_comes_back(serve, visit):
    network = Network()
    seat = sit(visit, serve(SOLO), "solo", prepare=network.attach).wait_until_open()
    network.loses_requests = True
    seat.page.get_by_role("radio", name="$25").check()
    for bet in ("player", "tie", "tie", "tie", "banker"):
        seat.spot(bet).click()
    seat.expect_stakes(player=25, tie=75, banker=25)
    expect(seat.balance).to_have_text("$4,875.00")

    network.loses_requests = False
    deliver = network.lost_request()
    deliver()
    expect(seat.notice).to_have_text("The maximum on Tie is $60.")
    seat.expect_stakes(player=25, tie=50, banker=25)
    expect(seat.balance).to_have_text("$4,900.00")


def test_a_request_whose_answer_is_lost_counts_once(serve, visit):
    room, network = serve(SOLO, stack=[PLAYER_WINS]), Network()
    player = room.guest()
    seat = sit(visit, room, "solo", player, prepare=network.attach)

    for control, balance in ((seat.spot("player"), "4995.00"), (seat.button("Deal"), "5005.00")):
        # A slip can be answered before the new connection has brought the table.
        seat.wait_until_open()
        network.go_silent()
        control.click()
        deliver = network.lost_request()
        deliver()
        network.wait_for(lambda balance=balance: player.balance == balance)
        network.recover()
        seat.wait_until_saved()
        seat.expect_stakes(player=5)

    expect(seat.balance).to_have_text("$5,005.00")
    expect(seat.notice).to_be_empty()
    assert len(ok(player.get("rounds"))["rounds"]) == 1


def test_a_slip_that_was_lost_is_sent_again_on_the_next_connection(serve, visit):
    room, network = serve(SOLO), Network()
    player = room.guest()
    seat = sit(visit, room, "solo", player, prepare=network.attach).wait_until_open()
    network.go_silent()
    seat.spot("player").click()
    network.lost_request()
    network.recover()

    network.wait_for(lambda: player.balance == "4995.00")
    seat.wait_until_saved()
    first, *again = network.slips
    assert again == [first]
    assert (first["stakes"], first["revision"]) == ({"player": "5.00"}, 0)


def test_a_late_request_cannot_undo_a_newer_change(serve, visit):
    room, network = serve(SOLO), Network()
    player = room.guest()
    seat = sit(visit, room, "solo", player, prepare=network.attach).wait_until_open()
    network.loses_requests = True
    seat.spot("player").click()
    deliver = network.lost_request()
    network.loses_requests = False

    ok(player.slip(player.table("solo")["round"], banker="10"))
    deliver()
    expect(seat.notice).to_contain_text("changed elsewhere")
    seat.expect_stakes(banker=10)


def test_the_page_reconnects_by_itself_and_does_not_ask_for_the_table(serve, visit):
    room = serve(SOLO, stack=[PLAYER_WINS])
    player = room.guest()
    seat = sit(visit, room, "solo", player)
    seat.place("player", 25)

    until(lambda: player.table("solo")["offers"])
    asked = []
    seat.page.on("request", lambda request: asked.append(request.url.rpartition("/api/v1/")[2]))
    room.stop()
    expect(seat.page.locator(".call-offline")).to_be_visible()
    room.start()
    seat.wait_until_open().expect_stakes(player=25)
    seat.button("Deal").click()
    expect(seat.balance).to_have_text("$5,025.00")
    assert [path for path in asked if path.startswith("tables")] == ["tables/solo/deal"]


def test_a_woken_phone_drops_its_dead_line_and_catches_up_before_it_takes_a_chip(serve, visit):
    room = serve(SOLO, stack=[PLAYER_WINS])
    player, lines, dead = room.guest(), [], []

    def relay(line):
        lines.append(line)
        line.connect_to_server().on_message(lambda message: line in dead or line.send(message))

    def prepare(page):
        page.clock.install()
        page.route_web_socket("**/ws", relay)

    seat = sit(visit, room, "solo", player, prepare=prepare).wait_until_open()
    dead.extend(lines)
    player.play("solo", player="100")
    seat.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    seat.spot("banker").click(force=True)
    expect(seat.notice).to_have_text("Reconnecting…")

    seat.page.clock.run_for(8000)
    seat.wait_until_open()
    assert seat.notice.inner_text() == ""
    expect(seat.balance).to_have_text("$5,100.00")
    expect(seat.beads).to_have_count(1)
    assert player.table("solo")["round"]["bets"] == {}
    seat.button("Last Bet").click()
    seat.expect_stakes(player=100)


def test_a_table_that_is_gone_after_a_restart_says_so_and_leads_to_the_lobby(serve, visit):
    room = serve(SOLO + table("other", "solo"))
    page = sit(visit, room, "other").wait_until_open().page
    room.stop()
    room.settings = room.settings.replace(table("other", "solo"), "")
    room.start()
    expect(page.get_by_role("heading", name="This table cannot be opened")).to_be_visible()
    expect(page.get_by_role("link", name="Lobby")).to_have_attribute("href", "/")
