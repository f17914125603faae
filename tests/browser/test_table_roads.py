"""The roads on the table."""

from playwright.sync_api import expect

from tests.browser.support import PHONE
from tests.browser.table import sit
from tests.support.cards import BANKER_WINS, PLAYER_WINS, SIX_CARDS, TIE_ON_7
from tests.support.rooms import table


def after(serve, visit, stack, rounds=None, **options):
    room = serve(table("solo", "solo"), stack=stack)
    player = room.guest()
    for _ in range(rounds or len(stack)):
        player.play("solo", player="5")
    return sit(visit, room, "solo", player, **options)


def test_the_roads_sheet_has_the_ask_road_and_the_statistics(serve, visit):
    sheet = after(serve, visit, [BANKER_WINS, PLAYER_WINS, TIE_ON_7, SIX_CARDS]).open_sheet("Roads")
    for name in (
        "Bead plate, latest: Banker, Player, Tie, Banker",
        "Big eye, latest: red",
        "If Player wins: red, red, no mark",
        "If Banker wins: blue, blue, no mark",
    ):
        expect(sheet.get_by_role("img", name=name)).to_be_visible()
    expect(sheet.get_by_role("row", name="Banker 2 50%")).to_be_attached()


def test_marks_totals_and_the_colour_blind_shapes(serve, visit):
    seat = after(serve, visit, [BANKER_WINS, TIE_ON_7, SIX_CARDS], size=PHONE)
    board = seat.page.locator(".scoreboard")
    expect(board.locator(".road:visible")).to_have_count(5)
    cells = board.locator(".road-big .road-mark")

    def shapes():
        return [
            [shape.get_attribute("class") for shape in cell.locator(":scope > :visible").all()]
            for cell in cells.all()
        ]

    expect(cells).to_have_count(2)
    pairs = ["pair side-banker", "pair side-player"]
    assert shapes() == [["natural", "line", "tied"], ["line", *pairs]]

    beads = board.locator(".road-bead text:visible")
    expect(beads).to_have_text(["B", "T", "B"])
    board.locator(".road-bead").click()
    expect(beads).to_have_text(["9", "7", "7"])

    seat.open_sheet("Settings").get_by_role("switch", name="Colour-blind roads").check()
    seat.page.keyboard.press("Escape")
    assert shapes()[1] == ["line", "solid distinct", *pairs]

    seat.place("player", 5)
    seat.button("Deal").click()
    expect(seat.cards().first).to_be_visible()
    expect(board).to_be_hidden()


def test_a_long_road_shows_its_end_and_scrolls_back(serve, visit):
    page = after(serve, visit, [], rounds=50, size=PHONE).page
    plate = page.locator(".scoreboard .road-bead")
    first, last = plate.locator(".road-mark").first, plate.locator(".road-mark").nth(49)
    expect(last).to_be_in_viewport(ratio=0.9)
    expect(first).not_to_be_in_viewport()

    box = plate.bounding_box()
    page.mouse.move(box["x"] + 5, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + 300, box["y"] + 20, steps=20)
    page.mouse.up()
    expect(first).to_be_in_viewport(ratio=0.9)
    expect(first.locator(".initial")).to_be_visible()
