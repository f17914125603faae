export default {
  "group.dealer": "Real dealer",
  "group.dealer.text": "A person deals real cards.",
  "group.auto": "Automatic tables",
  "group.auto.text": "The computer deals, and everyone bets on the same cards.",
  "group.solo": "A table of your own",
  "group.solo.text": "Your own shoe, at your own pace.",
  "kind.solo": "Solo, no timer",
  "kind.auto": "Automatic",
  "kind.dealer": "Real dealer",
  at_table: "At the table",
  ready: "Ready when you are",

  "pattern.streak": "{side} won {count} in a row",
  "pattern.chop": "The last {count} wins alternated",
  "pattern.twos": "The last {count} wins came in twos",
  "pattern.one_two": "The last {count} wins came in ones and twos",
  patterns_predict_nothing: "Patterns show the past. They predict nothing.",

  multi: "Several tables at once",
  here: "You are here",
  your_chips: "Your chips: {amount}",
};
