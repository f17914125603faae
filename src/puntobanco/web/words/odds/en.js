export default {
  bet: "Bet",
  minimum: "Min",
  maximum: "Max",
  each_egalite: "Each Egalité Extra",
  tie_beside: "Tie, beside Player or Banker",
  limits_note: "A limit applies to a spot's total, not to one chip.",

  waiting: "Working out the odds, once the cards on the table are shown…",
  unseen: {
    one: "Exact figures for the {count} card not yet seen.",
    other: "Exact figures for the {count} cards not yet seen.",
  },
  chance: "Chance",
  return: "Return",
  closed: "Closed: {reason}",
  return_note:
    "The return is what comes back on average, stake included, as a share of what is staked. Under 100%, the house gains in the long run.",
  lone_winner:
    "The jackpot's odds and return are for a lone winner. Winners in the same round share the meter.",

  no_jackpot: "This table has no jackpot.",
  stake: "Stake",
  return_today: "Return today",
  first_four: "The first four cards",
  prize: "Prize and odds",
  one_in: "{one} in {many}",
  impossible: "Not in this shoe",
  jackpot_rules: "How it works",
  "rule.best_line":
    "Only the best line pays, and a prize includes the stake. A-8 is a two-card hand of an ace and an eight.",
  "rule.meter":
    "{share} of each stake goes to the meter, which all progressive tables share. After a win it starts again at {seed}.",
  "rule.shared":
    "Those who win it together share it equally, and nobody gets less than the second prize.",
  "rule.supervisor": "A supervisor confirms any of the top three prizes before it is paid.",
  past_wins: "Past wins",
  no_wins: "Nobody has won the meter yet.",
  when: "When",
  winners: "Winners",
  each_won: "Each won",
};
