// These words are model-translated from en.js.

export default {
  none: "Η αίθουσα δεν έχει κοινά τραπέζια",
  "none.text": "Εδώ παίζετε σε ένα τραπέζι τη φορά, από το λόμπι.",
  add: "Προσθήκη τραπεζιού",
  change: "Αλλαγή ή αφαίρεση: {table}",
  replacing: "Διαλέξτε τραπέζι στη θέση του «{table}».",
  remove: "Αφαίρεση τραπεζιού",
  shown: "Σε αυτή τη σελίδα",
  shown_already: "Αυτό το τραπέζι είναι ήδη στη σελίδα.",
  chips_stay: "Οι μάρκες σας μένουν στο «{table}»: {amount}.",
  side_bets: "Δευτερεύοντα: {amount}",
  confirmed: "Επιβεβαιώθηκε",
  clear_all: "Καθαρισμός όλων των τραπεζιών",
};
