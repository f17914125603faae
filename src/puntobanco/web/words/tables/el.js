// These words are model-translated from en.js.

export default {
  "group.dealer": "Με πραγματικό ντίλερ",
  "group.dealer.text": "Ένας άνθρωπος μοιράζει πραγματικά φύλλα.",
  "group.auto": "Αυτόματα τραπέζια",
  "group.auto.text": "Μοιράζει ο υπολογιστής και όλοι ποντάρουν στα ίδια φύλλα.",
  "group.solo": "Το δικό σας τραπέζι",
  "group.solo.text": "Δικό σας σαμπό, στον δικό σας ρυθμό.",
  "kind.solo": "Ατομικό, χωρίς χρονόμετρο",
  "kind.auto": "Αυτόματο",
  "kind.dealer": "Με ντίλερ",
  at_table: "Στο τραπέζι",
  ready: "Ξεκινήστε όποτε θέλετε",

  "pattern.streak": "{side} κέρδισε {count} φορές στη σειρά",
  "pattern.chop": "Οι τελευταίες {count} νίκες ήρθαν εναλλάξ",
  "pattern.twos": "Οι τελευταίες {count} νίκες ήρθαν ανά δύο",
  "pattern.one_two": "Οι τελευταίες {count} νίκες ήρθαν μία-δύο, μία-δύο",
  patterns_predict_nothing: "Τα μοτίβα δείχνουν το παρελθόν, δεν προβλέπουν.",

  multi: "Πολλά τραπέζια μαζί",
  here: "Είστε εδώ",
  your_chips: "Οι μάρκες σας: {amount}",
};
