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

  final: "Τελική κατάταξη",
  off: "Η αίθουσα δεν κρατά κατάταξη αυτή τη στιγμή.",
  nobody: "Δεν έχει παιχτεί ακόμη γύρος.",
  own_place: "Η θέση σας: {place} από {count}",
  no_place: "Παίξτε έναν γύρο για να μπείτε στην κατάταξη.",
  since: "Καθαρά αποτελέσματα από {since}",
  between: "Καθαρά αποτελέσματα από {since} έως {until}",
  tables: "Μετρούν μόνο αυτά τα τραπέζια: {tables}.",
};
