"""What a player sees and hears when a round ends."""

from playwright.sync_api import expect

from tests.browser.support import PHONE
from tests.browser.table import close_betting, open_room, sit
from tests.support.cards import BANKER_WINS, SIX_CARDS, TIE_ON_7
from tests.support.rooms import table

SOLO = table("solo", "solo")

# A device with two voices, which notes each call with the number of cards that can be seen.
LISTEN = """
window.calls = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{lang: "en-GB", localService: true}, {lang: "el_GR"}];
speechSynthesis.speak = ({text, lang}) => {
  const cards = document.querySelectorAll('[data-card="up"]').length;
  if (text.trim()) calls.push({lang, cards, text});
};
"""

GLOWS = "(spot) => getComputedStyle(spot, '::before').content !== 'none'"

# Stops the chips just before they arrive, and gives their distance from the balance.
CHIPS_TO_BALANCE = """(chips) => {
  const [journey] = chips.getAnimations();
  journey.pause();
  journey.currentTime = journey.effect.getComputedTiming().endTime - 1;
  const [a, b] = [chips, document.querySelector(".balance")].map((e) => e.getBoundingClientRect());
  return Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2);
}"""


def test_a_net_loss_shows_what_each_bet_paid_and_is_not_celebrated(serve, visit):
    seat = sit(visit, serve(SOLO, stack=[SIX_CARDS]), "solo")
    fetched = []
    seat.page.on("request", lambda request: fetched.append(request.url))
    seat.place("player", 100)
    seat.place("banker", 5, 5)
    seat.place("banker_pair", 1)
    seat.button("Deal").click()

    expect(seat.outcome).to_have_text("You lose $79.50")
    paid = ["Banker Pair +$11", "Banker +$9.50", "Player −$100"]
    expect(seat.page.locator(".call-paid li")).to_have_text(paid)
    expect(seat.page.locator(".spot-payout:visible")).to_have_text(["+$9.50", "+$11"])
    expect(seat.spot("player_pair")).to_have_attribute("data-won", "")
    expect(seat.spot("player_pair")).not_to_have_attribute("data-gain", "")
    assert seat.spot("banker").evaluate(GLOWS) is False
    # A celebration is fetched when it is due, so this finds even one that has yet to show.
    assert [url for url in fetched if "celebration" in url] == []
    expect(seat.page.locator("[data-celebrate], .call-outcome[data-won]")).to_have_count(0)


def test_a_long_list_of_bets_names_the_wins_and_then_the_largest_loss(serve, visit):
    seat = sit(visit, serve(SOLO, stack=[BANKER_WINS]), "solo")
    for bet, chip in {"banker": 100, "player": 25, "tie": 1, "small": 1, "big": 5}.items():
        seat.place(bet, chip)
    seat.button("Deal").click()
    paid = ["Banker +$95", "Small +$1.50", "Player −$25", "2 other bets −$6"]
    expect(seat.page.locator(".call-paid li")).to_have_text(paid)


def test_a_long_shot_gets_its_moment_and_its_chips_go_to_the_balance(serve, visit):
    room = serve(SOLO, stack=[TIE_ON_7])
    seat = sit(visit, room, "solo", size=PHONE, reduced_motion="no-preference")
    seat.place("tie", 5)
    seat.page.evaluate("""addEventListener("animationstart", ({target, animationName}) => {
      if (animationName === "chips-home") target.getAnimations()[0].pause();
    })""")
    seat.button("Deal").click()

    expect(seat.page.locator(".celebration")).to_contain_text("Tie$40.008:1")
    assert seat.spot("tie").locator(".spot-chips").evaluate(CHIPS_TO_BALANCE) < 3
    expect(seat.balance).to_have_text("$5,040.00")
    assert seat.spot("tie").evaluate(GLOWS) is True
    expect(seat.detail).to_be_empty()


def listening(visit, room, **options):
    seat = sit(visit, room, "live", prepare=lambda page: page.add_init_script(LISTEN), **options)
    return seat.wait_until_open()


def test_the_voice_calls_a_round_in_the_players_language_behind_the_cards(serve, visit):
    room = open_room(serve, stack=[SIX_CARDS])
    english = listening(visit, room)
    greek, arabic = (listening(visit, room, locale=locale) for locale in ("el-GR", "ar-EG"))
    english.page.evaluate("calls.length = 0")
    close_betting(room, "live")

    for seat in english, greek, arabic:
        expect(seat.page.locator(".call[data-tone]")).to_be_attached()
    english.page.wait_for_function("() => /wins/.test(calls.at(-1).text)")
    cards_out = {call["text"]: call["cards"] for call in english.page.evaluate("calls")}
    needed = {"No More Bets": 0, "Player, 4. Banker, 6.": 4, "Player, 0.": 5}
    assert list(cards_out)[:3] == list(needed)
    for text, cards in (needed | {"Banker wins, 7 to 0": 6}).items():
        assert cards_out[text] >= cards
    greek.page.wait_for_function("() => /κερδίζει/.test(calls.at(-1).text)")
    assert greek.page.evaluate("calls")[-1]["lang"] == "el_GR"
    assert arabic.page.evaluate("calls") == []


def test_the_voice_has_a_switch(serve, visit):
    room = open_room(serve, stack=[BANKER_WINS])
    seat = listening(visit, room)
    seat.open_sheet("Settings").get_by_role("switch", name="Dealer's voice").uncheck()
    seat.page.evaluate("calls.length = 0")
    close_betting(room, "live")
    expect(seat.headline).to_have_text("Banker wins, 9 to 5")
    assert seat.page.evaluate("calls") == []
