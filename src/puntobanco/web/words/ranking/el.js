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

  starts_next: "Αρχίζει με τον επόμενο γύρο",
  round: "Γύρος {number} από {rounds}",
  after_round: "Μετά τον γύρο {number} από {rounds}",
  left: "Στο παιχνίδι: {count} από {entrants}",
  cut_later: "Πρόκριση για {count} μετά τον γύρο {number}",
  cut_now: "Πρόκριση για {count} μετά από αυτόν τον γύρο",
  cut_made: "Η πρόκριση κρίθηκε",
  last_round: "Τελευταίος γύρος",
  unconfirmed: "Αναμένεται επιβεβαίωση από επόπτη",
  entered: "Συμμετοχές: {count}",
};
