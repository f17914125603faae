// These words are model-translated from en.js.

export default {
  message: "Μήνυμα",
  send: "Αποστολή",
  show: "Εμφάνιση της συνομιλίας",
  empty: "Κανείς δεν έχει γράψει ακόμη.",
  hidden: "Η συνομιλία είναι κρυφή σε αυτή τη συσκευή.",
  hide: "Απόκρυψη: {name}",
  unhide: "Εμφάνιση: {name}",
  mute: "Σίγαση για όλους: {name}",
  unmute: "Άρση σίγασης: {name}",
};
