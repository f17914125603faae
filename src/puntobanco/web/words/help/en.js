export default {
  game: "The game",
  aim: "Two hands are dealt, Player and Banker. Bet on which comes nearer to 9, or on a tie.",
  values:
    "Only the last digit of a hand's sum counts: a 6 and a 7 make 3, and a 9 and a king make 9.",

  flow: "Betting at this table",
  "flow.solo":
    "This game and its shoe are yours alone, with no timer. Deal confirms your bets and plays the round.",
  "flow.auto": "Everyone bets on the same cards, which are dealt automatically.",
  "flow.dealer": "Everyone bets on the same real cards, which a dealer deals.",
  "flow.timer":
    "Betting is open for {duration}. If you arrive during the deal, you bet on the next round. Place nothing to skip a round.",
  "flow.chips":
    "Pick a chip, then click or tap a spot. Right-click or hold a spot to take its unconfirmed chips back.",
  "flow.any_mix": "Any mix of bets is allowed, and a side bet needs no main bet.",
  "flow.auto_confirm":
    "Auto-confirm plays your chips when time is up, and returns any stake under its minimum. If you turn it off in the settings, only what you confirm is played.",
  "flow.confirm": "Press Confirm before time is up. Chips that are not confirmed come back.",
  "flow.multiple_bets":
    "Multiple Bets is on: after confirming, you can add more while betting is open.",
  "flow.one_slip": "Once you have confirmed, you can add nothing more in that round.",
  "flow.final": "A confirmed stake cannot be lowered.",
  "flow.buttons":
    "The buttons beside the chips undo your last step, clear or double your chips, and repeat your last bet.",

  bets: "Bets and pays",
  pays: "Pays",
  "pays.note":
    "A ratio is the win on top of your returned stake. A fixed prize includes the stake. A bet pays once, on the one line that fits best.",
  "wins.player": "Player has the higher total",
  "wins.banker": "Banker has the higher total",
  "wins.tie": "The totals are equal",
  "wins.player_pair": "Player's first two cards have one rank",
  "wins.banker_pair": "Banker's first two cards have one rank",
  "wins.either_pair": "Either hand starts with a pair",
  "wins.perfect_pair": "Either hand starts with a pair of one suit",
  "wins.big": "Five or six cards are dealt",
  "wins.small": "Four cards are dealt",
  "wins.egalite": "The hands tie on {total}",
  "wins.lucky_6": "Banker wins with 6",
  "wins.dragon_7": "Banker wins with a three-card 7",
  "wins.panda_8": "Player wins with a three-card 8",
  "wins.player_bonus": "Player wins with a natural, or by a wide margin",
  "wins.banker_bonus": "Banker wins with a natural, or by a wide margin",
  "wins.jackpot": "Judged on the first four cards",
  "when.winner.player": "Player wins",
  "when.winner.banker": "Banker wins",
  "when.winner.tie": "The hands tie",
  "when.player_total": "Player's total is {figures}",
  "when.banker_total": "Banker's total is {figures}",
  "when.player_cards": "Player has {figures} cards",
  "when.banker_cards": "Banker has {figures} cards",
  "when.cards": "{figures} cards are dealt",
  "when.margin": "The totals differ by {figures}",
  "when.natural.true": "Either hand is a natural",
  "when.natural.false": "Neither hand is a natural",
  "when.player_pair": "Player starts with {kinds}",
  "when.banker_pair": "Banker starts with {kinds}",
  "when.run": "{low} to {high}",
  "when.otherwise": "In any other case",
  "when.first_line": "The first line that fits is paid",
  "pair.none": "no pair",
  "pair.mixed": "a pair of two colours",
  "pair.coloured": "a pair of one colour in two suits",
  "pair.suited": "a pair of one suit",
  limits: "Limits",

  third: "The third card",
  "third.order":
    "The first four cards go to Player, Banker, Player, Banker. Nobody makes a choice after that: the rules do.",
  "third.natural": "If either hand has 8 or 9, a natural, nobody draws.",
  "third.player": "Player draws on 0 to 5, and stands on 6 or 7.",
  "third.stood": "If Player stood, Banker follows the same rule.",
  "third.drew": "If Player drew, Banker goes by the value of that card:",
  "third.key":
    "Each row is Banker's total, and each column the value of Player's third card. A tick means that Banker draws.",
  draws: "draws",
  stands: "stands",

  shoe: "The shoe",
  "shoe.decks": {
    one: "The shoe holds {count} deck.",
    other: "The shoe holds {count} decks.",
  },
  "shoe.provable":
    "Its order is fixed before the first card is dealt, and you can check that under Fairness.",
  "shoe.by_hand": "The dealer shuffles new decks on camera, and places the cut card by hand.",
  "shoe.burn":
    "A new shoe starts with a burn: the first card is shown, and as many more as its value are discarded unseen, or ten for a ten or a picture.",
  "shoe.no_burn": "No cards are burned at the start of a shoe.",
  "shoe.cut": {
    one: "The cut card lies in front of the last {count} card.",
    other: "The cut card lies in front of the last {count} cards.",
  },
  "shoe.last_round":
    "When the cut card comes out, that round is finished, and the next uses a new shoe.",
  "shoe.one_more":
    "When the cut card comes out, that round and one more are played before a new shoe.",

  closing: "When side bets close",
  "closing.may":
    "The house may close side bets, from the next round, against abuse. A closed spot says why. Player and Banker never close.",
  "closing.edge_guard":
    "The edge guard is on. Before each round it closes any other bet that would return over 100% on the cards not yet seen. It uses only what every player has seen.",
  "closing.late": "Side bets close after round {number} of each shoe.",
  "closing.off": "Switched off at present: {bets}.",

  roads: "Roads",
  "roads.nothing":
    "Roads predict nothing. They are a picture of past rounds, and no streak or pattern in them tells what comes next.",
  "roads.bead":
    "The bead plate lists every round, down each column in turn. A dot marks a pair. Tap the plate to see the winning totals.",
  "roads.big":
    "The big road gives each streak a column. A tie is a stroke on the latest win, and a natural has a gold centre. Drag a road to see its start.",
  "roads.derived":
    "Big eye, small and cockroach compare the big road with itself one, two and three columns back: red for alike, blue for unlike. The ask road shows the marks that each winner would add.",

  keyboard: "Keyboard",
  "key.move": "Moves between the spots, the chips and the buttons",
  "key.chips": "On the chips, picks another",
  "key.add": "Adds the chip to a spot, or presses a button",
  "key.take_back": "Takes a spot's unconfirmed chips back",
  "key.close": "Closes a panel such as this one",

  notes: "Good to know",
  "notes.rounding":
    "Each bet's return is rounded down to a hundredth, once a round, on the spot's whole stake.",
  "notes.disconnection":
    "If you are disconnected, your bets stand, are settled, and appear in your history. Auto-confirm still happens.",
  "notes.malfunction":
    "A malfunction voids all plays and pays of the round. Every stake is returned, and you are told why.",
  "notes.correction":
    "If a dealer enters a card wrongly, a supervisor can correct the round. Your balance moves by the difference, and you are told why.",
  "notes.video":
    "Where there is video, it may lag. The room's clock closes betting before any card is shown, so a fast or slow picture gives nobody an advantage.",
  "notes.expiry": "Anything still unresolved after 90 days is voided, and its stakes are returned.",
  "notes.credits": "Amounts are play credits, with no cash value.",
};
