export default {
  leaderboard: "Leaderboard",
  podium: "The first three places",
  cut: "Cut: top {count}",
  nobody_below: "Nobody is below the cut yet. It keeps the top {count}, and all who tie with them.",
  more: "{count} more",
  others: "and others",
  you: "You",
  out: "Out",
  prize: "Prize {prize}",
  prize_each: "{prize} each",
};
