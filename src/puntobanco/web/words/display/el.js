// Words of the TV page, in Greek. Model-translated.

export default {
  choose: "Διαλέξτε τραπέζι για προβολή",
  join: "Σαρώστε για να παίξετε",
  qr: "Κωδικός QR για το {url}",
  credits: "Μόνο με εικονικές μονάδες",
  needs_code: "Ζητήστε τον κωδικό της αίθουσας",
  only_here: "Η διεύθυνση ισχύει μόνο σε αυτόν τον υπολογιστή",
  standings: "Κατάταξη",
  no_standings: "Δεν έχει παιχτεί ακόμη γύρος",
};
