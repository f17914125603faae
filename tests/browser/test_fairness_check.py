"""The browser's own shuffle and check, against known answers and against altered shoes."""

from copy import deepcopy
from itertools import product

from puntobanco import parse_cards, play
from tests.support.clients import ok
from tests.support.rooms import table

# From an independent model of the rules, by server seed and client seed.
KNOWN = {
    ("00" * 32, ""): {
        "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
        "first": "8D QD QD KD 5D AC JD 8H 8S TC JD KH AH 5S KD 7S AD JC 8D 4C",
        "last": "KS 7S QD 3H 5H",
        "rounds": 80,
        "first_round": "TC KH 5S|JD AH KD",
        "last_round": "TD 9S|AD 3S",
    },
    (bytes(range(32)).hex(), "lucky"): {
        "commitment": "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd",
        "first": "6D TD 6C 8S 7C AD JS JH TH 3H 3D AC 7H 8H 3H 4C 3C 7H 9H JC",
        "last": "TC 7C AH JC 6S",
        "rounds": 79,
        "first_round": "JH 3H AC|TH 3D 7H",
        "last_round": "TC JC QH|8S 6H",
    },
    ("ff" * 32, "τύχη|حظ"): {
        "commitment": "af9613760f72635fbdb44a5a0a63c39f12af30f950a6ee5c971be188e89c4051",
        "first": "JC 9D AD AH QH QH 8C TC AS JD 6H 5S 5D 2D 8D 4H TH AH JD JD",
        "last": "AH AS 6S QS 7D",
        "rounds": 79,
        "first_round": "5S 2D|5D 8D 4H",
        "last_round": "6D TD|6D 9S 7H",
    },
}

DEAL_SHOE = """async ([serverSeed, clientSeed]) => {
  const { shuffle, deal, burnLength, commitmentOf } = await import(`${PARTS}/shuffle.js`);
  const { cardsText } = await import("/static/parts/fairness-log.js");
  const cards = await shuffle(serverSeed, clientSeed, 8);
  const rounds = [];
  for (let drawn = burnLength(cards[0]); drawn <= cards.length - 14; ) {
    const coup = deal(cards.slice(drawn));
    drawn += coup.player.cards.length + coup.banker.cards.length;
    rounds.push(cardsText(coup));
  }
  return {
    commitment: await commitmentOf(serverSeed),
    first: cards.slice(0, 20).join(" "),
    last: cards.slice(-5).join(" "),
    rounds: rounds.length,
    first_round: rounds[0],
    last_round: rounds.at(-1),
  };
}"""
DEAL_ROUNDS = """async (rounds) => {
  const { deal } = await import(`${PARTS}/shuffle.js`);
  return rounds.map((cards) => deal(cards.split(" "))).map(({ player, banker, winner }) =>
    [player.cards.length, banker.cards.length, winner]);
}"""
DRAW_BELOW_3 = """async (words) =>
  (await import(`${PARTS}/shuffle.js`)).drawBelow(3, words.values())"""
CHECK = """async ([shoe, seen]) => {
  const { checkShoe } = await import(`${PARTS}/check.js`);
  const notes = { commitments: [], seeds: [], rounds: {}, ...seen };
  const { faults, otherSeed } = await checkShoe(shoe, notes);
  const named = faults.map(({ kind, number }) => (number ? `${kind} ${number}` : kind));
  return otherSeed ? [...named, `is ${otherSeed} yours?`] : named;
}"""


def bare_page(visit, room):
    page = visit(f"{room.url}/healthz")
    page.evaluate("window.PARTS = '/static/sheets/fairness'")
    return page


def test_the_shuffle_and_the_deal_give_the_known_answers(serve, visit):
    page = bare_page(visit, serve(table("solo", "solo")))
    assert {seeds: page.evaluate(DEAL_SHOE, list(seeds)) for seeds in KNOWN} == KNOWN
    # The last word is past the last whole multiple of 3, so it is skipped.
    assert page.evaluate(DRAW_BELOW_3, [2**32 - 1, 2**32 - 2]) == 2

    rounds = [f"{p}C {b}D KH KS {third}C 4D" for p, b, third in product("TA23456789", repeat=3)]
    coups = [play(parse_cards(cards)) for cards in rounds]
    expected = [[len(c.player.cards), len(c.banker.cards), c.winner] for c in coups]
    assert page.evaluate(DEAL_ROUNDS, rounds) == expected


def test_an_honest_shoe_passes_and_any_change_to_it_is_named(serve, visit):
    room = serve(table("solo", "solo", behind_cut=370))
    player = room.guest()
    first = player.table("solo")["shoe"]
    offer = {"commitment": first["commitment"], "client_seed": "lucky"}
    ok(player.put("tables/solo/seed", json=offer))
    voided = player.play("solo", player="5")
    ok(room.staff("supervisor").post(f"rounds/{voided['id']}/void", json={"reason": "A test"}))
    while not (honest := ok(player.get(f"shoes/{first['id']}")))["server_seed"]:
        player.play("solo", player="5")
    page, last = bare_page(visit, room), len(honest["rounds"])

    def faults(change=lambda shoe: None, **seen):
        shoe = deepcopy(honest)
        change(shoe)
        return page.evaluate(CHECK, [shoe, seen])

    def second(shoe):
        return shoe["rounds"][1]

    def change_card(shoe):
        cards = second(shoe)["banker"]["cards"]
        cards[0] = cards[0][0] + ("H" if cards[0][1] == "S" else "S")

    other_winner = "player" if second(honest)["winner"] == "tie" else "tie"
    assert faults(commitments=[first["commitment"]], seeds=["lucky"]) == []
    assert faults(change_card) == ["round 2"]
    assert faults(lambda shoe: second(shoe).update(winner=other_winner)) == ["round 2"]
    assert faults(lambda shoe: second(shoe)["player"].update(total=10)) == ["round 2"]
    assert faults(lambda shoe: shoe["rounds"].pop(1))[0] == "round 2"
    assert faults(lambda shoe: shoe.update(server_seed="00" * 32))[0] == "commitment"
    assert faults(lambda shoe: shoe.update(server_seed="not hex")) == ["commitment"]
    assert faults(lambda shoe: shoe.update(client_seed="luckyy"))[0] == "seed"
    assert faults(lambda shoe: shoe.update(burn=False))[0] == "burn"
    assert faults(lambda shoe: shoe.update(behind_cut=382))[-1] == f"cut {last}"

    # The record agrees with itself, but not with what this browser saw.
    assert faults(commitments=[first["commitment"], "0" * 64]) == ["seen_commitment"]
    assert faults(seeds=["luck"]) == ["is lucky yours?"]
    for recorded in (None, "", "luck"):
        assert faults(lambda shoe, r=recorded: shoe.update(offered=r), seeds=["luck"])[0] == "seed"
    assert faults(rounds={2: "KS KS|KS KS", 99: ""}) == ["seen_round 2", "seen_round 99"]
