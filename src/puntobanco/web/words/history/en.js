export default {
  waiting: "Fetching your rounds, once the cards on the table are shown…",
  empty: "Every round that you bet on will be listed here.",
  bet: "Bet",
  stake: "Stake",
  returned: "Returned",
  void: "Every stake was returned. Reason: {reason}",
  reversed: "It had been paid, and your result of {net} was undone.",
  newer: "Newer",
  older: "Older",
  download: "Download all as CSV",
  note:
    "A return includes the stake. Each balance is the one that you had when that round finished; a void round's leaves out its undone result.",
  reference: "Reference",
  ask_staff: "To ask about a round, give the staff its reference and your name here: {name}.",
  stack: "Tournament stack",
};
