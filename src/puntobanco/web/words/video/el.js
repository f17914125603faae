// Words of the dealer's picture, in Greek. Model-translated.

export default {
  live: "Ζωντανά",
  unmute: "Άνοιγμα του ήχου του ντίλερ",
  mute: "Κλείσιμο του ήχου του ντίλερ",
  show: "Άνοιγμα του βίντεο",
  hide: "Κλείσιμο του βίντεο",
};
