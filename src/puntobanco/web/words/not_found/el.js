// These words are model-translated from en.js.

export default {
  title: "Η σελίδα δεν βρέθηκε",
  advice: "Δεν υπάρχει τίποτα σε αυτή τη διεύθυνση. Ο σύνδεσμος ίσως είναι λάθος ή παλιός.",
};
