export default {
  none: "This room has no shared tables",
  "none.text": "Its tables are played one at a time, from the lobby.",
  add: "Add a table",
  change: "Change or remove {table}",
  replacing: "Choose a table in place of {table}.",
  remove: "Remove this table",
  shown: "On this page",
  shown_already: "That table is on this page already.",
  chips_stay: "Your chips stay at {table}: {amount}.",
  side_bets: "Side bets: {amount}",
  confirmed: "Confirmed",
  clear_all: "Clear every table",
};
