// These words are model-translated from en.js.

export default {
  leaderboard: "Κατάταξη",
  podium: "Οι τρεις πρώτες θέσεις",
  cut: "Πρόκριση: {count}",
  nobody_below: "Κανείς δεν είναι ακόμη κάτω από το όριο. Θέσεις πρόκρισης: {count}, συν τις ισοβαθμίες.",
  more: "{count} ακόμη",
  others: "και άλλοι",
  you: "Εσείς",
  out: "Εκτός",
  prize: "Έπαθλο {prize}",
  prize_each: "από {prize}",
};
