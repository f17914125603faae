// These words are model-translated from en.js.

export default {
  title: "Το τραπέζι τη στιγμή που επιβεβαιώθηκε το αποτέλεσμα",
  enlarge: "Μεγέθυνση της φωτογραφίας του τραπεζιού",
  zoom: "Προβολή σε πλήρες μέγεθος",
  kept: "Το αργότερο στις {time} διαγράφεται.",
};
